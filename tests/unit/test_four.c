/* The rules, notation and puzzles of Four in a Row. */
#include "base/random.h"
#include "base/text.h"
#include "game/rules.h"
#include "games/catalog.h"
#include "games/four/four.h"
#include "puzzles/puzzle.h"
#include "search/forced_win.h"
#include "support/check.h"
#include "support/games.h"

#include <stdio.h>

enum { MOST_CELLS = FOUR_MAX_WIDTH * FOUR_MAX_HEIGHT };

#define FOUR_EMPTY_ROWS "......./......./......./......./"

static ParlorTurn turn_of(const ParlorState *state) {
    ParlorTurn turn;
    pl_four.turn(state, &turn);
    return turn;
}

static Notation random_rules(uint64_t seed) {
    Notation rules;
    snprintf(rules.text, sizeof rules.text, "four width=%d height=%d", 4 + (int)(seed % 5),
             4 + (int)(seed / 5 % 4));
    return rules;
}

static ParlorMove random_move(const ParlorTurn *turn, uint64_t seed, int ply) {
    return turn->moves[pl_random_below(pl_random(seed, (uint64_t)ply), (uint32_t)turn->count)];
}

/* The rules again, on letters, with the bottom row first. */
typedef struct LetterBoard {
    char cells[FOUR_MAX_WIDTH][FOUR_MAX_HEIGHT + 1];
} LetterBoard;

static bool letters_have_line(const LetterBoard *board, char letter) {
    static const int steps[][2] = {{1, 0}, {0, 1}, {1, 1}, {1, -1}};
    bool found = false;
    for (int cell = 0; cell < MOST_CELLS; cell++) {
        for (int i = 0; i < PL_COUNT(steps); i++) {
            int length = 0;
            for (int x = cell % FOUR_MAX_WIDTH, y = cell / FOUR_MAX_WIDTH;
                 x < FOUR_MAX_WIDTH && y >= 0 && board->cells[x][y] == letter;
                 x += steps[i][0], y += steps[i][1]) {
                length++;
            }
            found = found || length >= 4;
        }
    }
    return found;
}

static void random_games_follow_the_rules_and_read_back_in_both_forms(void **unused) {
    (void)unused;
    int results[3] = {0};
    for (uint64_t seed = 0; seed < 200; seed++) {
        const Notation rules = random_rules(seed);
        ParlorState state = position_of(rules.text, NULL);
        LetterBoard board = {{""}};
        char columns[MOST_CELLS + 1] = "";
        ParlorTurn turn = turn_of(&state);
        for (int ply = 0; turn.phase == PARLOR_CHOICE; ply++) {
            const ParlorMove move = random_move(&turn, seed, ply);
            board.cells[move][strlen(board.cells[move])] = "XO"[ply % 2];
            columns[ply] = (char)('1' + move);
            pl_four.apply(&state, move);
            turn = turn_of(&state);

            const bool won = letters_have_line(&board, "XO"[ply % 2]);
            int open = 0;
            for (int x = 0; x < four_of(&state)->width; x++) {
                open += strlen(board.cells[x]) < four_of(&state)->height;
            }
            assert_int_equal(turn.winner, won ? ply % 2 : PARLOR_NOBODY);
            assert_int_equal(turn.count, won ? 0 : open);
            const ParlorState played = position_of(rules.text, columns);
            const ParlorState drawn = position_of("four", pl_position_text(&pl_four, &state).text);
            assert_memory_equal(&played, &state, sizeof state);
            assert_memory_equal(&drawn, &state, sizeof state);
        }
        results[turn.winner + 1]++;
    }
    assert_true(results[0] > 0 && results[1] > 0 && results[2] > 0);
}

