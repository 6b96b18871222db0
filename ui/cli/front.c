#include "cli/front.h"

#include "plain/console.h"
#include "text/layout.h"

#include <unistd.h>

Terminal *front_open(const Arguments *arguments) {
    if (arguments->given[FLAG_PLAIN] != NULL || arguments->given[FLAG_JSON] != NULL ||
        !isatty(STDIN_FILENO) || !isatty(STDOUT_FILENO)) {
        return NULL;
    }
    ParlorError reason;
    Terminal *terminal = terminal_open(&reason);
    if (terminal == NULL) {
        console_warn(phrase("%s Using line mode.", reason.message).text);
    }
    return terminal;
}
