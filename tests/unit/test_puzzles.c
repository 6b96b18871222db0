/* Puzzles against plain searches that share nothing with the generator. */
#include "base/support.h"
#include "base/text.h"
#include "coach/review.h"
#include "games/catalog.h"
#include "puzzles/puzzle.h"
#include "support/check.h"
#include "support/games.h"
#include "support/impatience.h"
#include "support/minimax.h"
#include "support/value_iteration.h"

static ParlorError error;

static PuzzleContext context_for(const char *text) {
    ParlorRules rules = rules_from(text);
    assert_true(pl_rules_settle(&rules, NULL));
    return (PuzzleContext){rules, parlor_advisor_new(&rules, NULL), NULL, &error};
}

static Puzzle generate(const PuzzleContext *context, int seed, int difficulty) {
    Puzzle puzzle;
    require(pl_puzzle_generate(context, (uint64_t)seed, difficulty, &puzzle) == PARLOR_OK, "%s",
            error.message);
    return puzzle;
}

static ParlorState state_of(const PuzzleContext *context, const char *position) {
    ParlorRules rules = context->rules;
    ParlorState state;
    assert_true(parlor_start(&rules, position, &state, NULL));
    return state;
}

static Board after(Board board, int square) {
    assert_true((board_empty(&board) & square_bit(square)) != 0);
    board.marks[board.mover] |= square_bit(square);
    board.mover ^= 1;
    return board;
}

static bool has_line(const Board *board, int seat) {
    return pl_board_finished(board, board->marks[seat]) != 0;
}

/* Minimax to a fixed depth. */
static bool forces_win(const Board *board, int seat, int plies) {
    if (has_line(board, seat) || has_line(board, !seat) || plies == 0 || board_empty(board) == 0) {
        return has_line(board, seat);
    }
    const bool attacks = board->mover == seat;
    if (pl_board_winning_squares(board, board->mover) != 0) {
        return attacks;
    }
    for (Squares rest = board_empty(board); plies > 1 && rest != 0; rest &= rest - 1) {
        const Board next = after(*board, squares_first(rest));
        if (forces_win(&next, seat, plies - 1) == attacks) {
            return attacks;
        }
    }
    return plies > 1 && !attacks;
}

static void check_against_minimax(const Puzzle *puzzle) {
    const Board *board = board_of(&puzzle->state);
    int best = -MINIMAX_WON;
    for (Squares rest = board_empty(board); rest != 0; rest &= rest - 1) {
        const int score = minimax_score(board, squares_first(rest));
        const bool solves =
            puzzle->kind == PUZZLE_WIN ? score == MINIMAX_WON - puzzle->length : score >= 0;
        assert_int_equal(pl_puzzle_is_answer(puzzle, squares_first(rest)), solves);
        best = pl_max(best, score);
    }
    assert_int_equal(puzzle->length,
                     best > 0 ? MINIMAX_WON - best : squares_count(board_empty(board)));
    assert_true(puzzle->kind == PUZZLE_WIN || puzzle->answer_count == 1);
}

static void small_boards_agree_with_minimax_with_and_without_hooks(void **state) {
    (void)state;
    static const char *const boards[] = {"tictactoe", "tictactoe width=4 height=3 line=3"};
    for (int i = 0; i < 2 * PL_COUNT(boards); i++) {
        PuzzleContext context = context_for(boards[i / 2]);
        ParlorGame game = parlor_tictactoe;
        if (i % 2 == 1) {
            game.shortlist = NULL;
            game.natural_move = NULL;
        }
        context.rules.game = &game;
        int defences = 0;
        for (int seed = 0; seed < 42; seed++) {
            const Puzzle puzzle = generate(&context, seed, 1 + seed % PUZZLE_DIFFICULTIES);
            check_against_minimax(&puzzle);
            defences += puzzle.kind == PUZZLE_DEFENCE;
        }
        assert_in_range(defences, 4, 30);
        parlor_advisor_free(context.advisor);
    }
}

