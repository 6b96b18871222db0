/* Two-player Pig: the solution, and the advice that is rebuilt from it. */
#include "base/random.h"
#include "games/pig/solver.h"
#include "support/check.h"
#include "support/games.h"
#include "support/impatience.h"
#include "support/value_iteration.h"

#include <stdio.h>

static const double TIE = 1e-12;

/* An advisor, and a position to ask it about. */
typedef struct TwoPlayerGame {
    ParlorAdvisor *advisor;
    ParlorState state;
    ParlorAdvice advice;
} TwoPlayerGame;

static void open_game(TwoPlayerGame *game, int goal, int bust) {
    char text[PARLOR_TEXT_SIZE];
    snprintf(text, sizeof text, "pig goal=%d bust=%d", goal, bust);
    ParlorRules rules = rules_from(text);
    assert_true(parlor_start(&rules, NULL, &game->state, NULL));
    game->advisor = parlor_advisor_new(&rules, NULL);
    assert_non_null(game->advisor);
}

static void place(TwoPlayerGame *game, int own, int rival, int total) {
    Pig *pig = mutable_pig(&game->state);
    pig->scores[pig->mover] = own;
    pig->scores[1 - pig->mover] = rival;
    pig->turn_total = total;
}

static const ParlorAdvice *ask(TwoPlayerGame *game, const ParlorState *state, ParlorDetail detail) {
    const ParlorInquiry inquiry = {.detail = detail};
    assert_int_equal(parlor_advise(game->advisor, state, &inquiry, &game->advice, NULL), PARLOR_OK);
    return &game->advice;
}

static const ParlorAdvice *ask_at(TwoPlayerGame *game, int own, int rival, int total,
                                  ParlorDetail detail) {
    place(game, own, rival, total);
    return ask(game, &game->state, detail);
}

static PigSolution *solve_with(int goal, int bust, PigKernel *kernel) {
    PigSolution *solution = pl_pig_solution_new(goal, &(PigOdds){.bust_face = bust});
    require(solution != NULL, "No memory for a solution.");
    assert_true(pl_pig_solve(solution, kernel, NULL));
    return solution;
}

static void openings_match_the_reference(void **unused) {
    (void)unused;
    static const struct {
        int goal;
        int bust;
        double value;
    } openings[] = {
        {1, 6, 0.857142857143},   {2, 6, 0.837209302326},   {11, 6, 0.657334612441},
        {21, 6, 0.576124050718},  {50, 1, 0.546150844167},  {100, 1, 0.530592725274},
        {100, 6, 0.526472077039}, {101, 6, 0.526342418132}, {200, 1, 0.521529324244},
    };
    for (size_t i = 0; i < sizeof openings / sizeof *openings; i++) {
        TwoPlayerGame game;
        open_game(&game, openings[i].goal, openings[i].bust);
        assert_near(ask_at(&game, 0, 0, 0, PARLOR_ONE_BEST)->values[0], openings[i].value, 1e-11);
        parlor_advisor_free(game.advisor);
    }
}

static void moves_match_the_reference_from_either_seat(void **unused) {
    (void)unused;
    static const struct {
        int own;
        int rival;
        int total;
        double roll;
        double hold;
    } positions[] = {
        {0, 0, 15, 0.602126450004, 0.601865274841},   {0, 0, 20, 0.637851709047, 0.645086798480},
        {41, 49, 14, 0.538238100755, 0.532464374394}, {41, 49, 22, 0.618933780185, 0.630606191660},
        {10, 95, 60, 0.147585778499, 0.075784442778},
    };
    TwoPlayerGame game;
    open_game(&game, 101, 6);
    for (int seat = 0; seat < 2; seat++) {
        mutable_pig(&game.state)->mover = seat;
        for (size_t i = 0; i < sizeof positions / sizeof *positions; i++) {
            const ParlorAdvice *advice = ask_at(&game, positions[i].own, positions[i].rival,
                                                positions[i].total, PARLOR_ONE_BEST);
            const double best = fmax(positions[i].roll, positions[i].hold);
            assert_near(advice->moves[PIG_ROLL_INDEX].value, positions[i].roll, 1e-11);
            assert_near(advice->moves[PIG_HOLD_INDEX].value, positions[i].hold, 1e-11);
            assert_near(advice->values[seat], best, 1e-11);
            assert_near(advice->values[1 - seat], 1 - best, 1e-11);
        }
    }
    parlor_advisor_free(game.advisor);
}

