#include "base/random.h"
#include "base/text.h"
#include "game/rules.h"
#include "games/ultimate/ultimate.h"
#include "search/forced_win.h"
#include "support/check.h"
#include "support/games.h"

#define THREE_EMPTY "........./........./........."
#define EMPTY THREE_EMPTY "/" THREE_EMPTY "/" THREE_EMPTY
/* X has board 1, board 2 is full with no line, and O has a mark in board 3. */
#define TWO_CLOSED "XXXXOXO../OO.XOO.../...OXX.../" THREE_EMPTY "/" THREE_EMPTY
/* Only square 99 is left. X has boards 1, 3, 4 and 8, and O has 2, 5 and 7. */
#define LAST_SQUARE \
    "XXXOOOXXX/........./........./XXXOOOXOX/......XOO/......OXX/OOOXXXXOX/......XOO/......OX."

static ParlorTurn turn_of(const ParlorState *state) {
    ParlorTurn turn;
    pl_ultimate.turn(state, &turn);
    return turn;
}

static ParlorState after(ParlorState state, const char *text) {
    ParlorMove move = 0;
    ParlorError error;
    require(parlor_read_move(&pl_ultimate, &state, text, &move, &error), "%s", error.message);
    pl_ultimate.apply(&state, move);
    return state;
}

static long count_sequences(const ParlorState *state, int length) {
    const ParlorTurn turn = turn_of(state);
    long count = length == 1 ? turn.count : 0;
    for (int i = 0; length > 1 && i < turn.count; i++) {
        ParlorState next = *state;
        pl_ultimate.apply(&next, turn.moves[i]);
        count += count_sequences(&next, length - 1);
    }
    return count;
}

static void move_counts_are_the_published_ones(void **state) {
    (void)state;
    static const long published[] = {81, 720, 6336, 55080, 473256, 4020960, 33782544};
    const ParlorState opening = position_of("ultimate", NULL);
    for (int i = 0; i < PL_COUNT(published); i++) {
        assert_int_equal(count_sequences(&opening, i + 1), published[i]);
    }
}

static void a_move_is_a_board_and_a_square_and_rows_are_as_seen(void **state) {
    (void)state;
    const ParlorState opening = position_of("ultimate", NULL);
    assert_string_equal(pl_position_text(&pl_ultimate, &opening).text, EMPTY " X -");
    const ParlorState later = after(after(opening, "27"), "(7, 3)");
    assert_string_equal(pl_position_text(&pl_ultimate, &later).text,
                        "........./........./...X...../" THREE_EMPTY
                        "/..O....../........./......... X 3");
}

static void a_closed_board_gives_a_free_choice(void **state) {
    (void)state;
    const ParlorState start = position_of("ultimate", TWO_CLOSED " X 5");
    assert_int_equal(turn_of(&start).count, 9);
    const ParlorState to_won = after(start, "51");
    const ParlorState to_full = after(start, "52");
    const ParlorState to_open = after(start, "53");
    assert_int_equal(turn_of(&to_won).count, 7 * 9 - 2);
    assert_int_equal(turn_of(&to_full).count, 7 * 9 - 2);
    assert_int_equal(turn_of(&to_open).count, 8);
}

static void the_tiebreak_decides_a_game_with_no_line(void **state) {
    (void)state;
    static const struct {
        const char *rules;
        const char *position;
        int winner;
    } endings[] = {
        {"ultimate", LAST_SQUARE " O 9", PARLOR_NOBODY},
        {"ultimate tiebreak=1", LAST_SQUARE " O 9", 0},
        {"ultimate tiebreak=1",
         "XXXOOOXXX/........./........./XXXOOOXOX/......XOO/......OXX/OOOXXXXOX/......XXO/"
         "......OO. O 9",
         PARLOR_NOBODY},
    };
    for (int i = 0; i < PL_COUNT(endings); i++) {
        const ParlorState end = after(position_of(endings[i].rules, endings[i].position), "99");
        assert_int_equal(turn_of(&end).phase, PARLOR_OVER);
        assert_int_equal(turn_of(&end).winner, endings[i].winner);
    }
}

static void three_boards_in_a_line_win(void **state) {
    (void)state;
    const ParlorState end =
        after(position_of("ultimate",
                          "OOOOOOOO./........./........./" THREE_EMPTY "/" THREE_EMPTY " O 3"),
              "33");
    assert_int_equal(turn_of(&end).phase, PARLOR_OVER);
    assert_int_equal(turn_of(&end).winner, 1);
}

