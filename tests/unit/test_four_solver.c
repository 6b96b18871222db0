/* The solver of Four in a Row, against plain minimax and published results. */
#include "base/random.h"
#include "base/support.h"
#include "base/text.h"
#include "coach/review.h"
#include "games/four/four.h"
#include "games/four/solver/solver.h"
#include "support/check.h"
#include "support/four_samples.h"

#include <parlor/advisor.h>

#include <stdlib.h>
#include <string.h>

enum { BEYOND = 100, MEMO_SIZE = 1 << 16, LONG_ENOUGH = 3600 };

typedef struct Memo {
    FourPosition position;
    int result;
} Memo;

static int minimax(const FourPosition *position);

/* For the mover: a win in n moves is BEYOND - n, and a loss the negative. */
/* NOLINTNEXTLINE(misc-no-recursion): each call fills a cell. */
static int minimax_after(FourPosition position, int column) {
    four_drop(&position, column);
    if (four_winner(&position) != PARLOR_NOBODY || four_empty(&position) == 0) {
        return four_winner(&position) != PARLOR_NOBODY ? BEYOND - 1 : 0;
    }
    const int reply = minimax(&position);
    return reply > 0 ? 1 - reply : reply < 0 ? -1 - reply : 0;
}

/* It remembers whole positions, and shares no short cut with the solver. */
/* NOLINTNEXTLINE(misc-no-recursion) */
static int minimax(const FourPosition *position) {
    static Memo memos[MEMO_SIZE];
    Memo *memo = &memos[pl_random(position->discs[0] * 31, position->discs[1]) % MEMO_SIZE];
    if (memcmp(memo->position.discs, position->discs, sizeof position->discs) == 0 &&
        four_board(&memo->position) == four_board(position) &&
        memo->position.mover == position->mover) {
        return memo->result;
    }
    int best = -BEYOND;
    for (int column = 0; column < position->width && best < BEYOND - 1; column++) {
        if ((four_empty(position) & four_column(column)) != 0) {
            best = pl_max(best, minimax_after(*position, column));
        }
    }
    *memo = (Memo){*position, best};
    return best;
}

static ParlorAdvisor *advisor_for(const FourPosition *position) {
    const ParlorRules rules = four_rules(position);
    return parlor_advisor_new(&rules, NULL);
}

static void ask(ParlorAdvisor *advisor, const FourPosition *position, ParlorInquiry inquiry,
                ParlorAdvice *advice) {
    const ParlorState state = four_state(position);
    assert_int_equal(parlor_advise(advisor, &state, &inquiry, advice, NULL), PARLOR_OK);
}

static void ask_once(const FourPosition *position, ParlorInquiry inquiry, ParlorAdvice *advice) {
    ParlorAdvisor *advisor = advisor_for(position);
    ask(advisor, position, inquiry, advice);
    parlor_advisor_free(advisor);
}

static double value_of(int result) {
    return result > 0 ? 1 : result < 0 ? 0 : 0.5;
}

static void check_against_minimax(ParlorAdvisor *advisor, const FourPosition *position,
                                  ParlorDetail detail) {
    ParlorAdvice advice;
    ask(advisor, position, (ParlorInquiry){detail, LONG_ENOUGH}, &advice);
    const int best = minimax(position);
    assert_true(advice.exact && pl_advice_best(&advice)->length > 0);
    assert_near(advice.values[position->mover], value_of(best), 0);
    for (const ParlorMoveAdvice *move = advice.moves; move < advice.moves + advice.count; move++) {
        const int result = minimax_after(*position, move->move);
        const int length = result != 0 ? BEYOND - abs(result) : four_count(four_empty(position));
        assert_true(move->best == (result == best) || (detail == PARLOR_ONE_BEST && !move->best));
        assert_true(move->exact ? move->value == value_of(result) : detail != PARLOR_EVERY_MOVE);
        assert_true(move->length == length || (move->length == 0 && detail != PARLOR_EVERY_MOVE));
    }
}