static void compare_turn(TwoPlayerGame *game, const IteratedPig *plain, int own, int rival) {
    for (int total = 0; own + total < plain->goal; total++) {
        const ParlorAdvice *advice = ask_at(game, own, rival, total, PARLOR_ONE_BEST);
        const double roll = iterated_roll(plain, own, rival, total);
        const double hold = total > 0 ? iterated_hold(plain, own, rival, total) : 0;
        assert_near(advice->values[0], fmax(roll, hold), 1e-11);
        assert_near(advice->moves[PIG_ROLL_INDEX].value, roll, 1e-11);
        if (total > 0) {
            assert_near(advice->moves[PIG_HOLD_INDEX].value, hold, 1e-11);
        }
    }
}

static void compare_rules(int goal, int bust) {
    IteratedPig plain = iterate_pig(goal, bust, TOTALS_FALLING);
    TwoPlayerGame game;
    open_game(&game, goal, bust);
    for (int own = 0; own < goal; own++) {
        for (int rival = 0; rival < goal; rival++) {
            compare_turn(&game, &plain, own, rival);
        }
    }
    parlor_advisor_free(game.advisor);
    iterated_pig_free(&plain);
}

static void every_state_matches_value_iteration(void **unused) {
    (void)unused;
    for (int bust = 1; bust <= PIG_FACES; bust++) {
        for (int goal = 1; goal <= 32; goal++) {
            compare_rules(goal, bust);
        }
        compare_rules(65 + bust, bust); /* large enough to hold in the middle of a turn */
    }
}

/* The worth of a turn by the definition, with no turn total left out. */
static double best_turn(const PigSolution *solution, int need, int rival_need) {
    double values[PIG_MAX_GOAL + PIG_FACES];
    for (int total = need; total < need + PIG_FACES; total++) {
        values[total] = 1;
    }
    double roll = 0;
    for (int total = need - 1; total >= 0; total--) {
        double sum = 0;
        for (int face = 1; face <= PIG_FACES; face++) {
            sum += face == solution->odds.bust_face ? pig_waiting(solution, need, rival_need)
                                                    : values[total + face];
        }
        roll = sum / PIG_FACES;
        values[total] = fmax(roll, pig_waiting(solution, need - total, rival_need));
    }
    return roll;
}

/* Errors add up over at most a few hundred turns, so this bounds them well below 1e-9. */
static void the_largest_goal_satisfies_its_equations(void **unused) {
    (void)unused;
    for (int bust = 1; bust <= PIG_FACES; bust++) {
        PigSolution *solution = solve_with(PIG_MAX_GOAL, bust, pl_pig_fastest_kernel());
        for (int i = 0; i < 10000; i++) {
            const int need = 1 + (int)pl_random_below(pl_random(bust, 2 * i), PIG_MAX_GOAL);
            const int rival = 1 + (int)pl_random_below(pl_random(bust, 2 * i + 1), PIG_MAX_GOAL);
            assert_near(best_turn(solution, need, rival), 1 - pig_waiting(solution, rival, need),
                        1e-13);
        }
        pl_pig_solution_free(solution);
    }
}

static void assert_same_solutions(int goal, int bust, PigKernel *kernel) {
    PigSolution *expected = solve_with(goal, bust, pl_pig_portable_kernel());
    PigSolution *actual = solve_with(goal, bust, kernel);
    const size_t cells = pig_cell(actual, 2 * goal, goal) + 1;
    assert_memory_equal(actual->waiting, expected->waiting, cells * sizeof *actual->waiting);
    assert_memory_equal(actual->depth, expected->depth, cells * sizeof *actual->depth);
    pl_pig_solution_free(expected);
    pl_pig_solution_free(actual);
}

