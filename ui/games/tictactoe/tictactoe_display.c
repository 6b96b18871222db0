#include "games/views.h"

#include "games/tictactoe/tictactoe_board.h"
#include "report/words.h"

#include <parlor/internal/support.h>
#include <parlor/tictactoe.h>

static const char *const sides[] = {"X", "O"};

static const ReadyTable tables[] = {
    {"tictactoe-computer",
     "Play the computer",
     "A bot that follows simple rules. It can be beaten.",
     {"human", "rules"}},
    {"tictactoe-friend", "Play a friend", "Two people at one keyboard.", {"human", "human"}},
    {"tictactoe-expert",
     "Play the expert",
     "It never loses. Can you hold it to a draw?",
     {"human", "expert"}},
    {"tictactoe-6x6",
     "Four in a row, 6x6",
     "A larger board, against a bot that rates the lines.",
     {"human", "rating"},
     {6, 6, 4}},
    {"tictactoe-8x8",
     "Five in a row, 8x8",
     "The largest board, against the expert.",
     {"human", "expert"},
     {8, 8, 5}},
    {"tictactoe-watch",
     "Watch two bots",
     "The expert against the rule follower, on 5x5.",
     {"expert", "rules"},
     {5, 5, 4}},
    {NULL},
};

static const Binding place_keys[] = {
    {REQUEST_CHOOSE,
     {PRESS_ENTER, ' '},
     "Enter",
     "place",
     "Mark the square; so do Space and a click."},
    {REQUEST_DIGIT,
     {PRESS_ANY_DIGIT},
     "1-9",
     NULL,
     "Take that square. With more than nine, type its number and then Enter."},
    {REQUEST_ERASE, {PRESS_BACKSPACE}},
    {REQUEST_NONE},
};

static const Binding editor_keys[] = {
    {REQUEST_MARK, {'x'}, "x", "X", "Put an X on the square.", PARLOR_MARK_X},
    {REQUEST_MARK, {'o'}, "o", "O", "Put an O on the square.", PARLOR_MARK_O},
    {REQUEST_MARK, {'.', PRESS_BACKSPACE}, ".", "empty", "Empty the square.", PARLOR_MARK_EMPTY},
    {REQUEST_SWITCH, {PRESS_TAB, 'm'}, "Tab", "who moves", "Choose who moves next; so does m."},
    {REQUEST_CLEAR, {'c'}, "c", "clear", "Empty the whole board."},
    {REQUEST_CYCLE, {' '}, "Space", NULL, "Go round X, O and empty; so does a click."},
    {REQUEST_DIGIT, {PRESS_ANY_DIGIT}, "1-9", NULL, "Move to the square with that number."},
    {REQUEST_NONE},
};

static int count_squares(const ParlorState *state) {
    return parlor_tictactoe_width(state) * parlor_tictactoe_height(state);
}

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
    const int digits = count_squares(state) > 9 ? 2 : 1;
    for (int square = 0; square < count_squares(state); square++) {
        const ParlorMark mark = parlor_tictactoe_mark(state, square);
        fprintf(out, "%s%*s%s", square % width == 0 ? "  " : " | ", digits,
                mark == PARLOR_MARK_EMPTY ? phrase("%d", square + 1).text : sides[mark],
                square % width == width - 1 ? "\n" : "");
    }
}

static void keys(const Scene *scene, Keymap *keymap) {
    if (scene->editing) {
        keymap_add(keymap, editor_keys);
    }
    keymap_add(keymap, arrow_keys);
    if (!scene->editing) {
        keymap_add(keymap, place_keys);
    }
}

static int cursor_of(const Cursor *cursor, const ParlorState *state) {
    const int width = parlor_tictactoe_width(state);
    return cursor->placed ? cursor->index : parlor_tictactoe_height(state) / 2 * width + width / 2;
}

/* Follows arrows, clicks and digits. Returns the square meant, which typing can put off the board.
 */
static int point(Cursor *cursor, const ParlorState *state, Input input) {
    const int width = parlor_tictactoe_width(state);
    const int height = parlor_tictactoe_height(state);
    const int current = cursor_of(cursor, state);
    const Request request = input.request;
    const int x = current % width + (request == REQUEST_RIGHT) - (request == REQUEST_LEFT);
    const int y = current / width + (request == REQUEST_DOWN) - (request == REQUEST_UP);
    int square = pl_clamp(y, 0, height - 1) * width + pl_clamp(x, 0, width - 1);

    if (request == REQUEST_DIGIT) {
        const bool continues = cursor->digits == 1 && count_squares(state) > 9;
        cursor->typed = (continues ? 10 * cursor->typed : 0) + input.value;
        cursor->digits = continues ? 2 : 1;
    } else if (request == REQUEST_ERASE && cursor->digits > 0) {
        cursor->typed /= 10;
        cursor->digits--;
    } else if (request != REQUEST_CHOOSE) {
        cursor->digits = 0;
    }
    if (request == REQUEST_PICK) {
        square = input.value;
    } else if (cursor->digits > 0) {
        square = cursor->typed - 1;
    }
    if (parlor_tictactoe_is_square(state, square)) {
        cursor->index = square;
        cursor->placed = true;
    }
    return square;
}

static bool handle(Cursor *cursor, const Scene *scene, Input input, ParlorMove *move) {
    *move = point(cursor, &scene->state, input);
    const bool chosen = input.request == REQUEST_CHOOSE || input.request == REQUEST_PICK ||
                        (input.request == REQUEST_DIGIT && count_squares(&scene->state) <= 9);
    if (chosen) {
        cursor->digits = 0;
    }
    return chosen;
}

