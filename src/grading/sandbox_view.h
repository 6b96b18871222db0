/* Which of the machine's files can be seen in the sandbox. */
#ifndef PARLOR_GRADING_SANDBOX_VIEW_H
#define PARLOR_GRADING_SANDBOX_VIEW_H

#include "grading/sandbox.h"

/* Adds bubblewrap's flags that show the system's programs and the recipe's tools, read-only. */
void sandbox_add_view(const Sandbox *sandbox, const Recipe *recipe, ShellText *script);

/* Whether `path` is `folder` or anywhere under it, going by their text. "" holds nothing. */
bool path_is_within(const char *path, const char *folder);

#endif
