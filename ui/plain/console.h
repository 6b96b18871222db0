/* Line-by-line input and output: reading, asking, warning and showing progress. */
#ifndef UI_PLAIN_CONSOLE_H
#define UI_PLAIN_CONSOLE_H

#include "text/layout.h"

enum { CONSOLE_LINE_LIMIT = 1000 };

/* Zeroed, this is ready to read standard input. */
typedef struct Console {
    char buffer[16384];
    size_t next;
    size_t end;
    bool started;
    bool ended; /* no more will come: input is over, output has closed, or a quit is wanted */
    bool quit;  /* a question was answered with q, or not at all */
    char text[CONSOLE_LINE_LIMIT + 1];
    char untrimmed[CONSOLE_LINE_LIMIT + 1]; /* the last line, where its spaces may mean something */
    const char *line;                       /* the last line, without the spaces around it */
    bool too_long;                          /* then `line` is only its start */
} Console;

/* Reads a line, and returns false once the console has ended. */
bool console_read(Console *console);

/* Whether `line` is this word or the letter that stands for it, in either case. */
bool line_is(const char *line, const char *letter, const char *word);

/* Prompts until the answer is a line within the limit. Returns it, or NULL for a quit. */
const char *console_ask(Console *console, const char *format, ...) PARLOR_PRINTF(2, 3);

/* Asks until the answer is yes or no. A quit is no. */
bool console_confirm(Console *console, const char *question);

/* Prints a paragraph, wrapped to the page. An empty one prints nothing. */
void console_say(const char *text);
/* Prints a message on standard error, after anything still waiting on standard output. */
void console_warn(const char *message);

/* A bar on standard error, shown only on a terminal and once the work has proved slow. */
typedef struct ProgressBar {
    ParlorWatch watch; /* draws the bar, and stops the work when a quit is wanted */
    Phrase label;      /* may be changed at any time */
    double next_draw;
    bool visible;
    int drawn_width;
} ProgressBar;

void progress_bar_begin(ProgressBar *progress, const char *label);
void progress_bar_end(ProgressBar *progress);

#endif