static bool edit(Cursor *cursor, ParlorState *state, Input input, ParlorError *error) {
    const int square = point(cursor, state, input);
    if (input.request == REQUEST_MARK) {
        return parlor_tictactoe_place(state, square, (ParlorMark)input.value, error);
    }
    if (input.request == REQUEST_CYCLE || input.request == REQUEST_PICK) {
        /* A mark that is refused is skipped, so that the round always comes to an empty square. */
        int next = parlor_tictactoe_mark(state, square) + 1;
        while (next <= PARLOR_MARK_O &&
               !parlor_tictactoe_place(state, square, (ParlorMark)next, NULL)) {
            next++;
        }
        return next <= PARLOR_MARK_O ||
               parlor_tictactoe_place(state, square, PARLOR_MARK_EMPTY, error);
    }
    if (input.request == REQUEST_SWITCH) {
        parlor_tictactoe_set_mover(
            state, parlor_tictactoe_mover(state) == PARLOR_MARK_X ? PARLOR_MARK_O : PARLOR_MARK_X);
    } else if (input.request == REQUEST_CLEAR) {
        parlor_tictactoe_clear(state);
    }
    return true;
}

static Phrase remark(const Cursor *cursor, const Scene *scene) {
    if (cursor->digits > 0) {
        return phrase("Square %d: press Enter to take it.", cursor->typed);
    }
    const int current = cursor_of(cursor, &scene->state);
    const ParlorMoveAdvice *advice = scene->advice ? pl_advice_on(scene->advice, current) : NULL;
    if (advice == NULL) {
        return phrase("%s", "");
    }
    const char *unit = advice->length == 1 ? " move" : " moves";
    return phrase("Square %d %s%s%s.", current + 1, words_worth(&parlor_tictactoe, advice).text,
                  advice->exact && advice->length > 0 ? unit : "", advice->best ? ": best" : "");
}

static void draw_recent_moves(const Scene *scene, Canvas canvas) {
    const size_t rows = (size_t)canvas.height;
    const size_t first = scene->step_count > rows ? scene->step_count - rows : 0;
    for (size_t i = first; i < scene->step_count; i++) {
        const ParlorStep *step = &scene->steps[i];
        canvas_text(canvas, 0, (int)(i - first),
                    i + 1 == scene->step_count ? ROLE_TEXT : ROLE_FAINT,
                    phrase("%2zu. %s takes %d", i + 1, sides[step->seat], step->move + 1).text);
    }
}

static void draw_panel(const Scene *scene, bool terse_worths, Canvas canvas) {
    enum { GRAPH_ROWS = 5 };
    for (int seat = 0; seat < 2; seat++) {
        const bool to_move =
            scene->turn.seat == seat && (scene->turn.phase != PARLOR_OVER || scene->editing);
        canvas_text(canvas, 0, seat, ROLE_ACCENT, to_move ? "▸" : "");
        canvas_text(canvas, 2, seat, seat_role(seat), sides[seat]);
        canvas_text(canvas, 4, seat, to_move ? ROLE_STRONG : ROLE_TEXT, scene_name(scene, seat));
    }
    Canvas rest = canvas_part(canvas, 2, 3, canvas.width, canvas.height);
    if (scene->editing) {
        return;
    }
    if (scene->coach) {
        scene_draw_graph(scene, canvas_part(rest, 0, 0, rest.width, GRAPH_ROWS));
        rest = canvas_below(rest, GRAPH_ROWS + 1);
        const char *legend = "W3: wins in 3 moves. D: draws. L: loses. ~: an estimate. !: best.";
        if (terse_worths && wrap_count(legend, rest.width) <= rest.height) {
            rest = canvas_below(rest, canvas_paragraph(rest, 0, ROLE_FAINT, legend) + 1);
        }
    } else if (scene->welcome && wrap_count(parlor_tictactoe.rules, rest.width) <= rest.height) {
        canvas_paragraph(rest, 0, ROLE_FAINT, parlor_tictactoe.rules);
        return;
    }
    draw_recent_moves(scene, rest);
}

static void draw(const Cursor *cursor, const Scene *scene, Canvas canvas) {
    enum { PANEL = 26, NARROWEST_PANEL = 12, GAP = 3, ROOMY = 70, PANEL_ROWS = 17 };
    const int reserved = canvas.width >= ROOMY ? PANEL + GAP : 0;
    const Grid grid = grid_that_fits(&scene->state, canvas.width - reserved, canvas.height);
    const int spare = pl_min(canvas.width - grid.width - GAP, PANEL);
    const int beside = spare >= NARROWEST_PANEL ? GAP + spare : 0;
    const Canvas area = canvas_centre(canvas, grid.width + beside, pl_max(grid.height, PANEL_ROWS));
    const Canvas left = canvas_part(area, 0, 0, grid.width, area.height);
    board_draw(scene, grid, scene->has_cursor ? cursor_of(cursor, &scene->state) : -1,
               canvas_centre(left, grid.width, grid.height));
    if (beside > 0) {
        draw_panel(scene, grid.cell_height <= 2,
                   canvas_part(area, grid.width + GAP, grid.rule, spare, area.height - grid.rule));
    }
}

const View tictactoe_display = {
    .game = &parlor_tictactoe,
    .sides = sides,
    .move_prefix = "square ",
    .typing = "a square's number, or its row and column",
    .tables = tables,
    .caption = caption,
    .narrate = narrate,
    .print = print,
    .keys = keys,
    .draw = draw,
    .handle = handle,
    .remark = remark,
    .edit = edit,
};