/* One advisor for each size, so what its table keeps is checked too. */
static void every_size_agrees_with_minimax(void **unused) {
    (void)unused;
    const char *wanted = getenv("PARLOR_FOUR_POSITIONS");
    const int positions = wanted != NULL ? (int)strtol(wanted, NULL, 10) : 42;
    int results[3] = {0};
    for (int width = FOUR_MIN_SIDE; width <= FOUR_MAX_WIDTH; width++) {
        for (int height = FOUR_MIN_SIDE; height <= FOUR_MAX_HEIGHT; height++) {
            ParlorAdvisor *advisor = advisor_for(&(FourPosition){.width = width, .height = height});
            for (int seed = 0; seed < positions; seed++) {
                const int empties = 1 + (seed * 5 + 13) % 14;
                FourPosition position =
                    four_sample(width, height, width * height - empties, (uint64_t)seed);
                position.mover ^= seed % 5 == 0; /* as the editor allows */
                check_against_minimax(advisor, &position, (ParlorDetail)(seed % 3));
                results[(int)(2 * value_of(minimax(&position)))]++;
            }
            parlor_advisor_free(advisor);
        }
    }
    assert_true(results[0] > 50 && results[1] > 50 && results[2] > 50);
}

/* From John Tromp's table, and Christophe Steininger's for the lengths. */
static void empty_boards_have_their_published_results(void **unused) {
    (void)unused;
    static const struct {
        int width, height, length;
        double value;
    } boards[] = {{4, 4, 16, 0.5}, {5, 4, 20, 0.5}, {6, 4, 24, 0},   {7, 4, 28, 0.5},
                  {4, 5, 20, 0.5}, {5, 5, 25, 0.5}, {6, 5, 30, 0.5}, {4, 6, 24, 0.5},
                  {5, 6, 30, 0.5}, {4, 7, 28, 0.5}};
    for (int i = 0; i < PL_COUNT(boards); i++) {
        ParlorAdvice advice;
        ask_once(&(FourPosition){.width = boards[i].width, .height = boards[i].height},
                 (ParlorInquiry){.seconds = LONG_ENOUGH}, &advice);
        assert_true(advice.exact);
        assert_near(advice.values[0], boards[i].value, 0);
        assert_int_equal(pl_advice_best(&advice)->length, boards[i].length);
    }
}

static FourFinding solve(const FourPosition *position, FourKernel *kernel, int threads,
                         uint64_t *nodes) {
    FourTranspositionTable transpositions;
    assert_true(pl_four_transpositions_init(&transpositions, FOUR_FEWEST_BUCKET_BITS + 1));
    FourSolver solver;
    pl_four_solver_init(&solver, position, &transpositions, threads, NULL);
    solver.kernel = kernel;
    solver.limits.nodes = *nodes;
    FourFinding finding = pl_four_first_look(&solver, position);
    assert_true(pl_four_find_score(&solver, position, &finding));
    pl_four_transpositions_free(&transpositions);
    *nodes = solver.limits.nodes;
    return finding;
}

static void all_kernels_search_the_same_nodes(void **unused) {
    (void)unused;
    for (uint64_t seed = 0; seed < 12; seed++) {
        const FourPosition position = four_sample(7, 6, 16, seed);
        uint64_t expected_nodes = 0;
        const FourFinding expected =
            solve(&position, pl_four_kernel(FOUR_KERNEL_PORTABLE), 1, &expected_nodes);
        for (FourKernelKind kind = 0; kind < FOUR_KERNEL_KINDS; kind++) {
            uint64_t nodes = 0;
            if (pl_four_kernel(kind) != NULL) {
                const FourFinding found = solve(&position, pl_four_kernel(kind), 1, &nodes);
                assert_int_equal(found.score.low, expected.score.low);
                assert_int_equal(nodes, expected_nodes);
            }
        }
    }
}

static void a_team_finds_the_same_score_and_a_move_that_keeps_it(void **unused) {
    (void)unused;
    FourKernel *kernel = pl_four_fastest_kernel();
    for (uint64_t seed = 0; seed < 16; seed++) {
        FourPosition position = four_sample(7, 6, 14, seed);
        uint64_t nodes = 0;
        const int score = solve(&position, kernel, 1, &nodes).score.low;
        nodes =
            UINT32_MAX; /* as if the position had proved hard, so that the team starts at once */
        const FourFinding found = solve(&position, kernel, 2 + (int)seed % 3, &nodes);
        assert_int_equal(found.score.low, score);
        four_drop(&position, found.column);
        assert_int_equal(solve(&position, kernel, 2, &nodes).score.low, -score);
    }
}

