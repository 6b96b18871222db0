#include "players/command.h"

#include "base/text.h"

#include <string.h>

static bool is_escape(const char *at, char quote) {
    if (at[0] != '\\' || at[1] == '\0' || quote == '\'') {
        return false;
    }
    return quote == '\0' || strchr("\"\\$`", at[1]) != NULL;
}

/* Copies one word to *out, without its quoting. Returns its end, or NULL in an open quote. */
static const char *copy_word(const char *line, char **out) {
    char quote = '\0';
    for (; *line != '\0' && (quote != '\0' || !pl_is_space(*line)); line++) {
        if (is_escape(line, quote)) {
            *(*out)++ = *++line;
        } else if (*line == quote) {
            quote = '\0';
        } else if (quote == '\0' && (*line == '"' || *line == '\'')) {
            quote = *line;
        } else {
            *(*out)++ = *line;
        }
    }
    *(*out)++ = '\0';
    return quote == '\0' ? line : NULL;
}

bool pl_command_split(BotCommand *command, const char *line, ParlorError *error) {
    if (strlen(line) >= sizeof command->text) {
        return parlor_fail(error, "A bot's command is too long: put it in a script.");
    }
    char *out = command->text;
    int count = 0;
    while (*(line = pl_skip_spaces(line)) != '\0') {
        if (count == COMMAND_MAX_WORDS) {
            return parlor_fail(error, "A bot's command can have at most %d words.", count);
        }
        command->words[count++] = out;
        line = copy_word(line, &out);
        if (line == NULL) {
            return parlor_fail(error, "A bot's command has a quote that is never closed.");
        }
    }
    command->words[count] = NULL;
    return (count > 0 && command->words[0][0] != '\0') ||
           parlor_fail(error, "exec: needs a program to run, as in exec:./bot.");
}
