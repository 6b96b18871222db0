/* The program under `ulimit -s 128` does what it does with the usual stack. */
#include "support/check.h"
#include "support/pty.h"
#include "support/sandbox.h"

#include <signal.h>

#define SMALL_STACK "ulimit -s 128 && exec parlor "

static void commands_print_the_same(void **state) {
    (void)state;
    static const char *const commands[] = {
        "review game",
        "arena pig expert hold:20 --goal 30 --exact --seed 1 --json",
        "arena tictactoe rating expert --width 8 --height 8 --line 5 --games 2 --seed 7 --jobs 1",
    };
    assert_contains(output_of(SMALL_STACK "play pig expert hold:20 --seed 1 --record game"),
                    "wins");
    for (size_t i = 0; i < sizeof commands / sizeof *commands; i++) {
        const char *small = output_of(SMALL_STACK "%s", commands[i]);
        assert_string_equal(small, output_of("parlor %s", commands[i]));
    }
    assert_contains(output_of(SMALL_STACK "solve tictactoe --time 1 --width 8 --height 8 --line 5"),
                    "Best");
    assert_int_equal(shell(SMALL_STACK "play chess").code, 2);
}

static void the_full_screen_plays_and_gets_its_signals(void **state) {
    (void)state;
    write_quick_settings();
    Pty *pty = pty_shell(80, 24, SMALL_STACK);
    pty_wait(pty, "Play a friend");
    pty_press(pty, RIGHT DOWN ENTER, "Welcome to Tic-tac-toe!");
    pty_press(pty, "Ann" ENTER ENTER, "Your move, Ann.");
    pty_press(pty, "14253", "Well played, Ann!");
    pty_press(pty, "v", "Worst mistakes");
    kill(pty->id, SIGTERM);
    pty_await_exit(pty);
    assert_terminal_restored(pty);
    pty_free(pty);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        sandboxed_test(commands_print_the_same),
        sandboxed_test(the_full_screen_plays_and_gets_its_signals),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
