/* Each statement about exit codes in docs/commands.md. */
#include "base/text.h"
#include "support/check.h"
#include "support/pty.h"
#include "support/sandbox.h"

#include <signal.h>

static void a_record_that_cannot_be_written_is_a_failure(void **state) {
    (void)state;
    Run run = shell("parlor play pig random random --record nodir/x");
    assert_int_equal(run.code, 1);
    assert_contains(run.err, "Cannot write nodir/x");
    assert_string_equal(run.out, "");
    run = shell("ulimit -f 1; parlor play pig hold:9 hold:9 --goal 1000 --record g >/dev/null");
    assert_int_equal(run.code, 1);
    assert_contains(run.err, "not saved to its end");
}

static void a_bot_that_cannot_start_forfeits_only_in_the_arena(void **state) {
    (void)state;
    assert_int_equal(shell("parlor play pig exec:./missing random").code, 1);
    assert_int_equal(shell("parlor probe pig exec:./missing").code, 1);
    const Run run = shell("parlor arena pig exec:./missing random --games 2 --json");
    assert_int_equal(run.code, 0);
    assert_contains(run.out, "\"fault\":");
}

/* Signals the command once it shows `sign`. */
static int code_after_signal(const char *arguments, const char *sign, int number) {
    Pty *pty = pty_parlor(arguments);
    pty_wait(pty, sign);
    kill(pty->id, number);
    const int code = pty_await_exit(pty);
    pty_free(pty);
    return code;
}

static void signals_end_each_command_as_the_manual_says(void **state) {
    (void)state;
    output_of("parlor play tictactoe rules rules --width 8 --height 8 --seed 1 --record g");
    static const int signals[] = {SIGINT, SIGTERM, SIGHUP};
    for (int i = 0; i < PL_COUNT(signals); i++) {
        const int number = signals[i];
        assert_int_equal(code_after_signal("play pig --plain", "Your move", number), 0);
        assert_int_equal(code_after_signal("review g", "Review", number), 0);
        assert_int_equal(
            code_after_signal("arena pig 'exec:sleep 60' random --timeout 60", "%", number), 0);
        assert_int_equal(
            code_after_signal("probe pig 'exec:sleep 60' --timeout 60", "Probing", number), 1);
        assert_int_equal(
            code_after_signal("solve tictactoe --width 8 --height 8 --time 60", "Solving", number),
            -number);
        assert_int_equal(code_after_signal("review g --json", "Reviewing", number), -number);
    }
}

static void trailing_blanks_survive_standard_input(void **state) {
    (void)state;
    const char *out =
        output_of("printf 'XX OO    \\nXX /OO /   \\r\\n' | parlor solve tictactoe --position -");
    assert_int_equal(count_in(out, "\"XX./OO./... X\""), 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        sandboxed_test(a_record_that_cannot_be_written_is_a_failure),
        sandboxed_test(a_bot_that_cannot_start_forfeits_only_in_the_arena),
        sandboxed_test(signals_end_each_command_as_the_manual_says),
        sandboxed_test(trailing_blanks_survive_standard_input),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