static void positions_are_read_as_people_write_them(void **unused) {
    (void)unused;
    static const char *const cases[][3] = {
        {"four", "4453", FOUR_EMPTY_ROWS "...O.../..OXX.. X"},
        {"four", " 4, 4, 5, 3 ", FOUR_EMPTY_ROWS "...O.../..OXX.. X"},
        {"four", "", FOUR_EMPTY_ROWS "......./....... X"},
        {"four", "......................................x...", FOUR_EMPTY_ROWS "......./...X... O"},
        {"four height=4", "7", "......./......./......./......X O"},
        {"four", "....\n....\no...\nxx..", "..../..../O.../XX.. O"},
        {"four", "..../..../..../XXX. X", "..../..../..../XXX. X"},
        {"four width=5", "...................X", "...../...../...../....X O"},
    };
    for (int i = 0; i < PL_COUNT(cases); i++) {
        const ParlorState state = position_of(cases[i][0], cases[i][1]);
        assert_string_equal(pl_position_text(&pl_four, &state).text, cases[i][2]);
    }
    ParlorRules rules = rules_from("four");
    assert_true(pl_rules_settle(&rules, NULL));
    assert_string_equal(pl_rules_text(&rules).text, "width=7 height=6");
}

static void impossible_positions_get_their_reason(void **unused) {
    (void)unused;
    static const char *const cases[][3] = {
        {"four", "..../..../.X../O...", "column 2 is floating"},
        {"four", "XO../..../..../....", "top row first"},
        {"four", "..../..../..../XX..", "With 2 X and 0 O, say who moves"},
        {"four", "..../..../OOOO/XXXX", "cannot both have a line"},
        {"four", "..../..../.../....", "Row 3 has 3 squares"},
        {"four", ".../.../...", "That is 3x3"},
        {"four", "hello", "such as 4453"},
        {"four width=7", "..../..../..../....", "width is 4, not 7"},
        {"four height=5", "..../..../..../....", "height is 4, not 5"},
        {"four", "4444444", "Move 7 cannot be 4. Column 4 is full"},
        {"four", "48", "There is no column 8. Choose 1 to 7."},
        {"four", "40", "Move 2 cannot be 0"},
        {"four", "12121212", "ends with move 7"},
        {"four", "4453 2", "parts only some"},
    };
    for (int i = 0; i < PL_COUNT(cases); i++) {
        ParlorRules rules = rules_from(cases[i][0]);
        ParlorState state;
        ParlorError error;
        require(!parlor_start(&rules, cases[i][1], &state, &error), "%s was read", cases[i][1]);
        assert_contains(error.message, cases[i][2]);
    }
}

static void illegal_moves_get_their_reason(void **unused) {
    (void)unused;
    static const char *const cases[][2] = {
        {"4", "Column 4 is full. Choose another."},
        {"8", "There is no column 8. Choose 1 to 7."},
        {"0", "There is no column 0. Choose 1 to 7."},
        {"d", "'d' is not a column. Give a number from 1 to 7."},
    };
    const ParlorState state = position_of("four", "444444");
    for (int i = 0; i < PL_COUNT(cases); i++) {
        ParlorMove move = 0;
        ParlorError error;
        assert_false(parlor_read_move(&pl_four, &state, cases[i][0], &move, &error));
        assert_string_equal(error.message, cases[i][1]);
    }
}

static void setting_up_never_makes_a_position_that_is_refused(void **unused) {
    (void)unused;
    int refusals = 0;
    for (uint64_t seed = 0; seed < 20; seed++) {
        ParlorState state = position_of(random_rules(seed).text, NULL);
        FourPosition *position = four_to_change(&state);
        for (uint64_t step = 0; step < 100; step++) {
            const uint64_t random = pl_random(seed, step);
            const int column = (int)(random / 5 % position->width);
            if (random % 5 == 4) {
                pl_four_remove_top_disc(position, column);
            } else {
                refusals += !pl_four_add_disc(position, column, (int)(random % 5 % 2), NULL);
            }
            const ParlorState read = position_of("four", pl_position_text(&pl_four, &state).text);
            assert_memory_equal(&read, &state, sizeof state);
        }
    }
    assert_true(refusals > 0);
}