static void each_illegal_move_has_its_reason(void **state) {
    (void)state;
    static const char *const cases[][3] = {
        {TWO_CLOSED " X 5", "45", "You must play in board 5, not board 4."},
        {TWO_CLOSED " X -", "19", "Board 1 is closed: X has won it."},
        {TWO_CLOSED " X -", "25", "Board 2 is closed: it is full."},
        {TWO_CLOSED " X -", "31", "Square 1 of board 3 is taken."},
        {EMPTY, "05", "There is no board 0."},
        {EMPTY, "5 10", "There is no square 10."},
        {EMPTY, "5", "Give two digits"},
        {EMPTY, "555", "Give two digits"},
    };
    for (int i = 0; i < PL_COUNT(cases); i++) {
        const ParlorState start = position_of("ultimate", cases[i][0]);
        ParlorMove move = 0;
        ParlorError error;
        assert_false(parlor_read_move(&pl_ultimate, &start, cases[i][1], &move, &error));
        assert_contains(error.message, cases[i][2]);
    }
}

static void each_impossible_position_has_its_reason(void **state) {
    (void)state;
    static const char *const cases[][2] = {
        {"...XXX.../...OOO.../........./" THREE_EMPTY "/" THREE_EMPTY " X -",
         "both have a line in board 2"},
        {"XXXXXXXXX/........./........./OOOOOOOOO/........./........./" THREE_EMPTY " X -",
         "both have a line of boards"},
        {TWO_CLOSED " X 1", "Board 1 is closed: X has won it."},
        {TWO_CLOSED " X 2", "Board 2 is closed: it is full."},
        {EMPTY " X 10", "There is no board '10'"},
        {LAST_SQUARE, "say who moves"},
        {"X......./........./........./" THREE_EMPTY "/" THREE_EMPTY " O 1",
         "Row 2 has 9 squares, but row 1 has 8."},
        {"X../.O./... X -", "That is 3x3"},
    };
    for (int i = 0; i < PL_COUNT(cases); i++) {
        ParlorRules rules = rules_from("ultimate");
        ParlorState start;
        ParlorError error;
        assert_false(parlor_start(&rules, cases[i][0], &start, &error));
        assert_contains(error.message, cases[i][1]);
    }
}

static void positions_are_read_as_people_type_them(void **state) {
    (void)state;
#define REST "........./........./" THREE_EMPTY "/" THREE_EMPTY
    static const char *const cases[][2] = {
        {"  x......../" REST "   o  1 ", "X......../" REST " O 1"},
        {"X________/" REST " O1", "X......../" REST " O 1"},
        {"X......../" REST ",O,any", "X......../" REST " O -"},
        {"X......../" REST " O", "X......../" REST " O -"},
        {"X......../" REST, "X......../" REST " O -"},
        {"X--------\n---------\n---------\n---------\n---------\n---------\n---------\n---------\n-"
         "-------- O -",
         "X......../" REST " O -"},
    };
    for (int i = 0; i < PL_COUNT(cases); i++) {
        const ParlorState read = position_of("ultimate", cases[i][0]);
        assert_string_equal(pl_position_text(&pl_ultimate, &read).text, cases[i][1]);
    }
}

static void the_puzzles_search_agrees_with_a_plain_one(void **state) {
    (void)state;
    const ParlorRules rules = rules_from("ultimate");
    WinSearch search = pl_win_search_open(&rules, NULL, NULL);
    int wins = 0;
    for (uint64_t game = 0; game < 40; game++) {
        ParlorState now = position_of(game % 2 == 0 ? "ultimate" : "ultimate tiebreak=1", NULL);
        for (uint64_t ply = 0; turn_of(&now).phase == PARLOR_CHOICE; ply++) {
            for (int question = 0; ply >= 40 && question < 8; question++) {
                const int seat = question % 2;
                const int plies = 1 + question / 2;
                const WinProof proof = pl_wins_within(&search, &now, seat, plies);
                assert_int_equal(proof, plainly_wins_within(&pl_ultimate, &now, seat, plies)
                                            ? WIN_PROVED
                                            : WIN_RULED_OUT);
                wins += proof == WIN_PROVED;
            }
            const ParlorTurn turn = turn_of(&now);
            pl_ultimate.apply(
                &now, turn.moves[pl_random_below(pl_random(game, ply), (uint32_t)turn.count)]);
        }
    }
    assert_true(wins > 100);
    assert_int_equal(pl_win_search_close(&search), PARLOR_OK);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(move_counts_are_the_published_ones),
        cmocka_unit_test(a_move_is_a_board_and_a_square_and_rows_are_as_seen),
        cmocka_unit_test(a_closed_board_gives_a_free_choice),
        cmocka_unit_test(the_tiebreak_decides_a_game_with_no_line),
        cmocka_unit_test(three_boards_in_a_line_win),
        cmocka_unit_test(each_illegal_move_has_its_reason),
        cmocka_unit_test(each_impossible_position_has_its_reason),
        cmocka_unit_test(positions_are_read_as_people_type_them),
        cmocka_unit_test(the_puzzles_search_agrees_with_a_plain_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
