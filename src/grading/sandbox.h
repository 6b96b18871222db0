/* Scripts that run a submission's commands under bubblewrap. */
#ifndef PARLOR_GRADING_SANDBOX_H
#define PARLOR_GRADING_SANDBOX_H

#include "grading/recipe.h"
#include "grading/sandbox_init.h"

enum { PRIVATE_FOLDERS = 4 };

typedef struct Sandbox {
    bool is_off;
    Path bubblewrap;
    Path program; /* parlor-contest, which is the first process inside */
    Path work;    /* absolute */
    /* The submissions, the results, the home folder and the working folder; "" if unknown. */
    Path private_folders[PRIVATE_FOLDERS];
} Sandbox;

/* Makes the work folder, and checks that the sandbox works on this machine. */
bool sandbox_open(Sandbox *sandbox, const IntakeSetup *setup, Toolbox *toolbox, ParlorError *error);

/* Checks that the recipe's tools start inside it. Each is tried only once. */
bool sandbox_check_tools(const Sandbox *sandbox, const Recipe *recipe, ParlorError *error);

/* Writes the script `folder`/build or `folder`/run, which works on `folder`/files. `command` is set
 * to the command that starts it. */
bool sandbox_write_script(const Sandbox *sandbox, const Recipe *recipe, SandboxPurpose purpose,
                          const char *folder, ShellText *command, ParlorError *error);

#endif
