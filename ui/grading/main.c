/* `parlor-contest`, which `parlor` starts to grade a class. */
#include "cli/program.h"
#include "grading/command.h"
#include "grading/form.h"
#include "grading/sandbox_init.h"
#include "screens/full_screen.h"
#include "screens/handover.h"

#include <string.h>

static ExitCode run_command(const Arguments *arguments, ParlorError *error) {
    if (strcmp(arguments->command->name, "contest") == 0) {
        return run_contest(arguments, error);
    }
    parlor_fail(error, "This is only the part of Parlor that grades. Run 'parlor' itself.");
    return EXIT_USAGE;
}

int main(int argc, char *argv[]) {
    sandbox_init_if_asked(argc, argv);
    program_begin();
    const int socket = handover_socket(argc, argv);
    if (socket < 0) {
        return program_run(argc, argv, run_command);
    }
    ParlorError error = {""};
    const bool served = full_screen_serve(socket, contest_form_screen, &error);
    return program_end(served ? EXIT_OK : EXIT_FAILED, &error);
}