static void check_to_its_depth(const PuzzleContext *context, const Puzzle *puzzle, int depth) {
    const Board *board = board_of(&puzzle->state);
    const int seat = board->mover;
    assert_int_equal(squares_count(board->marks[0]) - squares_count(board->marks[1]), seat);
    for (Squares rest = board_empty(board); rest != 0; rest &= rest - 1) {
        const Board next = after(*board, squares_first(rest));
        const bool solves = puzzle->kind == PUZZLE_WIN ? forces_win(&next, seat, puzzle->length - 1)
                                                       : !forces_win(&next, !seat, 2 * depth - 1);
        assert_int_equal(pl_puzzle_is_answer(puzzle, squares_first(rest)), solves);
    }
    ParlorAdvice advice;
    assert_int_equal(
        parlor_advise(context->advisor, &puzzle->state, &(ParlorInquiry){0}, &advice, NULL),
        PARLOR_OK);
    assert_true(advice.exact && advice.values[seat] >= (puzzle->kind == PUZZLE_WIN ? 1 : 0.5));
    assert_int_equal(pl_advice_best(&advice)->length, puzzle->length);
}

static void large_boards_agree_with_a_plain_search_and_the_advisor(void **state) {
    (void)state;
    static const char *const boards[] = {"tictactoe width=6 height=6 line=4",
                                         "tictactoe width=8 height=8 line=5",
                                         "tictactoe width=8 height=8 line=3"};
    for (int i = 0; i < PL_COUNT(boards); i++) {
        const PuzzleContext context = context_for(boards[i]);
        for (int seed = 0; seed < 8; seed++) {
            const int difficulty = 1 + seed % 4;
            const Puzzle puzzle = generate(&context, seed, difficulty);
            check_to_its_depth(&context, &puzzle, difficulty == 4 ? 3 : 2);
        }
        parlor_advisor_free(context.advisor);
    }
}

static Board play_line(const Puzzle *puzzle, const PuzzleLine *line) {
    Board board = *board_of(&puzzle->state);
    for (int i = 0; i < line->count; i++) {
        assert_false(has_line(&board, 0) || has_line(&board, 1));
        board = after(board, line->moves[i]);
    }
    return board;
}

static void a_win_takes_its_whole_length_against_the_best_defence(void **state) {
    (void)state;
    const PuzzleContext context = context_for("tictactoe width=6 height=6 line=4");
    int longest = 0;
    for (int seed = 0; seed < 21; seed++) {
        Puzzle puzzle = generate(&context, seed, 1 + seed % PUZZLE_DIFFICULTIES);
        const int seat = board_of(&puzzle.state)->mover;
        int plies_left = puzzle.length;
        if (puzzle.kind != PUZZLE_WIN) {
            continue;
        }
        longest = pl_max(longest, puzzle.length);
        while (puzzle.answer_count > 0) {
            PuzzleLine line;
            Puzzle rest;
            const ParlorMove answer = puzzle.answers[seed % puzzle.answer_count];
            assert_int_equal(pl_puzzle_continue(&context, &puzzle, answer, &line, &rest),
                             PARLOR_OK);
            plies_left -= line.count;
            const Board board = play_line(&puzzle, &line);
            assert_int_equal(has_line(&board, seat), plies_left == 0);
            assert_false(plies_left >= 3 && plies_left <= 5 &&
                         forces_win(&board, seat, plies_left - 2));
            puzzle = rest;
        }
        assert_int_equal(plies_left, 0);
    }
    assert_true(longest >= 7);
    parlor_advisor_free(context.advisor);
}

