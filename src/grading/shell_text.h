/* Commands for sh, put together so that no name can be taken for code. */
#ifndef PARLOR_GRADING_SHELL_TEXT_H
#define PARLOR_GRADING_SHELL_TEXT_H

#include <parlor/base.h>

enum { SHELL_TEXT_SIZE = 32768 };

/* Start with all zero. */
typedef struct ShellText {
    char text[SHELL_TEXT_SIZE];
} ShellText;

/* Adds code as it is. */
void shell_add(ShellText *shell, const char *code);
/* Adds one word in quotes, after a space and `prefix`, which is code. */
void shell_add_word(ShellText *shell, const char *prefix, const char *word);

/* Whether something did not fit. Such a text must not be run. */
bool shell_is_full(const ShellText *shell);

#endif
