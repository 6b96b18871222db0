/* Shows a scene with a message under it, as the game, the editor, the replay, the winning line
 * and the puzzles all do. The board keeps its size while ordinary messages come and go; only a long
 * one squeezes it. */
#ifndef UI_SCREENS_SHELL_EXHIBIT_H
#define UI_SCREENS_SHELL_EXHIBIT_H

#include "screens/shell/app.h"
#include "text/game_view.h"
#include "widgets/art.h"

/* From this height a screen can spare three rows for a message. */
enum { TALL_EXHIBIT = 18 };

typedef enum HeadlineStyle {
    HEADLINE_PLAIN,
    HEADLINE_NONE,
    HEADLINE_PROGRESS, /* with the progress of the background task */
    HEADLINE_BANNER,
    HEADLINE_THICK_BANNER /* three rows tall, where the margins have room for that */
} HeadlineStyle;

/* A headline on one row, and then two paragraphs, either of which may be empty. */
typedef struct ExhibitMessage {
    Phrase headline;
    HeadlineStyle style;
    Role headline_role;
    Mood mood;          /* of a banner */
    double celebration; /* how far a banner has opened, from 0 to 1 */
    Phrase detail;
    Role detail_role;
    const char *problem; /* optional */
    int own_rows;        /* rows left free under the message, for the caller to draw on */
} ExhibitMessage;

/* How a screen shares its room between the board and the message. */
typedef struct Exhibit {
    Canvas canvas;
    int text_width;
    int least_rows; /* of the message; this wins over `most_rows` */
    int most_rows;
    bool is_tight;    /* the board needs all the rows but one */
    bool has_margins; /* above and below, on a very tall screen */
    bool over_footer; /* the message may take the footer's row too */
} Exhibit;

/* Where the parts were drawn. */
typedef struct ExhibitLayout {
    Canvas board;
    Canvas sky;  /* the board and the margin above it */
    Canvas rest; /* under the message */
} ExhibitLayout;

/* The usual exhibit for `scene`, which the caller may adjust. Its message does not grow. */
Exhibit exhibit_for(const Scene *scene, Canvas canvas);

/* The rows that the message wants, not counting the footer's. */
int exhibit_rows_wanted(const Exhibit *exhibit, const ExhibitMessage *message);

ExhibitLayout exhibit_draw(const App *app, const Exhibit *exhibit, const Scene *scene,
                           const Cursor *cursor, const ExhibitMessage *message);

#endif
