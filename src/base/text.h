/* UTF-8 and numbers in text. Widths come from wcwidth(), so they need a UTF-8 LC_CTYPE; a
 * character that it does not know counts as one column. */
#ifndef PARLOR_BASE_TEXT_H
#define PARLOR_BASE_TEXT_H

#include <parlor/base.h>

#define PL_COUNT(array) ((int)(sizeof(array) / sizeof *(array)))

enum { NAME_COLUMNS = 24, NAME_SIZE = 256 }; /* the limits of a player's name */

enum { UTF8_INVALID = 0x110000, UTF8_SIZE = 5 };

/* Returns the character at *text, which is not at its end, and steps past it. A malformed byte
 * is UTF8_INVALID. */
uint32_t pl_utf8_next(const char **text);
/* Writes a character and a terminator. */
void pl_utf8_write(uint32_t character, char text[UTF8_SIZE]);

/* False for what could control a terminal or reorder the line around it. */
bool pl_char_printable(uint32_t character);
int pl_char_width(uint32_t character);

bool pl_text_printable(const char *text);
int pl_text_width(const char *text);

/* Copies as much of `text` as fits `size` bytes and `columns`, with '?' for each unprintable
 * character. Returns whether all of it fitted. */
bool pl_text_fit(char *out, size_t size, const char *text, int columns);

/* Appends to the string in `out`, stopping when it is full. */
void pl_text_append(char *out, size_t size, const char *format, ...) PARLOR_PRINTF(3, 4);

/* Compares without regard to ASCII letter case, whatever the locale. */
bool pl_text_equal(const char *a, const char *b);
/* What follows `prefix`, in any letter case, in `text`; NULL if it does not start so. */
const char *pl_text_after(const char *text, const char *prefix);

bool pl_is_space(char c);
const char *pl_skip_spaces(const char *text);
/* Cuts the spaces off the end and returns the first character that is not one. */
char *pl_text_trim(char *text);

/* Reads digits, and nothing else, that make a number up to `max`. */
bool pl_parse_u64(const char *text, uint64_t max, uint64_t *number);
bool pl_parse_int(const char *text, int min, int max, int *number);
/* Reads whole numbers up to `max` as people type them: "1 2", "(1, 2)", "41-49/22". Returns how
 * many, or -1 for more than `capacity` or for anything else, such as what could be a negative
 * number, a fraction with a point or a thousand. */
int pl_parse_ints(const char *text, int max, int numbers[], int capacity);

/* A user's text, short enough to quote in a message. */
typedef struct Excerpt {
    char text[160];
} Excerpt;
Excerpt pl_excerpt(const char *text);

#endif