static PuzzleFailure check_refutation(const PuzzleContext *context, const Puzzle *puzzle,
                                      int square) {
    const Board *board = board_of(&puzzle->state);
    PuzzleLine line;
    PuzzleFailure failure;
    assert_int_equal(pl_puzzle_refute(context, puzzle, square, &line, &failure), PARLOR_OK);
    assert_int_equal(line.moves[0], square);
    const Board end = play_line(puzzle, &line);
    const int score = minimax_score(board, square);
    if (failure == FAILURE_LOSES || failure == FAILURE_TOO_SLOW) {
        assert_true(has_line(&end, failure == FAILURE_LOSES ? !board->mover : board->mover));
        assert_int_equal(line.count, MINIMAX_WON - abs(score));
    } else {
        assert_int_equal(failure, FAILURE_ESCAPES);
        assert_false(forces_win(&end, board->mover, pl_max(0, puzzle->length - line.count)));
    }
    return failure;
}

static void every_wrong_move_is_truly_refuted(void **state) {
    (void)state;
    int seen[FAILURE_WORSE_CHANCE] = {0};
    for (int seed = 0; seed < 40; seed++) {
        const PuzzleContext context =
            context_for(seed % 2 == 0 ? "tictactoe" : "tictactoe width=4 height=3 line=3");
        const Puzzle puzzle = generate(&context, seed, 1 + seed % 5);
        for (Squares rest = board_empty(board_of(&puzzle.state)); rest != 0; rest &= rest - 1) {
            if (!pl_puzzle_is_answer(&puzzle, squares_first(rest))) {
                seen[check_refutation(&context, &puzzle, squares_first(rest))]++;
            }
        }
        parlor_advisor_free(context.advisor);
    }
    assert_true(seen[FAILURE_LOSES] > 0 && seen[FAILURE_TOO_SLOW] > 0 && seen[FAILURE_ESCAPES] > 0);
}

static void pig_answers_are_clear_and_often_beat_holding_at_twenty(void **state) {
    (void)state;
    enum { PUZZLES = 42 };
    const PuzzleContext context = context_for("pig goal=60 bust=1");
    IteratedPig pig = iterate_pig(60, 1, TOTALS_FALLING);
    int holds = 0;
    int traps = 0;
    double gaps[PUZZLE_DIFFICULTIES] = {0};
    for (int seed = 0; seed < PUZZLES; seed++) {
        const Puzzle puzzle = generate(&context, seed, 1 + seed % PUZZLE_DIFFICULTIES);
        const int own = parlor_pig_score(&puzzle.state, 0);
        const int rival = parlor_pig_score(&puzzle.state, 1);
        const int total = parlor_pig_turn_total(&puzzle.state);
        const double lead =
            iterated_hold(&pig, own, rival, total) - iterated_roll(&pig, own, rival, total);
        assert_int_equal(puzzle.answer_count, 1);
        assert_int_equal(puzzle.answers[0], lead > 0 ? PARLOR_PIG_HOLD : PARLOR_PIG_ROLL);
        assert_near(puzzle.gap, fabs(lead), 1e-9);
        assert_true(puzzle.gap >= 0.01);
        holds += lead > 0;
        traps += (total >= 20) != (lead > 0);
        gaps[seed % PUZZLE_DIFFICULTIES] += puzzle.gap;
    }
    assert_in_range(holds, PUZZLES / 4, 3 * PUZZLES / 4);
    assert_true(traps >= PUZZLES / 3);
    assert_true(gaps[0] > 2 * gaps[PUZZLE_DIFFICULTIES - 1]);
    iterated_pig_free(&pig);
    parlor_advisor_free(context.advisor);
}

static void a_seed_gives_one_puzzle_whatever_came_before(void **state) {
    (void)state;
    static const char *const games[] = {"tictactoe width=7 height=7", "pig"};
    for (int i = 0; i < PL_COUNT(games); i++) {
        PuzzleContext context = context_for(games[i]);
        const Puzzle first = generate(&context, 5, 6);
        const Puzzle other = generate(&context, 6, 6);
        Impatience impatience = {0};
        context.watch = &(ParlorWatch){stop_often, &impatience};
        impatience.progress = -1;
        Puzzle stopped;
        assert_int_equal(pl_puzzle_generate(&context, 5, 6, &stopped), PARLOR_CANCELLED);
        context.watch = NULL;
        const Puzzle again = generate(&context, 5, 6);
        assert_memory_equal(&first.state, &again.state, sizeof first.state);
        assert_memory_not_equal(&first.state, &other.state, sizeof first.state);
        parlor_advisor_free(context.advisor);
    }
}

