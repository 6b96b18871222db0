/* Writes the words that bash, zsh and fish offer, each quoted as that shell needs. */
#include "base/text.h"
#include "cli/syntax.h"
#include "game/rules.h"
#include "manual/parts.h"
#include "players/entrant.h"
#include "text/layout.h"

#include <limits.h>
#include <string.h>

enum { MAX_NUMBERS_OFFERED = 12 };

typedef enum Shell { SHELL_BASH, SHELL_ZSH, SHELL_FISH } Shell;

typedef struct ShellScript {
    FILE *out;
    Shell shell;
} ShellScript;

static const char *const kinds[] = {
    [COMPLETE_NOTHING] = "nothing", [COMPLETE_FILE] = "file",     [COMPLETE_FOLDER] = "folder",
    [COMPLETE_GAME] = "game",       [COMPLETE_PLAYER] = "player",
};

/* Writes `text` as one line in single quotes. The shell will read it with a backslash before each
 * character that is in `special`. */
static void write_quoted(const ShellScript *script, const char *text, const char *special) {
    const bool is_fish = script->shell == SHELL_FISH;
    fputc('\'', script->out);
    for (; *text != '\0'; text++) {
        if (strchr(special, *text) != NULL || (is_fish && strchr("\\'", *text) != NULL)) {
            fputc('\\', script->out);
        }
        if (*text == '\'' && !is_fish) {
            fputs("'\\''", script->out);
        } else {
            fputc(pl_is_space(*text) ? ' ' : *text, script->out);
        }
    }
    fputc('\'', script->out);
}

static void begin_list(const ShellScript *script, const char *key) {
    const bool is_fish = script->shell == SHELL_FISH;
    fputs(is_fish ? "        case " : "    ", script->out);
    write_quoted(script, key, "");
    fputs(is_fish ? "\n            set list" : ") list=(", script->out);
}

static void end_list(const ShellScript *script) {
    fputs(script->shell == SHELL_FISH ? "\n" : " ) ;;\n", script->out);
}

/* `help` may be NULL. Bash has no place to show it. */
static void add_word(const ShellScript *script, const char *word, const char *help) {
    const bool is_zsh = script->shell == SHELL_ZSH;
    const bool described = help != NULL && script->shell != SHELL_BASH;
    const char *new_line = is_zsh ? "\n        " : " \\\n                ";
    fputs(described ? new_line : " ", script->out);
    write_quoted(script, word, is_zsh ? ":\\" : "");
    if (described) {
        fputs(is_zsh ? ":" : "\\t", script->out);
        write_quoted(script, help, is_zsh ? "\\" : "");
    }
}

static void write_value_kind(const ShellScript *script, const char *flag, const char *kind) {
    begin_list(script, phrase("value --%s", flag).text);
    add_word(script, kind, NULL);
    end_list(script);
}

static void write_command(const ShellScript *script, const Command *command) {
    begin_list(script, phrase("flags %s", command->name).text);
    for (const FlagId *id = command->flags; *id != FLAG_NONE; id++) {
        add_word(script, phrase("--%s", flags[*id].name).text, flags[*id].help);
    }
    add_word(script, "--help", "Show help.");
    add_word(script, "--version", "Show the version.");
    end_list(script);

    begin_list(script, phrase("operands %s", command->name).text);
    if (command->takes_game) {
        add_word(script, kinds[COMPLETE_GAME], NULL);
    }
    const bool repeats = command->max_operands == INT_MAX;
    for (int i = 0; i < (repeats ? 1 : command->max_operands); i++) {
        add_word(script, kinds[command->completion], NULL);
    }
    if (repeats) {
        add_word(script, "...", NULL);
    }
    end_list(script);
}

/* Games may share the name of an option, and a key must appear only once. */
static bool is_first_to_take_value(const ParlorGame *game, const char *name) {
    for (int i = 0; parlor_game_at(i) != game; i++) {
        const int option = pl_option_find(parlor_game_at(i), name);
        if (option >= 0 && !parlor_game_at(i)->options[option].is_switch) {
            return false;
        }
    }
    return true;
}

static void write_choices(const ShellScript *script, const ParlorGame *game,
                          const ParlorOption *option) {
    if (is_first_to_take_value(game, option->name)) {
        write_value_kind(script, option->name, "choice");
    }
    if (option->values != NULL || option->max - option->min < MAX_NUMBERS_OFFERED) {
        begin_list(script, phrase("choices %s --%s", game->name, option->name).text);
        for (int value = option->min; value <= option->max; value++) {
            add_word(script, pl_option_text(option, value).text, NULL);
        }
        end_list(script);
    }
}

static void write_game(const ShellScript *script, const ParlorGame *game) {
    begin_list(script, phrase("rules %s", game->name).text);
    RuleFlag rule;
    for (int i = 0; rule_flag_at(game, i, &rule); i++) {
        add_word(script, phrase("--%s", rule.name).text, rule.help);
    }
    end_list(script);

    begin_list(script, phrase("players %s", game->name).text);
    const ParlorStrategy *strategy = NULL;
    for (int i = 0; (strategy = pl_strategy_at(game, i)) != NULL; i++) {
        add_word(script, phrase("%s%s", strategy->name, strategy->argument != NULL ? ":" : "").text,
                 strategy->summary);
    }
    end_list(script);

    for (int i = 0; i < pl_option_count(game); i++) {
        if (!game->options[i].is_switch) {
            write_choices(script, game, &game->options[i]);
        }
    }
}

static void write_lists(const ShellScript *script) {
    begin_list(script, "commands");
    for (const Command *command = commands + 1; command->name != NULL; command++) {
        add_word(script, command->name, command->summary);
    }
    end_list(script);
    begin_list(script, "games");
    for (int i = 0; parlor_game_at(i) != NULL; i++) {
        add_word(script, parlor_game_at(i)->name, parlor_game_at(i)->summary);
    }
    end_list(script);

    for (const Command *command = commands; command->name != NULL; command++) {
        write_command(script, command);
    }
    for (int i = 0; i < FLAG_COUNT; i++) {
        if (flags[i].value != NULL) {
            write_value_kind(script, flags[i].name, kinds[flags[i].completion]);
        }
    }
    for (int i = 0; parlor_game_at(i) != NULL; i++) {
        write_game(script, parlor_game_at(i));
    }
}

void completions_write_bash(FILE *out) {
    write_lists(&(ShellScript){out, SHELL_BASH});
}

void completions_write_zsh(FILE *out) {
    write_lists(&(ShellScript){out, SHELL_ZSH});
}

void completions_write_fish(FILE *out) {
    write_lists(&(ShellScript){out, SHELL_FISH});
}
