/* Compilers and interpreters: where each one really is, and what it needs to see. */
#ifndef PARLOR_GRADING_TOOL_H
#define PARLOR_GRADING_TOOL_H

#include "store/file.h"

enum { MOST_TOOLS = 32, TOOL_FOLDERS = 3 };

typedef struct Tool {
    char name[64];
    Path program;               /* absolute, and past any version manager's shim */
    Path folders[TOOL_FOLDERS]; /* where it is installed; some may be "" */
    const char *version_flag;   /* makes it start and succeed; NULL if none is known */
    bool is_checked;            /* it has been seen to start in the sandbox */
} Tool;

/* Remembers tools, so that each is looked for once. Start with all zero. */
typedef struct Toolbox {
    Tool tools[MOST_TOOLS];
    int count;
} Toolbox;

/* Looks on the PATH. This may run the tool, so `name` must never be a student's own choice.
 * Returns NULL if it is not installed. */
Tool *toolbox_find(Toolbox *toolbox, const char *name, ParlorError *error);

#endif