static void a_position_gives_its_puzzle_or_the_reason_for_none(void **state) {
    (void)state;
    static const struct {
        const char *rules;
        const char *position;
        const char *outcome;
    } cases[] = {
        {"tictactoe", "XO./.../... X", "win: 4 5 7"},
        {"tictactoe", "X../.../... O", "defence: 5"},
        {"tictactoe", "X../.O./..X O", "defence: 2 4 6 8"},
        {"tictactoe", ".../.../... X", "No quick win and no needed defence"},
        {"tictactoe", "XX./XO./..O O", "loses whatever they do"},
        {"tictactoe", "XXX/OO./... O", "The game is over"},
        {"pig", "10 95 25", "choice: roll"},
        {"pig", "0 0 0", "only one move"},
        {"pig", "0 0 16", "No move is clearly best"},
        {"pig players=3", "0 0 0 40", "two players, not 3"},
    };
    static const char *const kinds[] = {"win:", "defence:", "choice:"};
    for (int i = 0; i < PL_COUNT(cases); i++) {
        const PuzzleContext context = context_for(cases[i].rules);
        const ParlorState position = state_of(&context, cases[i].position);
        Puzzle puzzle;
        if (pl_puzzle_from_position(&context, &position, &puzzle) == PARLOR_OK) {
            char found[PARLOR_TEXT_SIZE] = "";
            pl_text_append(found, sizeof found, "%s", kinds[puzzle.kind]);
            for (int k = 0; k < puzzle.answer_count; k++) {
                pl_text_append(found, sizeof found, " %s",
                               pl_move_text(context.rules.game, puzzle.answers[k]).text);
            }
            assert_string_equal(found, cases[i].outcome);
        } else {
            assert_contains(error.message, cases[i].outcome);
        }
        parlor_advisor_free(context.advisor);
    }
}

static void only_a_mistake_becomes_a_puzzle(void **state) {
    (void)state;
    static const char *const positions[] = {"XO./.../... X", "X../.O./..X O", ".../.../... X",
                                            "XX./XO./..O O"};
    const PuzzleContext context = context_for("tictactoe");
    for (int i = 0; i < PL_COUNT(positions); i++) {
        const ParlorState position = state_of(&context, positions[i]);
        const Board *board = board_of(&position);
        const int best = minimax_solve(board, UINT64_MAX).sign;
        for (Squares rest = board_empty(board); rest != 0; rest &= rest - 1) {
            Puzzle puzzle;
            const int score = minimax_score(board, squares_first(rest));
            assert_int_equal(
                pl_puzzle_from_mistake(&context, &position, squares_first(rest), &puzzle),
                PARLOR_OK);
            assert_int_equal(puzzle.answer_count > 0, (score > 0) - (score < 0) < best);
        }
    }
    parlor_advisor_free(context.advisor);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(small_boards_agree_with_minimax_with_and_without_hooks),
        cmocka_unit_test(large_boards_agree_with_a_plain_search_and_the_advisor),
        cmocka_unit_test(a_win_takes_its_whole_length_against_the_best_defence),
        cmocka_unit_test(every_wrong_move_is_truly_refuted),
        cmocka_unit_test(pig_answers_are_clear_and_often_beat_holding_at_twenty),
        cmocka_unit_test(a_seed_gives_one_puzzle_whatever_came_before),
        cmocka_unit_test(a_position_gives_its_puzzle_or_the_reason_for_none),
        cmocka_unit_test(only_a_mistake_becomes_a_puzzle),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
