/* How one game is put into text. It draws nothing, and holds no rule: what is legal, and what a
 * move does, it learns from the library. */
#ifndef UI_TEXT_GAME_VIEW_H
#define UI_TEXT_GAME_VIEW_H

#include "text/json.h"
#include "text/scene.h"

struct GameView {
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
};

#endif
