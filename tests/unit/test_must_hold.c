/* Pig under --must-hold: its rules, its solver, its bots, their exact values and their probes. */
#include "base/support.h"
#include "exact/probe.h"
#include "games/pig/pig.h"
#include "players/entrant.h"
#include "support/check.h"
#include "support/games.h"

#include <stdio.h>

static void a_player_past_the_goal_is_still_asked(void **unused) {
    (void)unused;
    ParlorMatch *match = match_from("pig goal=20 must-hold=1", "15 3 5", 0);
    assert_int_equal(parlor_match_turn(match)->count, 2);
    while (parlor_match_mover(match) == 0) {
        play_moves(match, "roll");
    }
    assert_int_equal(parlor_pig_score(parlor_match_state(match), 0), 15);
    assert_true(parlor_match_undo(match));
    play_moves(match, "hold");
    assert_int_equal(parlor_match_winner(match), 0);
    parlor_match_free(match);
}

static void every_built_in_bot_holds_to_win(void **unused) {
    (void)unused;
    const char *const positions[] = {"28 29 2", "0 0 30", "29 0 90", "28 29 5 2"};
    for (int at = 0; at < PL_COUNT(positions); at++) {
        ParlorMatch *match = match_from("pig goal=30 must-hold=1", positions[at], 0);
        const ParlorStrategy *strategy = NULL;
        for (int i = 0; (strategy = pl_strategy_at(&parlor_pig, i)) != NULL; i++) {
            if (pl_traits(strategy)->is_human || pl_traits(strategy)->runs_command) {
                continue;
            }
            ParlorPlayer *bot = player_for(match, strategy->argument ? "hold:99" : strategy->name);
            double weights[2];
            assert_int_equal(pl_player_weigh(bot, parlor_match_state(match),
                                             parlor_match_turn(match), NULL, weights, NULL),
                             PARLOR_OK);
            require(weights[PIG_ROLL_INDEX] == 0 && weights[PIG_HOLD_INDEX] > 0,
                    "%s may roll at %s", strategy->name, positions[at]);
            parlor_player_free(bot);
        }
        parlor_match_free(match);
    }
}

/* Plain value iteration, which is not told to hold at the goal. A higher total counts as a loss. */
enum { MOST_GOAL = 17, TOTALS = 3 * MOST_GOAL };
static double iterated[MOST_GOAL][MOST_GOAL][TOTALS + PIG_FACES];

static double iterated_roll(int bust, int own, int rival, int total) {
    double sum = 0;
    for (int face = 1; face <= PIG_FACES; face++) {
        sum += face == bust ? 1 - iterated[rival][own][0] : iterated[own][rival][total + face];
    }
    return sum / PIG_FACES;
}

static double iterated_hold(int goal, int own, int rival, int total) {
    return own + total >= goal ? 1 : 1 - iterated[rival][own + total][0];
}

static void iterate(int goal, int bust) {
    memset(iterated, 0, sizeof iterated);
    for (double change = 1; change > 1e-14;) {
        change = 0;
        for (int pair = goal * goal - 1; pair >= 0; pair--) {
            const int own = pair / goal;
            const int rival = pair % goal;
            for (int total = TOTALS - 1; total >= 0; total--) {
                const double hold = total > 0 ? iterated_hold(goal, own, rival, total) : 0;
                const double best = fmax(hold, iterated_roll(bust, own, rival, total));
                change = fmax(change, fabs(best - iterated[own][rival][total]));
                iterated[own][rival][total] = best;
            }
        }
    }
}

static void advise(ParlorAdvisor *advisor, const ParlorState *state, ParlorAdvice *advice) {
    const ParlorInquiry inquiry = {.detail = PARLOR_EVERY_MOVE};
    assert_int_equal(parlor_advise(advisor, state, &inquiry, advice, NULL), PARLOR_OK);
}

