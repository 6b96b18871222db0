/* The commands that build and run one submission. */
#ifndef PARLOR_GRADING_RECIPE_H
#define PARLOR_GRADING_RECIPE_H

#include "grading/file_set.h"
#include "grading/job.h"
#include "grading/submission.h"
#include "grading/tool.h"

typedef struct Recipe {
    const char *language;
    ShellText build; /* "" if there is nothing to build */
    ShellText run;
    Path students_file; /* the commands get this as $SUBMISSION */
    Tool *tools[MOST_TOOLS];
    int tool_count;
} Recipe;

IntakeOutcome recipe_choose(Recipe *recipe, const FileSet *files, const IntakeSetup *setup,
                            Toolbox *toolbox, ParlorError *error);

#endif
