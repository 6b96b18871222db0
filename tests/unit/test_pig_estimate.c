/* Pig for three to six: the estimate is marked as one, hangs together, and wins. */
#include "base/random.h"
#include "games/pig/pig.h"
#include "support/check.h"
#include "support/games.h"
#include "support/impatience.h"

static ParlorAdvisor *advisor_for(const ParlorMatch *match) {
    ParlorAdvisor *advisor = parlor_advisor_new(parlor_match_rules(match), NULL);
    assert_non_null(advisor);
    return advisor;
}

static void ask(ParlorAdvisor *advisor, const ParlorState *state, ParlorAdvice *advice) {
    const ParlorInquiry inquiry = {.detail = PARLOR_EVERY_MOVE};
    assert_int_equal(parlor_advise(advisor, state, &inquiry, advice, NULL), PARLOR_OK);
}

static void advise_on(const char *rules, const char *position, ParlorAdvice *advice) {
    ParlorMatch *match = match_from(rules, position, 0);
    ParlorAdvisor *advisor = advisor_for(match);
    ask(advisor, parlor_match_state(match), advice);
    parlor_advisor_free(advisor);
    parlor_match_free(match);
}

static ParlorMove best_move(const ParlorAdvice *advice) {
    return advice->moves[advice->moves[0].best ? 0 : 1].move;
}

static void check_shape(const ParlorAdvice *advice, const Pig *pig) {
    double sum = 0;
    for (int seat = 0; seat < pig->players; seat++) {
        assert_true(advice->values[seat] >= 0 && advice->values[seat] <= 1);
        sum += advice->values[seat];
    }
    assert_near(sum, 1, 1e-12);
    int best = 0;
    for (int i = 0; i < advice->count; i++) {
        assert_false(advice->moves[i].exact);
        assert_true(advice->moves[i].value <= advice->values[pig->mover] + 1e-8);
        best += advice->moves[i].best && advice->moves[i].value == advice->values[pig->mover];
    }
    assert_int_equal(best, 1);
    assert_false(advice->exact);
    assert_in_range(strlen(advice->plan), 1, 40);
}

static double value_after(ParlorAdvisor *advisor, const ParlorState *state, ParlorMove move) {
    const int outcomes = move == PARLOR_PIG_ROLL ? PIG_FACES : 1;
    double sum = 0;
    for (int face = 1; face <= outcomes; face++) {
        ParlorState next = *state;
        parlor_pig.apply(&next, move);
        if (move == PARLOR_PIG_ROLL) {
            parlor_pig.apply(&next, face);
        }
        ParlorAdvice advice;
        ask(advisor, &next, &advice);
        sum += advice.values[pig_of(state)->mover];
    }
    return sum / outcomes;
}

static void check_random_positions(const char *rules, int count) {
    ParlorMatch *match = match_from(rules, NULL, 0);
    ParlorAdvisor *advisor = advisor_for(match);
    ParlorState state = *parlor_match_state(match);
    Pig *pig = mutable_pig(&state);
    for (int i = 0; i < count; i++) {
        const uint64_t stream = pl_random(pig->goal, i);
        for (int seat = 0; seat < pig->players; seat++) {
            pig->scores[seat] = (int)pl_random_below(pl_random(stream, seat), pig->goal);
        }
        pig->mover = i % pig->players;
        pig->turn_total = (int)pl_random_below(pl_random(stream, PIG_MAX_PLAYERS), 30);
        ParlorAdvice advice;
        ask(advisor, &state, &advice);
        check_shape(&advice, pig);
        /* The estimate corrects itself on a turn's first roll, and nowhere else. */
        for (int m = 0; m < advice.count; m++) {
            assert_near(value_after(advisor, &state, advice.moves[m].move), advice.moves[m].value,
                        pig->turn_total > 0 ? 1e-12 : 0.02);
        }
    }
    parlor_advisor_free(advisor);
    parlor_match_free(match);
}

static void estimates_are_marked_and_consistent(void **unused) {
    (void)unused;
    check_random_positions("pig players=3", 3000);
    check_random_positions("pig players=4 goal=100 bust=1", 3000);
    check_random_positions("pig players=5 goal=20 bust=3", 3000);
    check_random_positions("pig players=6", 3000);
    check_random_positions("pig players=6 goal=1", 100);
    check_random_positions("pig players=4 goal=1000", 200);
}

/* At goal 1, the first to roll anything but a bust wins. */
static void the_smallest_goal_is_right(void **unused) {
    (void)unused;
    ParlorAdvice advice;
    advise_on("pig goal=1", "0 0 0 0", &advice);
    assert_near(advice.values[0], 36.0 / 43, 1e-9);
    assert_near(advice.values[1], 6.0 / 43, 1e-9);
    assert_near(advice.values[2], 1.0 / 43, 1e-9);
}