static void check_solver(int goal, int bust) {
    char text[64];
    snprintf(text, sizeof text, "pig goal=%d bust=%d must-hold=1", goal, bust);
    const ParlorRules rules = rules_from(text);
    ParlorAdvisor *advisor = parlor_advisor_new(&rules, NULL);
    ParlorState state = position_of(text, NULL);
    iterate(goal, bust);
    for (int pair = 0; pair < goal * goal; pair++) {
        const int own = mutable_pig(&state)->scores[0] = pair / goal;
        const int rival = mutable_pig(&state)->scores[1] = pair % goal;
        for (int total = 1; total < TOTALS - PIG_FACES; total++) {
            mutable_pig(&state)->turn_total = total;
            ParlorAdvice advice;
            advise(advisor, &state, &advice);
            assert_int_equal(advice.count, 2);
            assert_near(advice.values[0], iterated[own][rival][total], 1e-11);
            assert_near(advice.moves[PIG_ROLL_INDEX].value, iterated_roll(bust, own, rival, total),
                        1e-11);
            assert_near(advice.moves[PIG_HOLD_INDEX].value, iterated_hold(goal, own, rival, total),
                        1e-11);
        }
    }
    parlor_advisor_free(advisor);
}

static void the_solver_agrees_with_value_iteration(void **unused) {
    (void)unused;
    const int goals[] = {1, 2, 7, MOST_GOAL};
    for (int i = 0; i < PL_COUNT(goals); i++) {
        for (int bust = 1; bust <= PIG_FACES; bust++) {
            check_solver(goals[i], bust);
        }
    }
}

static void among_three_a_roll_past_the_goal_risks_a_bust(void **unused) {
    (void)unused;
    const char *text = "pig goal=40 must-hold=1 players=3";
    const ParlorRules rules = rules_from(text);
    ParlorAdvisor *advisor = parlor_advisor_new(&rules, NULL);
    const ParlorState busted = position_of(text, "20 35 30 0");
    const ParlorState past = position_of(text, "30 20 35 70");
    ParlorAdvice advice;
    advise(advisor, &busted, &advice);
    const double after_bust = advice.values[2];
    advise(advisor, &past, &advice);
    assert_near(advice.values[0], 1, 0);
    assert_near(advice.moves[PIG_ROLL_INDEX].value, (5 + after_bust) / 6, 1e-12);
    assert_true(advice.moves[PIG_HOLD_INDEX].best);
    parlor_advisor_free(advisor);
}

/* A bot that holds at 8, but near the goal rolls until it is N past it. */
static ParlorStatus weigh_overshoot(const ParlorQuestion *question, double weights[]) {
    const Pig *pig = pig_of(question->state);
    const int need = pig->goal - pig->scores[pig->mover];
    weights[PIG_HOLD_INDEX] = pig->turn_total >= (need > 14 ? 8 : need + question->number);
    weights[PIG_ROLL_INDEX] = 1 - weights[PIG_HOLD_INDEX];
    return PARLOR_OK;
}

static ParlorStatus weigh_never(const ParlorQuestion *question, double weights[]) {
    (void)question;
    weights[PIG_ROLL_INDEX] = 1;
    weights[PIG_HOLD_INDEX] = 0;
    return PARLOR_OK;
}

/* Pig to 20 with those two bots among its strategies. */
typedef struct Lab {
    ParlorGame game;
    ParlorPlayerSetup setup;
    ExactModel *model;
} Lab;

static Lab lab;

static int open_lab(void **unused) {
    (void)unused;
    static const ParlorStrategy over = {
        .name = "over", .argument = "N", .max = 999, .weigh = weigh_overshoot};
    static const ParlorStrategy never = {.name = "never", .weigh = weigh_never};
    static const ParlorStrategy *strategies[16] = {&over, &never};
    for (int i = 0; parlor_pig.strategies[i] != NULL; i++) {
        strategies[2 + i] = parlor_pig.strategies[i];
    }
    lab.game = parlor_pig;
    lab.game.strategies = strategies;
    lab.setup.rules = rules_from("pig goal=20 bust=6 must-hold=1 players=2");
    lab.setup.rules.game = &lab.game;
    lab.model = pl_exact_model_new(&pl_pig_exact_method, &lab.setup.rules, false, NULL);
    return lab.model == NULL;
}

static int close_lab(void **unused) {
    (void)unused;
    pl_exact_model_free(lab.model);
    return 0;
}

/* It has been packed and unpacked, as in a contest that is run again. */
static Policy *policy_of(const char *spec) {
    Policy *policy = NULL;
    assert_int_equal(pl_policy_new(&policy, lab.model, spec, &lab.setup, NULL, NULL, NULL),
                     PARLOR_OK);
    Packer out = {0};
    pl_policy_pack(policy, &out);
    pl_policy_free(policy);
    Unpacker in = {out.bytes, out.size};
    policy = pl_policy_unpack(lab.model, &in);
    require(policy != NULL && in.left == 0, "The policy of %s did not come back.", spec);
    free(out.bytes);
    return policy;
}

