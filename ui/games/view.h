/* A view shows one game and turns requests into its moves. It holds no rules: what is legal, and
 * what a move does, it learns from the library. */
#ifndef UI_GAMES_VIEW_H
#define UI_GAMES_VIEW_H

#include "report/layout.h"
#include "terminal/canvas.h"

#include <parlor/internal/record.h>
#include <parlor/internal/review.h>

/* A moment of a game, with whatever else there is to show. */
typedef struct Scene {
    const Record *record; /* NULL for a bare position, which can only be printed */
    ParlorState state;
    ParlorTurn turn;
    const ParlorStep *steps; /* those that led here */
    size_t step_count;

    bool has_cursor;
    bool editing;
    bool welcome; /* the game has just begun, so spare room may explain it */
    int tumble;   /* counts the frames while a die is in the air; otherwise zero */
    bool coach;
    const ParlorAdvice *advice; /* NULL until it is ready */
    const Review *review;       /* NULL until it is ready */
} Scene;

/* The game after `steps` of its history; SIZE_MAX means all. */
void scene_at(Scene *scene, const Record *record, size_t steps);
/* Moves on by the next move and its dice, and tells what happened. */
Phrase scene_advance(Scene *scene);

const char *scene_name(const Scene *scene, int seat);
/* The colour of whoever has `seat`. */
Role scene_role(const Scene *scene, int seat);

/* The graph of the chances so far, under a caption. */
void scene_draw_graph(const Scene *scene, Canvas canvas);

/* A table that the menu offers. */
typedef struct ReadyTable {
    const char *id; /* kept in the settings */
    const char *label;
    const char *summary;
    const char *specs[PARLOR_MAX_SEATS];
    int options[PARLOR_MAX_OPTIONS]; /* the first few; the rest keep their defaults */
} ReadyTable;

/* What a view remembers between frames. It starts zeroed. */
typedef struct Cursor {
    bool placed; /* the cursor has been moved from wherever the view starts it */
    int index;
    int typed; /* a number in the making */
    int digits;
} Cursor;

typedef struct View {
    const ParlorGame *game;
    bool has_dice;
    const char *const *sides;  /* a name for each seat, such as X and O; or NULL */
    const char *move_prefix;   /* makes a move read well in a sentence: "square " */
    const char *typing;        /* how to give a move in line mode */
    const char *position_form; /* how to type a position, where there is no `edit` */
    const ReadyTable *tables;  /* optional; ends with a NULL id */

    /* Plain text. */
    Phrase (*caption)(const ParlorRules *rules);
    Phrase (*narrate)(const Scene *before, const Scene *after, ParlorMove move);
    Phrase (*situation)(const ParlorState *state); /* optional: a position in a few words */
    void (*print)(const Scene *scene, FILE *out);

    /* The full screen. `handle` returns whether the input makes a move, which need not be legal. */
    void (*keys)(const Scene *scene, Keymap *keymap);
    void (*draw)(const Cursor *cursor, const Scene *scene, Canvas canvas);
    bool (*handle)(Cursor *cursor, const Scene *scene, Input input, ParlorMove *move);
    /* Optional: a line to go under the prompt. */
    Phrase (*remark)(const Cursor *cursor, const Scene *scene);
    /* Optional: edits a position in place. Without it, a position is edited as text. */
    bool (*edit)(Cursor *cursor, ParlorState *state, Input input, ParlorError *error);
} View;

/* The view of `game`, or one that shows any game as text. */
const View *view_of(const ParlorGame *game);

#endif
