/* Probes of built-in bots, and keeping what they find. */
#include "exact/probe.h"
#include "games/catalog.h"
#include "players/entrant.h"
#include "support/check.h"
#include "support/games.h"
#include "text/bots.h"

static Probe probe_of(const char *rules, const char *spec, uint64_t seed) {
    ParlorMatch *match = match_from(rules, NULL, 0);
    const ParlorPlayerSetup setup = {.rules = *parlor_match_rules(match), .seed = seed};
    parlor_match_free(match);
    Probe probe;
    assert_int_equal(pl_probe(&probe, pl_exact_method(setup.rules.game), spec, &setup, NULL, NULL),
                     PARLOR_OK);
    return probe;
}

static void a_probe_maps_a_pig_bot_and_finds_its_leaks(void **state) {
    (void)state;
    Probe probe = probe_of("pig", "hold:20", 0);
    assert_near(probe.score, 1 - (0.553159229459 + 0.503012041801) / 2, 1e-9);
    assert_int_equal(hold_map_at(&probe.map, 0, 0), 20);
    assert_int_equal(hold_map_at(&probe.map, 90, 0), NEVER_HOLDS);
    assert_int_equal(hold_map_at(&probe.optimal_map, 41, 49), 17);
    assert_string_equal(probe.leaks[0].slip.position.text, "0 0 19");
    assert_int_equal(probe.leaks[0].slip.best, PARLOR_PIG_HOLD);
    pl_probe_clear(&probe);

    probe = probe_of("pig goal=40", "expert", 0);
    assert_near(probe.score, 0.5, 1e-9);
    assert_near(probe.agreement, 1, 1e-12);
    assert_int_equal(probe.leak_count, 0);
    pl_probe_clear(&probe);
}

static void a_bots_leaks_add_up_to_what_it_loses(void **state) {
    (void)state;
    Probe probe = probe_of("pig goal=2", "cautious", 0);
    double lost = 0;
    for (int i = 0; i < probe.leak_count; i++) {
        lost += probe.leaks[i].cost * probe.leaks[i].frequency;
    }
    assert_true(lost > 0.01);
    assert_near(lost, 0.5 - probe.score, 1e-9);
    pl_probe_clear(&probe);
}

static void a_probe_finds_a_line_that_beats_a_board_bot(void **state) {
    (void)state;
    Probe probe = probe_of("tictactoe", "rules", 0);
    ParlorMatch *match = match_from("tictactoe", NULL, 0);
    for (int i = 0; i < probe.lines[1].count; i++) {
        assert_true(parlor_match_play(match, probe.lines[1].moves[i], NULL));
    }
    assert_int_equal(parlor_match_winner(match), 0);
    parlor_match_free(match);
    probe = probe_of("tictactoe", "expert", 0);
    assert_int_equal(probe.lines[0].count + probe.lines[1].count, 0);
}

static void a_probe_unmasks_every_mystery(void **state) {
    (void)state;
    Spec mystery;
    assert_true(pl_spec_parse(&parlor_pig, "mystery", &mystery, NULL));
    const char *const *secrets = pl_traits(mystery.strategy)->secrets;
    for (uint64_t seed = 0; seed < 40; seed++) {
        Probe probe = probe_of("pig goal=45", "mystery", seed);
        assert_string_equal(probe.closest, pl_secret_choose(secrets, seed));
        assert_near(probe.agreement, 1, 1e-9);
        pl_probe_clear(&probe);
    }
}

/* The caller frees it. */
static char *json_of(const char *rules, const Probe *probe) {
    char *text = NULL;
    size_t size = 0;
    FILE *out = open_memstream(&text, &size);
    require(out != NULL, "No memory for a stream.");
    write_probe_json(out, rules_from(rules).game, probe);
    fclose(out);
    return text;
}

static void check_packing(const char *rules, const char *spec) {
    Probe probe = probe_of(rules, spec, 0);
    assert_true(probe.cause_count > 0);
    char *before = json_of(rules, &probe);
    Packer out = {0};
    pl_probe_pack(&probe, &out);
    pl_probe_clear(&probe);

    Unpacker in = {out.bytes, out.size};
    pl_probe_unpack(&probe, &in);
    assert_true(!in.damaged && in.left == 0);
    char *after = json_of(rules, &probe);
    assert_string_equal(after, before);
    pl_probe_clear(&probe);

    for (size_t size = 0; size < out.size; size++) {
        in = (Unpacker){out.bytes, size};
        pl_probe_unpack(&probe, &in);
        assert_true(in.damaged);
        pl_probe_clear(&probe);
    }
    free(out.bytes);
    free(before);
    free(after);
}

static void a_packed_probe_comes_back_whole_or_is_refused(void **state) {
    (void)state;
    check_packing("pig goal=25", "hold:8");
    check_packing("tictactoe", "random");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_probe_maps_a_pig_bot_and_finds_its_leaks),
        cmocka_unit_test(a_bots_leaks_add_up_to_what_it_loses),
        cmocka_unit_test(a_probe_finds_a_line_that_beats_a_board_bot),
        cmocka_unit_test(a_probe_unmasks_every_mystery),
        cmocka_unit_test(a_packed_probe_comes_back_whole_or_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