static double exact_score(const char *a, const char *b) {
    Policy *policies[] = {policy_of(a), policy_of(b)};
    MatchUp match_up;
    assert_true(pl_match_up(policies[0], policies[1], &match_up, NULL));
    pl_policy_free(policies[0]);
    pl_policy_free(policies[1]);
    return (match_up.a_first + match_up.a_second) / 2;
}

static ParlorPlayer *bot(const char *spec) {
    return parlor_player_new(NULL, spec, &lab.setup, NULL);
}

/* It frees the players. */
static double played_score(ParlorPlayer *a, ParlorPlayer *b, int games) {
    ParlorMatch *match = parlor_match_new(&lab.setup.rules, NULL, 0, 0, NULL);
    parlor_match_join(match, 0, a);
    parlor_match_join(match, 1, b);
    double sum = 0;
    for (int game = 0; game < games; game++) {
        parlor_match_restart(match, game % 2, (uint64_t)game);
        assert_int_equal(parlor_match_run(match, NULL, NULL), PARLOR_OK);
        sum += parlor_match_result(match, 0);
    }
    parlor_match_free(match);
    parlor_player_free(a);
    parlor_player_free(b);
    return sum / games;
}

static void a_bot_that_never_holds_never_wins(void **unused) {
    (void)unused;
    assert_near(exact_score("never", "hold:20"), 0, 0);
    assert_near(exact_score("hold:20", "never"), 1, 0);
    assert_near(played_score(bot("never"), bot("hold:20"), 1000), 0, 0);
    assert_near(exact_score("never", "never"), 0.5, 0);
    assert_near(played_score(bot("never"), bot("never"), 2), 0.5, 0);
}

static void exact_values_agree_with_games_past_the_goal(void **unused) {
    (void)unused;
    enum { GAMES = 40000 }; /* so a standard error is at most 0.0025 */
    const char *const pairs[][2] = {
        {"over:1", "hold:20"}, {"over:7", "over:3"}, {"over:30", "random"}};
    for (int i = 0; i < PL_COUNT(pairs); i++) {
        assert_near(played_score(bot(pairs[i][0]), bot(pairs[i][1]), GAMES),
                    exact_score(pairs[i][0], pairs[i][1]), 0.008);
    }
}

static void a_policy_plays_the_same_games_as_its_bot(void **unused) {
    (void)unused;
    Policy *policy = policy_of("over:7");
    assert_near(played_score(pl_player_from_policy(policy, &lab.setup, NULL), bot("easy"), 2000),
                played_score(bot("over:7"), bot("easy"), 2000), 0);
    pl_policy_free(policy);
}

/* Checks that the probe's causes add up to the bot's loss, and counts those past the goal. */
static int habits_past_the_goal(const char *spec) {
    Probe probe;
    assert_int_equal(pl_probe(&probe, &pl_pig_exact_method, spec, &lab.setup, NULL, NULL),
                     PARLOR_OK);
    double lost = 0;
    int count = 0;
    for (int i = 0; i < probe.cause_count; i++) {
        lost += probe.causes[i].cost;
        count += strcmp(probe.causes[i].kind, "rolls_past_goal") == 0;
    }
    assert_near(lost, 0.5 - probe.score, 1e-8);
    pl_probe_clear(&probe);
    return count;
}

static void the_probe_names_rolling_on_past_the_goal(void **unused) {
    (void)unused;
    assert_int_equal(habits_past_the_goal("never"), 1);
    assert_int_equal(habits_past_the_goal("over:1"), 1);
    assert_int_equal(habits_past_the_goal("over:999"), 1);
    assert_int_equal(habits_past_the_goal("over:0"), 0);
    assert_int_equal(habits_past_the_goal("random"), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_player_past_the_goal_is_still_asked),
        cmocka_unit_test(every_built_in_bot_holds_to_win),
        cmocka_unit_test(the_solver_agrees_with_value_iteration),
        cmocka_unit_test(among_three_a_roll_past_the_goal_risks_a_bust),
        cmocka_unit_test(a_bot_that_never_holds_never_wins),
        cmocka_unit_test(exact_values_agree_with_games_past_the_goal),
        cmocka_unit_test(a_policy_plays_the_same_games_as_its_bot),
        cmocka_unit_test(the_probe_names_rolling_on_past_the_goal),
    };
    return cmocka_run_group_tests(tests, open_lab, close_lab);
}