static void avx2_gives_the_same_bits_as_portable_code(void **unused) {
    (void)unused;
    PigKernel *avx2 = pl_pig_avx2_kernel();
    if (avx2 == NULL) {
        skip();
    }
    for (int bust = 1; bust <= PIG_FACES; bust++) {
        for (int goal = 1; goal <= 110; goal++) {
            assert_same_solutions(goal, bust, avx2);
        }
        assert_same_solutions(PIG_MAX_GOAL + 1 - bust, bust, avx2);
    }
}

/* The mean value, to seat 0, of the positions that `move` can lead to. */
static double value_after(TwoPlayerGame *game, const ParlorState *state, ParlorMove move) {
    const int outcomes = move == PARLOR_PIG_ROLL ? PIG_FACES : 1;
    double sum = 0;
    for (int face = 1; face <= outcomes; face++) {
        ParlorState next = *state;
        parlor_pig.apply(&next, move);
        if (move == PARLOR_PIG_ROLL) {
            parlor_pig.apply(&next, face);
        }
        sum += ask(game, &next, PARLOR_ONE_BEST)->values[0];
    }
    return sum / outcomes;
}

/* Checks the advice for the duel's position against the advice one move on. Returns whether its
 * moves are tied. */
static bool check_consistency(TwoPlayerGame *game) {
    const Pig *pig = pig_of(&game->state);
    const ParlorAdvice *advice = ask(game, &game->state, PARLOR_ALL_BEST);
    const ParlorMoveAdvice roll = advice->moves[PIG_ROLL_INDEX];
    const ParlorMoveAdvice hold = advice->moves[PIG_HOLD_INDEX];
    const bool tied = fabs(roll.value - hold.value) < TIE;
    assert_true(advice->exact && roll.exact && hold.exact && roll.best != hold.best);
    assert_true(roll.value >= 0 && roll.value <= 1 && hold.value >= 0 && hold.value <= 1);
    assert_near(advice->values[0], hold.best ? hold.value : roll.value, 0);
    assert_int_equal(hold.best, tied ? pl_pig_keep_pace_holds(pig->goal, pig->scores[0],
                                                              pig->scores[1], pig->turn_total)
                                     : hold.value > roll.value);

    assert_near(value_after(game, &game->state, PARLOR_PIG_HOLD), hold.value, 1e-11);
    /* A tie that goes to the worse move costs a little that the solution does not include. */
    assert_near(value_after(game, &game->state, PARLOR_PIG_ROLL), roll.value,
                pig->goal > 200 ? TIE : 1e-14);
    return tied;
}

static int count_ties(int goal, int bust) {
    TwoPlayerGame game;
    open_game(&game, goal, bust);
    int ties = 0;
    for (int i = 0; i < 20000; i++) {
        const uint64_t stream = pl_random(goal, i);
        const int own = (int)pl_random_below(pl_random(stream, 0), goal - 1);
        const int rival = (int)pl_random_below(pl_random(stream, 1), goal);
        const int most = i % 2 == 0 || goal - own < 50 ? goal - own - 1 : 49;
        place(&game, own, rival, 1 + (int)pl_random_below(pl_random(stream, 2), most));
        ties += check_consistency(&game);
    }
    parlor_advisor_free(game.advisor);
    return ties;
}

static void advice_is_consistent_and_ties_follow_keep_pace(void **unused) {
    (void)unused;
    assert_int_equal(count_ties(101, 6), 0);
    assert_true(count_ties(PIG_MAX_GOAL, 1) > 100);
    assert_true(count_ties(PIG_MAX_GOAL, 6) > 100);
}

