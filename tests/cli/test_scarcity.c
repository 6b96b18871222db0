/* With no memory, thread or descriptor to be had, a command gives its whole result or exits 1. */
#include "base/text.h"
#include "support/check.h"
#include "support/sandbox.h"

#include <glob.h>
#include <stdio.h>
#include <unistd.h>

#define BOT "'Bot=exec:sh bot.sh' --timeout 60"

static const struct {
    const char *input;
    const char *arguments;
} commands[] = {
    {"", "list --json"},
    {"", "solve pig --goal 10 --moves"},
    {"XX.OO....\nX../.O./...\n", "solve tictactoe --position -"},
    {"", "play pig expert random --goal 10 --seed 1 --record new"},
    {"", "play pig " BOT " random --goal 10 --seed 1 --record new"},
    {"c\n5\nu\n1\n", "play tictactoe --seed 1 --record new"},
    {"9\n", "resume"},
    {"", "replay " RECORDS "/over"},
    {"", "review " RECORDS "/over --json"},
    {"", "stats --json"},
    {"", "puzzle tictactoe --seed 3 --difficulty 1 --json"},
    {"1\nh\nr\n", "puzzle pig --goal 30 --position '0 28 20'"},
    {"3\ns\n", "puzzle tictactoe --position XO./.../..."},
    {"", "arena pig expert hold:4 --goal 10 --games 4 --seed 1 --jobs 2 --json"},
    {"", "arena pig " BOT " hold:4 --goal 6 --games 2 --seed 1 --jobs 1 --json"},
    {"", "arena pig hold:3 random --goal 6 --exact --seed 1 --jobs 1 --json"},
    {"", "probe pig hold:3 --goal 6 --json"},
};

static void prepare(void) {
    write_file("bot.sh", "read rules\nwhile read mine other total; do\n"
                         "  if [ $total -gt 0 ]; then echo hold; else echo roll; fi\ndone\n");
    write_file(SETTINGS, "parlor-settings 1\nnames Ann\n");
    output_of("mkdir -p " RECORDS " && play='parlor play tictactoe A=human B=human --seed 1' && "
              "echo 1 | $play --record " RECORDS "/older && echo 5 | $play --record start && "
              "printf '1\\n4\\n2\\n5\\n3\\n' | $play --record " RECORDS "/over");
}

/* Runs a command after `setting`. The files that it wrote are added to its output. There are
 * thousands of runs, so no other program is started for the files. */
static Run run_with(int command, const char *setting) {
    remove("new");
    remove("refused");
    remove(RECORDS "/zlast");
    write_file(RECORDS "/zlast", read_file("start"));
    write_file("input", commands[command].input);
    Run run = shell("exec <input; %s parlor %s", setting, commands[command].arguments);

    FILE *out = fopen(".out", "a");
    require(out != NULL, "cannot add to the output");
    glob_t written;
    assert_int_equal(glob(RECORDS "/*", 0, NULL, &written), 0);
    glob("new", GLOB_APPEND, NULL, &written);
    for (size_t i = 0; i < written.gl_pathc; i++) {
        const char *text = read_file(written.gl_pathv[i]);
        const char *past_date = strstr(text, "\ngame "); /* dates differ from run to run */
        fputs(past_date != NULL ? past_date : text, out);
    }
    globfree(&written);
    fclose(out);
    run.out = read_file(".out");
    return run;
}

static int count_faults(int command, const char *setting, Run whole) {
    const Run run = run_with(command, setting);
    if (run.code == 0 ? strcmp(run.out, whole.out) == 0
                      : run.code == 1 && strstr(run.err, "parlor: ") != NULL) {
        return 0;
    }
    print_error("%s parlor %s: exit %d\n%s%s\n", setting, commands[command].arguments, run.code,
                run.code == 0 ? run.out : "", run.err);
    return 1;
}

static void each_allocation_and_thread_may_fail(void **state) {
    (void)state;
#ifndef __GLIBC__
    skip(); /* the library reaches the real allocator by glibc's names for it */
#endif
    prepare();
    int faults = 0;
    for (int command = 0; command < PL_COUNT(commands); command++) {
        const Run whole = run_with(command, "");
        assert_int_equal(whole.code, 0);
        for (int stays = 0; stays <= 1; stays++) {
            int at = 0;
            do {
                char setting[1024];
                snprintf(setting, sizeof setting, "SCARCE_AT=%d SCARCE_STAYS=%d LD_PRELOAD='%s'",
                         ++at, stays, SCARCITY_LIBRARY);
                faults += count_faults(command, setting, whole);
            } while (access("refused", F_OK) == 0);
            assert_true(at > 1);
        }
    }
    assert_int_equal(faults, 0);
}

static void descriptors_may_run_out(void **state) {
    (void)state;
    prepare();
    int faults = 0;
    for (int command = 0; command < PL_COUNT(commands); command++) {
        const Run whole = run_with(command, "");
        for (int limit = 4; limit <= 12; limit++) {
            char setting[128];
            snprintf(setting, sizeof setting, "exec 3>&- 4>&- 5>&-; ulimit -n %d; exec", limit);
            faults += count_faults(command, setting, whole);
        }
    }
    assert_int_equal(faults, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        sandboxed_test(each_allocation_and_thread_may_fail),
        sandboxed_test(descriptors_may_run_out),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
