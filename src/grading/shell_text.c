#include "grading/shell_text.h"

#include "base/text.h"

#include <string.h>

void shell_add(ShellText *shell, const char *code) {
    pl_text_append(shell->text, sizeof shell->text, "%s", code);
}

void shell_add_word(ShellText *shell, const char *prefix, const char *word) {
    pl_text_append(shell->text, sizeof shell->text, " %s'", prefix);
    for (const char *quote = NULL; (quote = strchr(word, '\'')) != NULL; word = quote + 1) {
        pl_text_append(shell->text, sizeof shell->text, "%.*s'\\''", (int)(quote - word), word);
    }
    pl_text_append(shell->text, sizeof shell->text, "%s'", word);
}

bool shell_is_full(const ShellText *shell) {
    return strlen(shell->text) == sizeof shell->text - 1;
}