static void only_a_timed_question_gains_from_earlier_ones(void **unused) {
    (void)unused;
    const FourPosition position = {.width = 5, .height = 5};
    ParlorAdvisor *advisor = advisor_for(&position);
    const ParlorInquiry timed = {.seconds = LONG_ENOUGH, .threads = 1};
    uint64_t nodes[4];
    for (int i = 0; i < 4; i++) {
        ParlorAdvice advice;
        ask(advisor, &position, i == 1 || i == 2 ? timed : (ParlorInquiry){0}, &advice);
        nodes[i] = advice.nodes;
    }
    parlor_advisor_free(advisor);
    assert_int_equal(nodes[3], nodes[0]);
    assert_true(nodes[2] < nodes[1] / 100);
}

static void the_value_alone_takes_fewer_nodes(void **unused) {
    (void)unused;
    uint64_t nodes[2] = {0};
    for (uint64_t seed = 0; seed < 12; seed++) {
        const FourPosition position = four_sample(7, 6, 16, seed);
        ParlorAdvice advice[2];
        for (int only = 0; only < 2; only++) {
            ask_once(&position, (ParlorInquiry){.value_only = only, .no_book = true},
                     &advice[only]);
            assert_true(advice[only].exact);
            nodes[only] += advice[only].nodes;
        }
        assert_near(advice[1].values[0], advice[0].values[0], 0);
    }
    assert_true(nodes[1] < nodes[0]);
}

static bool stop_at_poll(void *context, double progress) {
    (void)progress;
    int *polls_left = context;
    return --*polls_left > 0;
}

static void a_search_stops_at_the_first_refusal(void **unused) {
    (void)unused;
    const FourPosition position = {.width = 8, .height = 7};
    const ParlorState state = four_state(&position);
    ParlorAdvisor *advisor = advisor_for(&position);
    for (int threads = 0; threads <= 2; threads++) {
        int polls_left = 20;
        const ParlorInquiry inquiry = {.seconds = threads * LONG_ENOUGH,
                                       .watch = &(ParlorWatch){stop_at_poll, &polls_left},
                                       .threads = threads};
        ParlorAdvice advice;
        assert_int_equal(parlor_advise(advisor, &state, &inquiry, &advice, NULL), PARLOR_CANCELLED);
        assert_int_equal(polls_left, 0);
    }
    parlor_advisor_free(advisor);
}

static void with_no_proof_it_estimates_and_opens_in_the_centre(void **unused) {
    (void)unused;
    ParlorAdvice advice;
    ask_once(&(FourPosition){.width = 7, .height = 6}, (ParlorInquiry){.no_book = true}, &advice);
    assert_false(advice.exact);
    assert_int_equal(pl_advice_best(&advice)->move, 3);
    assert_true(advice.values[0] > 0.5 && advice.values[0] < 1);
}

/* The deepest search there is. The library's own tests run it on a stack of 128 KiB. */
static void the_largest_board_gets_an_estimate(void **unused) {
    (void)unused;
    ParlorAdvice advice;
    ask_once(&(FourPosition){.width = 8, .height = 7}, (ParlorInquiry){.seconds = 0.3}, &advice);
    assert_false(advice.exact);
    assert_near(pl_advice_best(&advice)->value, advice.values[0], 0);
    for (int column = 0; column < advice.count; column++) {
        assert_near(advice.moves[column].value, advice.moves[advice.count - 1 - column].value, 0);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_size_agrees_with_minimax),
        cmocka_unit_test(empty_boards_have_their_published_results),
        cmocka_unit_test(all_kernels_search_the_same_nodes),
        cmocka_unit_test(a_team_finds_the_same_score_and_a_move_that_keeps_it),
        cmocka_unit_test(only_a_timed_question_gains_from_earlier_ones),
        cmocka_unit_test(the_value_alone_takes_fewer_nodes),
        cmocka_unit_test(a_search_stops_at_the_first_refusal),
        cmocka_unit_test(with_no_proof_it_estimates_and_opens_in_the_centre),
        cmocka_unit_test(the_largest_board_gets_an_estimate),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