static void the_search_for_short_wins_agrees_with_plain_minimax(void **unused) {
    (void)unused;
    int late_wins = 0;
    for (uint64_t seed = 0; seed < 40; seed++) {
        ParlorRules rules = rules_from(random_rules(seed).text);
        ParlorState state;
        assert_true(parlor_start(&rules, NULL, &state, NULL));
        WinSearch search = pl_win_search_open(&rules, NULL, NULL);
        for (uint64_t ply = 0; turn_of(&state).phase == PARLOR_CHOICE; ply++) {
            for (int seat = 0; seat < 2; seat++) {
                bool wins = false;
                for (int plies = 1; plies <= 5; plies++) {
                    const WinProof proof = pl_wins_within(&search, &state, seat, plies);
                    late_wins += !wins && proof == WIN_PROVED && plies > 3;
                    wins = plainly_wins_within(&pl_four, &state, seat, plies);
                    assert_int_equal(proof, wins ? WIN_PROVED : WIN_RULED_OUT);
                }
            }
            pl_four.apply(&state, pl_four.natural_move(&state, seed, pl_random(seed, ply)));
        }
        assert_int_equal(pl_win_search_close(&search), PARLOR_OK);
    }
    assert_true(late_wins > 10);
}

static void every_difficulty_has_a_puzzle_whose_answers_hold(void **unused) {
    (void)unused;
    PuzzleContext context = {.rules = rules_from("four width=7 height=6 players=2")};
    context.advisor = parlor_advisor_new(&context.rules, NULL);
    for (int difficulty = 1; difficulty <= PUZZLE_DIFFICULTIES; difficulty++) {
        Puzzle puzzle;
        assert_int_equal(pl_puzzle_generate(&context, 1, difficulty, &puzzle), PARLOR_OK);
        const ParlorTurn turn = turn_of(&puzzle.state);
        assert_in_range(puzzle.answer_count, 1, turn.count - 1);
        for (int i = 0; i < turn.count; i++) {
            ParlorState next = puzzle.state;
            pl_four.apply(&next, turn.moves[i]);
            assert_int_equal(
                pl_puzzle_is_answer(&puzzle, turn.moves[i]),
                puzzle.kind == PUZZLE_WIN
                    ? plainly_wins_within(&pl_four, &next, turn.seat, puzzle.length - 1)
                    : !plainly_wins_within(&pl_four, &next, !turn.seat, 9));
        }
    }
    parlor_advisor_free(context.advisor);
}

static void the_hardest_puzzles_on_the_largest_board_are_always_found(void **unused) {
    (void)unused;
    PuzzleContext context = {.rules = rules_from("four width=8 height=7 players=2")};
    context.advisor = parlor_advisor_new(&context.rules, NULL);
    for (uint64_t seed = 45; seed < 55; seed++) {
        Puzzle puzzle;
        /* Without the game's own search, the effort runs out before any win is seen. */
        ParlorGame game = pl_four;
        if (seed % 2 == 0) {
            game.shortlist = NULL;
            game.natural_move = NULL;
        }
        context.rules.game = &game;
        assert_int_equal(pl_puzzle_generate(&context, seed, PUZZLE_DIFFICULTIES, &puzzle),
                         PARLOR_OK);
    }
    parlor_advisor_free(context.advisor);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_games_follow_the_rules_and_read_back_in_both_forms),
        cmocka_unit_test(positions_are_read_as_people_write_them),
        cmocka_unit_test(impossible_positions_get_their_reason),
        cmocka_unit_test(illegal_moves_get_their_reason),
        cmocka_unit_test(setting_up_never_makes_a_position_that_is_refused),
        cmocka_unit_test(the_search_for_short_wins_agrees_with_plain_minimax),
        cmocka_unit_test(every_difficulty_has_a_puzzle_whose_answers_hold),
        cmocka_unit_test(the_hardest_puzzles_on_the_largest_board_are_always_found),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
