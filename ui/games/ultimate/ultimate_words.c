#include "base/text.h"
#include "games/ultimate/ultimate_ui.h"
#include "src/games/ultimate/threats.h"
#include "src/games/ultimate/ultimate.h"

static const char *const sides[] = {"X", "O"};

static Phrase caption(const ParlorRules *rules) {
    return phrase("%s", rules->options[ULTIMATE_OPTION_TIEBREAK] == TIEBREAK_BOARDS
                            ? "line or most boards"
                            : "3 boards in a row");
}

/* "1, 5 and 9", with `last` ("and", "or") before the last. */
static Phrase numbers_of(NineSet set, const char *last) {
    Phrase list = {""};
    for (; set != 0; set &= set - 1) {
        const int left = nine_count(set) - 1;
        pl_text_append(list.text, sizeof list.text, "%d%s", nine_first(set) + 1,
                       left > 1    ? ", "
                       : left == 1 ? phrase(" %s ", last).text
                                   : "");
    }
    return list;
}

/* What a move does in its own board, or empty. */
static Phrase gain(const UltimatePosition *before, const UltimatePosition *after, ParlorMove move) {
    const UltimateEffect does = pl_ultimate_effect(before, move);
    const int mover = before->mover;
    const int board = move / NINE;
    if (does.wins_board) {
        return phrase("wins board %d", board + 1);
    }
    if (does.blocks) {
        return phrase("blocks %s", sides[after->mover]);
    }
    const NineSet threatened =
        pl_ultimate_boards_threatened(after, mover) & ~pl_ultimate_boards_threatened(before, mover);
    return threatened != 0 ? phrase("threatens board %d", board + 1) : phrase("%s", "");
}

/* The boards that the mover can win now. */
static NineSet winnable_boards(const UltimatePosition *position) {
    return ultimate_playable(position) & pl_ultimate_boards_threatened(position, position->mover);
}

/* Where the move that led to `after` sends the opponent, and what that gives away. */
static Phrase sending(const UltimatePosition *after) {
    const char *rival = sides[after->mover];
    const NineSet winnable = winnable_boards(after);
    if (ultimate_is_over(after)) {
        return phrase("ends the game");
    }
    if (after->target == ANY_BOARD) {
        return phrase("gives %s a free choice%s", rival,
                      winnable != 0 ? " with a board to win" : "");
    }
    return phrase(winnable != 0 ? "lets %s win board %d" : "sends %s to board %d", rival,
                  after->target + 1);
}

static Phrase effect(const ParlorState *state, ParlorMove move) {
    const UltimatePosition *before = ultimate_of(state);
    const UltimateEffect does = pl_ultimate_effect(before, move);
    if (does.winner == before->mover) {
        return does.wins_board ? phrase("wins board %d and the game", move / NINE + 1)
                               : phrase("wins the game on boards");
    }
    ParlorState next = *state;
    pl_ultimate.apply(&next, move);
    const UltimatePosition *after = ultimate_of(&next);
    const Phrase gained = gain(before, after, move);
    const bool has_price = after->target == ANY_BOARD || winnable_boards(after) != 0;
    return gained.text[0] == '\0'
               ? sending(after)
               : phrase("%s %s %s", gained.text, has_price && does.next != 0 ? "but" : "and",
                        sending(after).text);
}

static Phrase caution(const ParlorState *state) {
    const UltimatePosition *position = ultimate_of(state);
    const int rival = !position->mover;
    const NineSet deciding = pl_ultimate_deciding_boards(position, rival);
    const NineSet boards =
        deciding != 0 ? deciding : pl_ultimate_boards_threatened(position, rival);
    if (boards == 0) {
        return phrase("%s", "");
    }
    return phrase("%s threatens to win %sboard %s.", sides[rival],
                  deciding != 0 ? "the game in " : "", numbers_of(boards, "or").text);
}

