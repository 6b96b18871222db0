/* A display draws one game on the full screen, and turns requests into its moves. It holds no
 * rule. */
#ifndef UI_GAMES_DISPLAY_H
#define UI_GAMES_DISPLAY_H

#include "game/rules.h"
#include "terminal/canvas.h"
#include "text/scene.h"
#include "widgets/cursor.h"

enum { MAX_POSITION_NUMBERS = 2 * PARLOR_MAX_SEATS };

/* One field of the editor, for a game whose position is a few numbers from 0 to `max`. */
typedef struct PositionNumber {
    const char *label;
    const char *help;
    int value;
    int max;
} PositionNumber;

typedef struct GameDisplay {
    /* A turn is several moves on keys that any player might be pressing. So its end is shown for
     * a while, and keys typed meanwhile are not the next player's moves. */
    bool pauses_between_turns;
    /* If not zero, a move without dice is shown on its way for so long: see the scene's `motion`.
     */
    double motion_seconds;

    void (*keys)(const Scene *scene, Keymap *keymap);
    void (*draw)(const Cursor *cursor, const Scene *scene, Canvas canvas);
    /* Returns whether the input makes a move, which need not be legal. */
    bool (*handle)(Cursor *cursor, const Scene *scene, Input input, ParlorMove *move);
    /* Optional: a line to go under the prompt. */
    Phrase (*remark)(const Cursor *cursor, const Scene *scene);
    /* Optional: edits a position in place. Without it or the next two, one is edited as text. */
    bool (*edit)(Cursor *cursor, ParlorState *state, Input input, ParlorError *error);
    /* Optional, as a pair: a position as numbers, of which the first returns the count; and the
     * text of the position with those numbers, where the player `mover` moves from the first seat.
     */
    int (*list_numbers)(const Scene *scene, PositionNumber numbers[]);
    Notation (*write_numbers)(const PositionNumber numbers[], int count, int mover);
    /* Optional: the chart of a probe's findings. */
    void (*draw_chart)(const void *findings, const char *bot_name, Canvas canvas);
    /* Optional: the rows without which something would be left out. */
    int (*fewest_rows)(const Scene *scene);
} GameDisplay;

/* Whether a screen of `height` rows has only one to spare for words under the display. */
static inline bool display_leaves_one_row(const GameDisplay *display, const Scene *scene,
                                          int height) {
    return display->fewest_rows != NULL && height - display->fewest_rows(scene) == 1;
}

#endif
