/* How one game is put into text. It draws nothing, and holds no rule: what is legal, and what a
 * move does, it learns from the library. */
#ifndef UI_TEXT_GAME_VIEW_H
#define UI_TEXT_GAME_VIEW_H

#include "coach/explanation.h"
#include "coach/review.h"
#include "game/rules.h"
#include "record/record.h"
#include "text/json.h"
#include "text/layout.h"

struct Canvas;
struct Input;
struct Keymap;

typedef struct GameView GameView;

typedef struct Scene {
    const Record *record; /* NULL for a bare position, which can only be printed */
    const ParlorGame *game;
    const GameView *view;
    ParlorState state;
    ParlorTurn turn;
    const ParlorStep *steps; /* those that led here */
    size_t step_count;

    bool has_cursor;
    bool editing;
    bool welcome; /* the game has just begun, so spare room may explain it */
    int tumble;   /* counts the frames while a die is in the air; otherwise zero */
    /* While the next of `steps` is shown on its way, how far it has come, up to 1; otherwise zero.
     */
    double motion;
    bool coach;
    const ParlorAdvice *advice;     /* NULL until it is ready */
    const Explanation *explanation; /* set together with the advice */
    MoveList threats;               /* to mark even without the coach */
    const Review *review;           /* NULL until it is ready */
} Scene;

typedef struct Cursor {
    bool placed; /* it has been moved from where its widget starts it */
    int index;
    int typed; /* a number that is being typed */
    int digits;
} Cursor;

enum { MAX_POSITION_NUMBERS = 2 * PARLOR_MAX_SEATS };

/* One field of the editor, for a game whose position is a few numbers from 0 to `max`. */
typedef struct PositionNumber {
    const char *label;
    const char *help;
    int value;
    int max;
} PositionNumber;

/* In place of a spec: the level that the person last chose in that game. */
#define CHOSEN_LEVEL "level"

enum { PICTURE_ROWS = 5 };

/* A table that the menu offers. */
typedef struct ReadyTable {
    const char *id; /* kept in the settings */
    const char *label;
    const char *summary;
    const char *specs[PARLOR_MAX_SEATS];
    int options[PARLOR_MAX_OPTIONS]; /* the first few; the rest keep their defaults */
    bool is_match;                   /* the person chooses its length and the opponent */
} ReadyTable;

/* A small picture for the menu. */
typedef struct GamePicture {
    const char *rows[PICTURE_ROWS];
    const char *marks[2]; /* the characters that take each of the first two seats' colours */
} GamePicture;

struct GameView {
    const ParlorGame *game;
    /* Besides the computer, a friend and a match, which every game has. Ends with a NULL id. */
    const ReadyTable *tables;
    GamePicture picture;
    /* The folder under ui/ with its piece of a starter bot in each language. */
    const char *starter;
    bool is_too_large_to_probe; /* so a starter suggests the arena instead */

    const char *const *sides;  /* optional: a name for each seat, such as X and O */
    const char *move_prefix;   /* makes a move read well in a sentence: "square " */
    const char *typing;        /* how to give a move in line mode */
    const char *position_form; /* how to type a position, where the display has no editor */
    const char *position_key;  /* optional: a sentence on how to read a position */
    bool narration_is_enough;  /* so a replay prints the position only at its start and end */
    const char *move_verb;     /* optional: in place of "takes", in a list of moves */
    /* Optional: names a win by the same move as the one just made: "on top". */
    const char *same_move_again;

    /* The rules in a few words: "3x3, 3 in a row". */
    Phrase (*caption)(const ParlorRules *rules);
    /* A sentence on a move and its dice. */
    Phrase (*narrate)(const Scene *before, const Scene *after, ParlorMove move);
    void (*print)(const Scene *scene, FILE *out);
    /* Optional: in place of `print` on a web page, an SVG of class "diagram". */
    void (*write_diagram)(FILE *out, const Scene *scene);
    /* Optional: the turn that ends just before step `end`, more briefly than its narration. */
    Phrase (*tell_turn)(const Scene *scene, size_t end);
    /* Optional: a move as a sentence names it, "square 5" or "d6". Use words_move() to call it. */
    Phrase (*move_name)(const ParlorState *state, ParlorMove move);
    /* Optional: reads a legal move as a person types it, which a bot or a record may not. Use
     * words_read_move() to call it. */
    bool (*read_move)(const ParlorState *state, const char *text, ParlorMove *move,
                      ParlorError *error);
    /* Optional: rewords the game's refusal of `move`, where people know it by another name. */
    void (*refuse)(const ParlorState *state, ParlorMove move, ParlorError *error);
    /* Optional: `typing`, where it depends on the board. Use words_typing() to call it. */
    const char *(*typing_for)(const ParlorState *state);
    /* Optional: the position as sentences to listen to. Use words_position() to call it. */
    Phrase (*describe)(const Scene *scene);
    /* Optional: a position in a few words. */
    Phrase (*situation)(const ParlorState *state);
    /* Optional: what a legal move does by this game's own rules, to follow its name: "takes a
     * pawn". */
    Phrase (*effect)(const ParlorState *state, ParlorMove move);
    /* Optional: a sentence on what the mover must beware of, or empty. The coach says it when it
     * has proved nothing about the other moves. */
    Phrase (*caution)(const ParlorState *state);
    /* Optional: what a move is worth, to follow its name: "wins 53.8%". */
    Phrase (*worth)(const ParlorMoveAdvice *advice);