static Phrase narrate(const Scene *before, const Scene *after, ParlorMove move) {
    (void)after;
    const int seat = before->turn.seat;
    const bool wins = pl_ultimate_effect(ultimate_of(&before->state), move).wins_board;
    return phrase("%s (%s) takes %s%s.", scene_name(before, seat), sides[seat],
                  pl_move_text(before->game, move).text,
                  wins ? phrase(" and wins board %d", move / NINE + 1).text : "");
}

/* The boards that are won, and where play goes on. Each sentence starts with a space. */
static Phrase standing(const UltimatePosition *position) {
    Phrase text = {""};
    for (int seat = 0; seat < 2; seat++) {
        if (position->won[seat] != 0) {
            pl_text_append(text.text, sizeof text.text, " %s has board%s %s.", sides[seat],
                           nine_count(position->won[seat]) > 1 ? "s" : "",
                           numbers_of(position->won[seat], "and").text);
        }
    }
    if (!ultimate_is_over(position)) {
        pl_text_append(text.text, sizeof text.text, " %s plays in %s.", sides[position->mover],
                       position->target == ANY_BOARD
                           ? "any open board"
                           : phrase("board %d", position->target + 1).text);
    }
    return text;
}

static Phrase describe(const Scene *scene) {
    const UltimatePosition *position = ultimate_of(&scene->state);
    Phrase text = {""};
    for (int board = 0; board < NINE; board++) {
        if (ultimate_empty(position, board) == ALL_NINE ||
            ultimate_owner(position, board) != PARLOR_NOBODY) {
            continue;
        }
        pl_text_append(text.text, sizeof text.text, " Board %d:", board + 1);
        if (nine_has(position->closed, board)) {
            pl_text_append(text.text, sizeof text.text, " full.");
            continue;
        }
        for (int seat = 0; seat < 2; seat++) {
            if (position->marks[seat][board] != 0) {
                const bool more = seat == 0 && position->marks[1][board] != 0;
                pl_text_append(text.text, sizeof text.text, " %s on %s%s", sides[seat],
                               numbers_of(position->marks[seat][board], "and").text,
                               more ? ";" : ".");
            }
        }
    }
    const bool is_empty = text.text[0] == '\0' && position->closed == 0;
    return phrase("%s",
                  pl_skip_spaces(phrase("%s%s", is_empty ? "The boards are empty." : text.text,
                                        standing(position).text)
                                     .text));
}

/* A square that can be taken shows the move to type. */
static void print(const Scene *scene, FILE *out) {
    const UltimatePosition *position = ultimate_of(&scene->state);
    for (int row = 0; row < NINE; row++) {
        fputs(row == 3 || row == 6 ? "  ---------+----------+---------\n " : " ", out);
        for (int column = 0; column < NINE; column++) {
            const ParlorMove move = ultimate_move_at(column, row);
            const int mark = ultimate_mark(position, move);
            const Phrase empty = phrase("%s", pl_ultimate_is_legal(position, move)
                                                  ? pl_move_text(scene->game, move).text
                                                  : ".");
            fprintf(out, "%s %2s", column == 3 || column == 6 ? " |" : "",
                    mark != PARLOR_NOBODY ? sides[mark] : empty.text);
        }
        fputc('\n', out);
    }
    const Phrase text = standing(position);
    if (text.text[0] != '\0') {
        print_wrapped(out, pl_skip_spaces(text.text), 2, PAGE_WIDTH);
    }
}

/* Where the board is given, a person may leave it out. */
static bool read_move(const ParlorState *state, const char *text, ParlorMove *move,
                      ParlorError *error) {
    const int target = ultimate_of(state)->target;
    const bool is_square =
        target != ANY_BOARD && text[0] >= '0' && text[0] <= '9' && text[1] == '\0';
    return parlor_read_move(&pl_ultimate, state,
                            is_square ? phrase("%d%s", target + 1, text).text : text, move, error);
}

const GameView ultimate_words = {
    .sides = sides,
    .move_prefix = "",
    .typing = "two digits, the board and then the square",
    .read_move = read_move,
    .caption = caption,
    .narrate = narrate,
    .print = print,
    .write_diagram = ultimate_write_diagram,
    .describe = describe,
    .effect = effect,
    .caution = caution,
};