static void a_hopeless_third_player_changes_nothing(void **unused) {
    (void)unused;
    ParlorAdvice advice;
    advise_on("pig goal=600", "540 0 548 14", &advice); /* as 41 49 14 at goal 101 */
    assert_near(advice.moves[PIG_ROLL_INDEX].value, 0.538238100755, 1e-7);
    assert_near(advice.moves[PIG_HOLD_INDEX].value, 0.532464374394, 1e-7);
    assert_string_equal(advice.plan, "Hold at about 17 or more this turn.");
}

/* The share of games that `expert` wins, taking each seat in turn with the same dice. */
static double expert_share(const char *rules, const char *rival_spec, int deals) {
    ParlorMatch *match = match_from(rules, NULL, 0);
    const int players = parlor_match_rules(match)->players;
    ParlorPlayer *expert = player_for(match, "expert");
    ParlorPlayer *rival = player_for(match, rival_spec);
    for (int player = 0; player < players; player++) {
        parlor_match_join(match, player, player == 0 ? expert : rival);
    }
    double wins = 0;
    for (int game = 0; game < deals * players; game++) {
        parlor_match_restart(match, game % players, game / players);
        assert_int_equal(parlor_match_run(match, NULL, NULL), PARLOR_OK);
        wins += parlor_match_result(match, 0);
    }
    parlor_player_free(expert);
    parlor_player_free(rival);
    parlor_match_free(match);
    return wins / (deals * players);
}

static void expert_beats_tables_of_simple_bots(void **unused) {
    (void)unused;
    static const struct {
        const char *rules;
        int players;
    } tables[] = {
        {"pig players=3", 3},
        {"pig players=4 goal=100 bust=1", 4},
        {"pig players=5 goal=60 bust=3", 5},
        {"pig players=6", 6},
    };
    for (size_t i = 0; i < sizeof tables / sizeof *tables; i++) {
        assert_true(expert_share(tables[i].rules, "keep-pace", 2000) > 1.0 / tables[i].players);
        assert_true(expert_share(tables[i].rules, "hold:20", 1000) > 1.0 / tables[i].players);
    }
}

static void chances_come_true_about_as_often_as_they_say(void **unused) {
    (void)unused;
    enum { GAMES = 5000, PLAYERS = 4 };
    ParlorMatch *match = match_from("pig", "40 70 55 20 0", 0);
    ParlorAdvisor *advisor = advisor_for(match);
    ParlorAdvice advice;
    double wins[PLAYERS] = {0};
    for (int game = 0; game < GAMES; game++) {
        parlor_match_restart(match, 0, game);
        while (!parlor_match_over(match)) {
            ask(advisor, parlor_match_state(match), &advice);
            assert_true(parlor_match_play(match, best_move(&advice), NULL));
        }
        wins[parlor_match_winner(match)]++;
    }
    parlor_match_restart(match, 0, 0);
    ask(advisor, parlor_match_state(match), &advice);
    for (int seat = 0; seat < PLAYERS; seat++) {
        assert_near(wins[seat] / GAMES, advice.values[seat], 0.025);
    }
    parlor_advisor_free(advisor);
    parlor_match_free(match);
}

static void cancelling_and_earlier_questions_change_no_answer(void **unused) {
    (void)unused;
    ParlorMatch *match = match_from("pig", "10 20 30 0", 1);
    ParlorAdvisor *advisor = advisor_for(match);
    Impatience impatience = {0};
    const ParlorWatch watch = {stop_often, &impatience};
    const ParlorInquiry inquiry = {.watch = &watch};
    ParlorAdvice advice;
    while (parlor_advise(advisor, parlor_match_state(match), &inquiry, &advice, NULL) ==
           PARLOR_CANCELLED) {
        assert_true(impatience.calls < 1000);
    }
    assert_true(impatience.progress > 0.9);
    while (!parlor_match_over(match)) {
        ParlorAdvisor *fresh = advisor_for(match);
        ParlorAdvice expected;
        ask(fresh, parlor_match_state(match), &expected);
        ask(advisor, parlor_match_state(match), &advice);
        assert_memory_equal(advice.values, expected.values, sizeof advice.values);
        assert_true(parlor_match_play(match, best_move(&advice), NULL));
        parlor_advisor_free(fresh);
    }
    parlor_advisor_free(advisor);
    parlor_match_free(match);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(estimates_are_marked_and_consistent),
        cmocka_unit_test(the_smallest_goal_is_right),
        cmocka_unit_test(a_hopeless_third_player_changes_nothing),
        cmocka_unit_test(expert_beats_tables_of_simple_bots),
        cmocka_unit_test(chances_come_true_about_as_often_as_they_say),
        cmocka_unit_test(cancelling_and_earlier_questions_change_no_answer),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
