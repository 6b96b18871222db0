/* A temporary folder that is both HOME and the working folder, with the real program on PATH.
 * PROGRAM_FOLDER in the environment names another build of it. */
#ifndef TESTS_SUPPORT_SANDBOX_H
#define TESTS_SUPPORT_SANDBOX_H

#include <parlor/base.h>

/* Where the program keeps its files, relative to the sandbox. */
#define RECORDS ".local/share/parlor"
#define SETTINGS ".config/parlor/settings"

/* A cmocka set-up and tear-down. Outside cmocka, pass NULL. */
int sandbox_enter(void **state);
int sandbox_leave(void **state);

#define sandboxed_test(function) \
    cmocka_unit_test_setup_teardown(function, sandbox_enter, sandbox_leave)

/* The texts last until the sandbox is left. */
typedef struct Run {
    int code;
    const char *out;
    const char *err;
} Run;

/* Runs a shell command with no input of its own. */
Run shell(const char *format, ...) PARLOR_PRINTF(1, 2);
/* The same, but fails the test unless it succeeds. Returns its output. */
const char *output_of(const char *format, ...) PARLOR_PRINTF(1, 2);

/* Skips the test if this program is not installed. With PARLOR_NO_SKIPS set, as under .ci/run, it
 * fails the test instead. */
void need_program(const char *name);

const char *read_file(const char *path);
/* Creates the folders above it too. */
void write_file(const char *path, const char *text);

/* What follows the first "key": in `json`. */
const char *json_at(const char *json, const char *key);
double json_value(const char *json, const char *key);

int count_in(const char *text, const char *part);

/* Waits until the process whose id is in the file has gone. */
void assert_process_ends(const char *id_file);

#endif
