#include "base/text.h"
#include "game/rules.h"
#include "players/entrant.h"
#include "support/check.h"
#include "support/games.h"

#include <stdio.h>

static ParlorState after(const char *rules, const char *position, const ParlorMove moves[],
                         int count) {
    ParlorState state = position_of(rules, position);
    for (int i = 0; i < count; i++) {
        parlor_pig.apply(&state, moves[i]);
    }
    return state;
}

static void rolls_add_up_and_the_bust_face_loses_them(void **state) {
    (void)state;
    const ParlorMove held[] = {PARLOR_PIG_ROLL, 4, PARLOR_PIG_ROLL, 6, PARLOR_PIG_HOLD};
    const ParlorState banked = after("pig bust=1", "10 20 30 0", held, PL_COUNT(held));
    assert_string_equal(pl_position_text(&parlor_pig, &banked).text, "20 30 20 0");
    assert_int_equal(parlor_pig_mover(&banked), 1);
    assert_int_equal(parlor_pig_score(&banked, 0), 20);

    const ParlorState bust = after("pig", "10 20 30 0", held, 4);
    assert_string_equal(pl_position_text(&parlor_pig, &bust).text, "20 30 10 0");
    assert_int_equal(parlor_pig_last_die(&bust), 6);
}

static void some_moves_are_forced(void **state) {
    (void)state;
    ParlorError error;
    ParlorMatch *fresh = match_from("pig", NULL, 0);
    assert_false(parlor_match_play(fresh, PARLOR_PIG_HOLD, &error));
    assert_contains(error.message, "roll first");
    assert_false(parlor_match_play(fresh, 3, NULL)); /* nobody chooses their die */
    parlor_match_free(fresh);

    ParlorMatch *there = match_from("pig", "95 99 6", 0);
    assert_false(parlor_match_over(there));
    assert_false(parlor_match_play(there, PARLOR_PIG_ROLL, NULL));
    play_moves(there, "HOLD");
    assert_int_equal(parlor_match_winner(there), 0);
    assert_string_equal(pl_position_text(&parlor_pig, parlor_match_state(there)).text, "101 99 0");
    parlor_match_free(there);
}

static void bad_positions_are_refused(void **state) {
    (void)state;
    static const char *const wrong[] = {"",
                                        "1 2",
                                        "1 2 x",
                                        "-1 2 3",
                                        "1.5 2 3",
                                        "0 101 0",
                                        "101 0 5",
                                        "1 2 3 4 5 6 7 8",
                                        "1 2 999999999999999999999999999999"};
    for (int i = 0; i < PL_COUNT(wrong); i++) {
        ParlorRules rules = rules_from("pig");
        ParlorState read;
        require(!parlor_start(&rules, wrong[i], &read, NULL), "took '%s'", wrong[i]);
    }
}

static bool holds(const char *spec, int own, int rival, int total) {
    char position[64];
    snprintf(position, sizeof position, "%d 0 %d %d", own, rival, total);
    ParlorMatch *match = match_from("pig", position, 0);
    ParlorPlayer *player = player_for(match, spec);
    parlor_match_join(match, 0, player);
    ParlorMove move = 0;
    assert_int_equal(parlor_match_ask(match, NULL, &move, NULL), PARLOR_OK);
    parlor_match_free(match);
    parlor_player_free(player);
    return move == PARLOR_PIG_HOLD;
}

static void each_strategy_does_what_it_says(void **state) {
    (void)state;
    for (int own = 0; own < 101; own += 3) {
        for (int rival = 0; rival < 101; rival++) {
            for (int total = 1; total < 34; total++) {
                const bool wins = own + total >= 101;
                const bool racing = own >= 72 || rival >= 72;
                const bool paced = !racing && total >= 21 + floor((rival - own) / 8.0 + 0.5);
                assert_int_equal(holds("keep-pace", own, rival, total), wins || paced);
            }
        }
    }
    assert_true(holds("cautious", 0, 0, 1));
    assert_false(holds("cautious", 0, 0, 0));
    assert_false(holds("all-in", 0, 0, 100));
    assert_true(holds("all-in", 0, 0, 101));
    assert_false(holds("hold:20", 0, 0, 19));
    assert_true(holds("hold:20", 0, 0, 20));
}

/* Plays a game, and gives the faces that seat 0 rolled. */
static Notation first_seats_dice(const char *spec, int first, uint64_t seed) {
    ParlorMatch *match = match_from("pig goal=400", NULL, 0);
    ParlorPlayer *player = player_for(match, spec);
    parlor_match_join(match, 0, player);
    parlor_match_join(match, 1, player);
    parlor_match_restart(match, first, seed);
    assert_int_equal(parlor_match_run(match, NULL, NULL), PARLOR_OK);
    size_t count = 0;
    const ParlorStep *steps = parlor_match_steps(match, &count);
    Notation faces = {""};
    for (size_t i = 0; i < count; i++) {
        if (steps[i].chance && steps[i].seat == 0) {
            pl_text_append(faces.text, 61, "%d", steps[i].move);
        }
    }
    parlor_match_free(match);
    parlor_player_free(player);
    return faces;
}

static void dice_depend_on_the_seed_and_seat_alone(void **state) {
    (void)state;
    assert_string_equal(first_seats_dice("hold:20", 0, 7).text,
                        first_seats_dice("random", 1, 7).text);
    assert_string_not_equal(first_seats_dice("hold:20", 0, 7).text,
                            first_seats_dice("hold:20", 0, 8).text);
}

static void dice_are_fair_and_independent(void **state) {
    (void)state;
    int pairs[36] = {0};
    int total = 0;
    for (uint64_t seed = 0; seed < 3000; seed++) {
        const Notation faces = first_seats_dice("hold:20", 0, seed);
        for (const char *at = faces.text; at[0] != '\0' && at[1] != '\0'; at += 2, total++) {
            pairs[6 * (at[0] - '1') + at[1] - '1']++;
        }
    }
    double chi_squared = 0;
    for (int i = 0; i < PL_COUNT(pairs); i++) {
        chi_squared += pow(pairs[i] - total / 36.0, 2) / (total / 36.0);
    }
    assert_true(chi_squared < 66.6); /* one in a thousand, at 35 degrees of freedom */
}

static void the_seed_picks_every_secret(void **state) {
    (void)state;
    Spec mystery;
    assert_true(pl_spec_parse(&parlor_pig, "mystery", &mystery, NULL));
    const char *const *secrets = pl_traits(mystery.strategy)->secrets;
    for (const char *const *secret = secrets; *secret != NULL; secret++) {
        uint64_t seed = 0;
        while (seed < 200 && pl_secret_choose(secrets, seed) != *secret) {
            seed++;
        }
        assert_true(seed < 200);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(rolls_add_up_and_the_bust_face_loses_them),
        cmocka_unit_test(some_moves_are_forced),
        cmocka_unit_test(bad_positions_are_refused),
        cmocka_unit_test(each_strategy_does_what_it_says),
        cmocka_unit_test(dice_depend_on_the_seed_and_seat_alone),
        cmocka_unit_test(dice_are_fair_and_independent),
        cmocka_unit_test(the_seed_picks_every_secret),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
