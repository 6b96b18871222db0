/* The choice between the full screen and line mode. */
#ifndef UI_CLI_FRONT_H
#define UI_CLI_FRONT_H

#include "cli/arguments.h"
#include "screens/full_screen.h"

/* Takes over the terminal if the flags allow and it can be done; NULL means line mode. When a
 * terminal is there but unfit, this says why. */
Terminal *front_open(const Arguments *arguments);

#endif
