/* A seed that Parlor picks must survive a reader that keeps numbers as doubles. */
#include "support/check.h"
#include "support/class.h"
#include "support/sandbox.h"

#include "base/text.h"

static void assert_seed_is_exact(const char *json) {
    assert_true(json_value(json, "seed") < 0x1p53);
}

static void each_command_picks_a_short_seed(void **state) {
    (void)state;
    static const char *const commands[] = {
        "play pig random random --record game >/dev/null && parlor replay game",
        "arena pig random hold:20 --games 2",
        "contest pig class --goal 12",
        "puzzle pig",
        "puzzle pig --daily",
    };
    write_steady_bot("class/ann.sh", 4);
    write_steady_bot("class/bo.sh", 5);
    for (int i = 0; i < PL_COUNT(commands); i++) {
        assert_seed_is_exact(output_of("parlor %s --json", commands[i]));
    }
}

static void the_game_after_one_with_a_long_seed_has_a_short_one(void **state) {
    (void)state;
    output_of("printf '1\\n4\\n2\\n5\\n3\\n1\\n' | parlor play tictactoe A=human B=human "
              "--first-to 2 --seed 18446744073709551615");
    assert_seed_is_exact(output_of("parlor replay " RECORDS "/match-* --json"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        sandboxed_test(each_command_picks_a_short_seed),
        sandboxed_test(the_game_after_one_with_a_long_seed_has_a_short_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
