#include "games/tictactoe/tictactoe_ui.h"

#include <parlor/tictactoe.h>

static const char *const sides[] = {"X", "O"};

static Phrase caption(const ParlorRules *rules) {
    ParlorRules settled = *rules;
    ParlorState state = {{0}};
    parlor_start(&settled, NULL, &state, NULL);
    return phrase("%dx%d, %d in a row", parlor_tictactoe_width(&state),
                  parlor_tictactoe_height(&state), parlor_tictactoe_line(&state));
}

static Phrase narrate(const Scene *before, const Scene *after, ParlorMove move) {
    (void)after;
    const int seat = before->turn.seat;
    return phrase("%s (%s) takes %d.", scene_name(before, seat), sides[seat], move + 1);
}

static void print(const Scene *scene, FILE *out) {
    const ParlorState *state = &scene->state;
    const int width = parlor_tictactoe_width(state);
    const int squares = width * parlor_tictactoe_height(state);
    const int digits = squares > 9 ? 2 : 1;
    for (int square = 0; square < squares; square++) {
        const ParlorMark mark = parlor_tictactoe_mark(state, square);
        fprintf(out, "%s%*s%s", square % width == 0 ? "  " : " | ", digits,
                mark == PARLOR_MARK_EMPTY ? phrase("%d", square + 1).text : sides[mark],
                square % width == width - 1 ? "\n" : "");
    }
}

const GameWords tictactoe_words = {
    .sides = sides,
    .move_prefix = "square ",
    .typing = "a square's number, or its row and column",
    .caption = caption,
    .narrate = narrate,
    .print = print,
};