    /* Optional: every two-player position and its values as CSV. It stops if `out` fails. */
    bool (*write_table)(FILE *out, const ParlorRules *rules, ParlorAdvisor *advisor,
                        ParlorError *error);

    /* For a game whose exact method leaves findings in a probe. The chart is the part that a
     * display draws in its own way. */
    void (*print_chart)(FILE *out, const void *findings, const char *bot_name);
    /* The chart for a web page: figures of SVG, in a box of class "charts". It must read in grey.
     */
    void (*write_chart_html)(FILE *out, const void *findings);
    void (*print_findings)(FILE *out, const void *findings, int width);
    void (*write_findings)(Json *json, const void *findings);

    /* A turn is several moves on keys that any player might be pressing. So its end is shown for
     * a while, and keys typed meanwhile are not the next player's moves. */
    bool pauses_between_turns;
    /* If not zero, a move without dice is shown on its way for so long: see the scene's `motion`.
     */
    double motion_seconds;

    void (*keys)(const Scene *scene, struct Keymap *keymap);
    void (*draw)(const Cursor *cursor, const Scene *scene, struct Canvas canvas);
    /* Returns whether the input makes a move, which need not be legal. */
    bool (*handle)(Cursor *cursor, const Scene *scene, struct Input input, ParlorMove *move);
    /* Optional: a line to go under the prompt. */
    Phrase (*remark)(const Cursor *cursor, const Scene *scene);
    /* Optional: edits a position in place. Without it or the next two, one is edited as text. */
    bool (*edit)(Cursor *cursor, ParlorState *state, struct Input input, ParlorError *error);
    /* Optional, as a pair: a position as numbers, of which the first returns the count; and the
     * text of the position with those numbers, where the player `mover` moves from the first seat.
     */
    int (*list_numbers)(const Scene *scene, PositionNumber numbers[]);
    Notation (*write_numbers)(const PositionNumber numbers[], int count, int mover);
    /* Optional: the chart of a probe's findings. */
    void (*draw_chart)(const void *findings, const char *bot_name, struct Canvas canvas);
    /* Optional: the rows without which something would be left out. */
    int (*fewest_rows)(const Scene *scene);
};

/* Whether a screen of `height` rows has only one to spare for words under the display. */
static inline bool display_leaves_one_row(const GameView *display, const Scene *scene, int height) {
    return display->fewest_rows != NULL && height - display->fewest_rows(scene) == 1;
}

/* The game after `steps` of its history; SIZE_MAX means all. */
void scene_at(Scene *scene, const GameView *view, const Record *record, size_t steps);
/* A position with no game around it. */
void scene_of_position(Scene *scene, const GameView *view, const ParlorGame *game,
                       const ParlorState *state);
/* Moves on by the next move and its dice, and tells what happened. */
Phrase scene_advance(Scene *scene);

/* The name of whoever has `seat`. */
const char *scene_name(const Scene *scene, int seat);

/* "square 5", "d6" or "roll". */
Phrase words_move(const Scene *scene, ParlorMove move);
/* "X", or else the player's name. */
Phrase words_side(const Scene *scene, int seat);
/* The position in sentences: "X on 37, O on 64." */
Phrase words_position(const Scene *scene);

/* How to give a move, to follow "Type". */
const char *words_typing(const Scene *scene);

/* Fails, and says why, unless `text` is a legal move in the scene. */
bool words_read_move(const Scene *scene, const char *text, ParlorMove *move, ParlorError *error);

#endif
