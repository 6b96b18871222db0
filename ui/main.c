#include "base/text.h"
#include "cli/commands.h"
#include "cli/help.h"
#include "grading/sandbox_init.h"
#include "plain/console.h"
#include "store/log_file.h"
#include "terminal/signals.h"

#include <fcntl.h>
#include <langinfo.h>
#include <locale.h>
#include <string.h>
#include <unistd.h>

/* If a standard stream was closed, the next file opened would take its place and its output. */
static void occupy_standard_streams(void) {
    for (int fd = STDIN_FILENO; fd <= STDERR_FILENO; fd++) {
        if (fcntl(fd, F_GETFD) < 0) {
            open("/dev/null", O_RDWR);
        }
    }
}

/* All text inside the program is UTF-8, and is measured as that whatever the user's locale. Only
 * LC_CTYPE is set, which keeps numbers in JSON, CSV and records free of the locale. */
static void choose_locale(void) {
    if ((setlocale(LC_CTYPE, "") == NULL || strcmp(nl_langinfo(CODESET), "UTF-8") != 0) &&
        setlocale(LC_CTYPE, "C.UTF-8") == NULL) {
        setlocale(LC_CTYPE, "en_US.UTF-8");
    }
}

static ExitCode run_command(const Arguments *arguments, ParlorError *error) {
    static const struct {
        const char *name;
        ExitCode (*run)(const Arguments *arguments, ParlorError *error);
    } builtins[] = {
        {"", run_menu},         {"play", run_play},       {"resume", run_resume},
        {"replay", run_replay}, {"review", run_review},   {"puzzle", run_puzzle},
        {"stats", run_stats},   {"solve", run_solve},     {"arena", run_arena},
        {"probe", run_probe},   {"starter", run_starter}, {"list", run_list},
    };
    for (int i = 0; i < PL_COUNT(builtins); i++) {
        if (strcmp(builtins[i].name, arguments->command->name) == 0) {
            return builtins[i].run(arguments, error);
        }
    }
    return run_contest(arguments, error);
}

static ExitCode run_with_log(Arguments *arguments, ParlorError *error) {
    LogFile file;
    if (!log_file_open(&file, arguments->given[FLAG_LOG], error)) {
        return EXIT_FAILED;
    }
    arguments->bots.log = &file.log;
    const ExitCode code = run_command(arguments, error);
    arguments->bots.log = NULL;
    const bool whole = log_file_close(&file, code == EXIT_OK ? error : NULL);
    return code == EXIT_OK && !whole ? EXIT_FAILED : code;
}

static ExitCode run(Arguments *arguments, ParlorError *error) {
    if (arguments->help) {
        print_help(arguments->command);
    } else if (arguments->version) {
        puts("parlor " PARLOR_VERSION);
    } else if (arguments->given[FLAG_LOG] != NULL) {
        return run_with_log(arguments, error);
    } else {
        return run_command(arguments, error);
    }
    return EXIT_OK;
}

int main(int argc, char *argv[]) {
    sandbox_init_if_asked(argc, argv);
    occupy_standard_streams();
    signals_survive_writes();
    choose_locale();

    Arguments arguments;
    ParlorError error = {""};
    ExitCode code =
        arguments_parse(&arguments, argc, argv, &error) ? run(&arguments, &error) : EXIT_USAGE;
    if (code == EXIT_USAGE && error.lacks_resources) {
        code = EXIT_FAILED;
    }
    if (code != EXIT_OK) {
        console_warn(error.message);
    }
    if (code == EXIT_USAGE) {
        const char *name = arguments.command->name;
        fprintf(stderr, "Try 'parlor %s%s--help'.\n", name, name[0] != '\0' ? " " : "");
    }
    /* A reader that closed the pipe needs no more. Any other failure has lost results. */
    if ((fflush(stdout) != 0 || ferror(stdout)) && !signals_pipe_closed() && !signals_want_quit()) {
        console_warn("The output could not be written. Check that the disk has room.");
        return EXIT_FAILED;
    }
    return (int)code;
}
