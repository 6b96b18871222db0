/* The screens that are made from the records: progress, and the list of past games. */
#include "support/check.h"
#include "support/pty.h"
#include "support/sandbox.h"

static void play(const char *moves, const char *table) {
    output_of("printf '%%s\\n' %s | parlor play %s", moves, table);
}

static Pty *open_from_menu(const char *label, const char *text) {
    Pty *pty = pty_parlor("");
    pty_wait(pty, label);
    pty_click_on(pty, label);
    pty_wait(pty, text);
    return pty;
}

static void progress_shows_each_person_and_fills_in_the_costs(void **state) {
    (void)state;
    play("1 4 2 5 3", "tictactoe Ann=human Bo=human");
    play("1 4 2 5 3", "tictactoe ann=human Bo=human");
    write_file(RECORDS "/.progress", "parlor-progress 1\nperson Ann\nbeaten tictactoe 1 2\n"
                                     "puzzles tictactoe 1 3 4\n");
    Pty *pty = open_from_menu("Progress", "Won 2 of 2 games. Wins in a row: 2.");
    pty_wait(pty, "★★··· Easy");
    pty_wait(pty, "3 of 4");
    pty_wait(pty, "Choices cost 0% of a win");
    pty_press(pty, RIGHT, "Won 0 of 2 games");
    pty_wait(pty, "Choices cost 50% of a win");
    pty_wait(pty, "100%┤");
    pty_press(pty, "b", "2nd  Bo");
    pty_quit(pty);
    assert_int_equal(count_in(read_file(RECORDS "/.costs"), " 0 500\n"), 1);
}

static void a_finished_game_keeps_its_costs(void **state) {
    (void)state;
    write_quick_settings();
    Pty *pty = pty_parlor("play tictactoe A=human B=human");
    pty_wait(pty, "Your move, A.");
    pty_press(pty, "14253v", "Move 2");
    pty_press(pty, ESC, "A wins!");
    pty_sync(pty);
    pty_quit(pty);
    assert_contains(read_file(RECORDS "/.costs"), " 0 500\n");
}

static void past_games_are_filtered(void **state) {
    (void)state;
    play("1 4 2 5 3", "tictactoe Ann=human Bo=human");
    play("1 4", "tictactoe Zoë=human Bob=human");
    play("r", "pig Bo=human Cy=human");
    Pty *pty = open_from_menu("Past games", "1 of 3");
    pty_press(pty, "w", "Only: Bo");
    pty_wait(pty, "1 of 2");
    pty_press(pty, "u", "1 of 1");
    pty_press(pty, "g", "No game fits");
    pty_press(pty, ESC, "1 of 3");
    pty_press(pty, "/TIC zoëq", "No game fits");
    pty_press(pty, BACKSPACE, "1 of 1");
    pty_press(pty, ENTER "p", "Your move, Zoë.");
    pty_quit(pty);
}

static void a_game_is_deleted_only_after_a_yes_and_never_while_open(void **state) {
    (void)state;
    play("1 4 2 5 3", "tictactoe Ann=human Bo=human");
    play("1 4", "tictactoe Cy=human Di=human");
    Pty *other = pty_parlor("resume");
    pty_wait(other, "Your move, Cy.");
    Pty *pty = open_from_menu("Past games", "1 of 2");
    pty_press(pty, "d", "for good?");
    pty_press(pty, "y", "open in another copy");
    pty_quit(other);
    pty_press(pty, "p", "Your move, Cy.");
    pty_press(pty, ESC, "Past games");
    pty_click_on(pty, "Past games");
    pty_wait(pty, "1 of 2");
    pty_press(pty, "d", "still open here");
    pty_press(pty, DOWN "d", "for good?");
    pty_press(pty, "n", "5 moves");
    assert_int_equal(count_in(output_of("ls " RECORDS), "\n"), 2);
    pty_press(pty, "d", "for good?");
    pty_press(pty, "y", "1 of 1");
    pty_quit(pty);
    assert_int_equal(count_in(output_of("cat " RECORDS "/*"), "player"), 2);
    assert_contains(output_of("cat " RECORDS "/*"), "Cy");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        sandboxed_test(progress_shows_each_person_and_fills_in_the_costs),
        sandboxed_test(a_finished_game_keeps_its_costs),
        sandboxed_test(past_games_are_filtered),
        sandboxed_test(a_game_is_deleted_only_after_a_yes_and_never_while_open),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