/* A review adds up every step of a game, so the trifles above must not grow. */
static void values_balance_over_whole_games(void **unused) {
    (void)unused;
    TwoPlayerGame game;
    open_game(&game, PIG_MAX_GOAL, 6);
    for (int lead = 0; lead < 700; lead += 25) {
        char position[PARLOR_TEXT_SIZE];
        snprintf(position, sizeof position, "0 %d 0", lead);
        ParlorMatch *match = match_from("pig goal=1000", position, lead);
        double drift = 0;
        while (!parlor_match_over(match)) {
            const ParlorState *state = parlor_match_state(match);
            const ParlorAdvice *advice = ask(&game, state, PARLOR_ONE_BEST);
            const ParlorMove move = advice->moves[advice->moves[0].best ? 0 : 1].move;
            drift += advice->values[0];
            drift -= value_after(&game, state, move);
            assert_true(parlor_match_play(match, move, NULL));
        }
        assert_near(drift, 0, 1e-10);
        parlor_match_free(match);
    }
    parlor_advisor_free(game.advisor);
}

static void forced_moves_are_valued(void **unused) {
    (void)unused;
    TwoPlayerGame game;
    open_game(&game, 101, 6);
    const ParlorAdvice *advice = ask_at(&game, 41, 49, 0, PARLOR_ONE_BEST);
    assert_true(advice->count == 1 && advice->moves[0].best && advice->moves[0].exact);
    assert_near(advice->moves[0].value, advice->values[0], 0);
    for (int total = 60; total < 10000; total += 9939) {
        advice = ask_at(&game, 41, 49, total, PARLOR_EVERY_MOVE);
        assert_true(advice->count == 1 && advice->moves[0].best && advice->exact);
        assert_true(advice->moves[0].value == 1 && advice->values[0] == 1 &&
                    advice->values[1] == 0);
        assert_string_equal(advice->plan, "Hold to win.");
    }
    parlor_advisor_free(game.advisor);
}

static void the_plan_names_the_next_total_that_holds(void **unused) {
    (void)unused;
    TwoPlayerGame game;
    open_game(&game, 101, 6);
    assert_string_equal(ask_at(&game, 41, 49, 0, PARLOR_EVERY_MOVE)->plan,
                        "Hold at 17 or more this turn.");
    assert_string_equal(ask_at(&game, 41, 49, 22, PARLOR_EVERY_MOVE)->plan,
                        "Hold at 22 or more this turn.");
    assert_string_equal(ask_at(&game, 10, 95, 60, PARLOR_EVERY_MOVE)->plan,
                        "Keep rolling until you can win.");
    assert_string_equal(ask_at(&game, 41, 49, 14, PARLOR_ALL_BEST)->plan, "");
    parlor_advisor_free(game.advisor);
}

static void a_cancelled_solve_carries_on(void **unused) {
    (void)unused;
    TwoPlayerGame game;
    open_game(&game, 101, 6);
    Impatience impatience = {0};
    const ParlorWatch watch = {stop_often, &impatience};
    const ParlorInquiry inquiry = {.watch = &watch};
    int stops = 0;
    while (parlor_advise(game.advisor, &game.state, &inquiry, &game.advice, NULL) ==
           PARLOR_CANCELLED) {
        assert_true(++stops < 100);
    }
    assert_true(stops > 10 && impatience.progress > 0.99);
    assert_near(game.advice.values[0], 0.526342418132, 1e-11);
    parlor_advisor_free(game.advisor);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(openings_match_the_reference),
        cmocka_unit_test(moves_match_the_reference_from_either_seat),
        cmocka_unit_test(every_state_matches_value_iteration),
        cmocka_unit_test(the_largest_goal_satisfies_its_equations),
        cmocka_unit_test(avx2_gives_the_same_bits_as_portable_code),
        cmocka_unit_test(advice_is_consistent_and_ties_follow_keep_pace),
        cmocka_unit_test(values_balance_over_whole_games),
        cmocka_unit_test(forced_moves_are_valued),
        cmocka_unit_test(the_plan_names_the_next_total_that_holds),
        cmocka_unit_test(a_cancelled_solve_carries_on),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
