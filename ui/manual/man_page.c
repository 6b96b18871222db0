/* Writes the commands, flags and games in roff, for the man page. */
#include "base/text.h"
#include "cli/syntax.h"
#include "manual/parts.h"
#include "players/entrant.h"
#include "text/catalog.h"

#include <inttypes.h>
#include <string.h>

enum {
    SYNOPSIS_WIDTH = 70, /* what is left of 80 columns between the margins */
    SOURCE_WIDTH = 72    /* mandoc warns of longer lines in the page's source */
};

/* Some formatters turn these characters into typographic ones, which a shell would not accept. */
static const char *const escapes[128] = {
    ['\\'] = "\\e",  ['-'] = "\\-",   ['\''] = "\\(aq", ['"'] = "\\(dq",
    ['`'] = "\\(ga", ['^'] = "\\(ha", ['~'] = "\\(ti",
};

/* Returns the number of bytes written. */
static int write_character(FILE *out, uint32_t character) {
    if (character >= (uint32_t)PL_COUNT(escapes)) {
        return fprintf(out, "\\[u%04" PRIX32 "]", character);
    }
    return escapes[character] != NULL ? fprintf(out, "%s", escapes[character])
                                      : fprintf(out, "%c", (int)character);
}

static void write_text(FILE *out, const char *text) {
    while (*text != '\0') {
        write_character(out, pl_utf8_next(&text));
    }
}

static void write_paragraph(FILE *out, const char *text) {
    int column = 0;
    for (text = pl_skip_spaces(text); *text != '\0'; text = pl_skip_spaces(text)) {
        if (column > 0) {
            const bool fits = column + (int)strcspn(text, " ") < SOURCE_WIDTH;
            fputc(fits ? ' ' : '\n', out);
            column = fits ? column + 1 : 0;
        }
        if (column == 0 && *text == '.') {
            column += fprintf(out, "\\&"); /* or roff would take the line for a request */
        }
        while (*text != '\0' && !pl_is_space(*text)) {
            column += write_character(out, pl_utf8_next(&text));
        }
    }
    fputs(column > 0 ? "\n" : "", out);
}

/* `value` and `help` may be NULL or empty. */
static void write_entry(FILE *out, const char *term, const char *value, const char *help) {
    fputs(".TP\n\\fB", out);
    write_text(out, term);
    if (value != NULL && value[0] != '\0') {
        fputs("\\fR \\fI", out);
        write_text(out, value);
    }
    fputs("\\fR\n", out);
    write_paragraph(out, help != NULL ? help : "");
}

void man_write_title(FILE *out) {
    fputs(".TH PARLOR 6 " VERSION_DATE " \"Parlor " PARLOR_VERSION "\" Games\n", out);
}

/* Adds `part` to a line that has reached `column`, and returns the new column. */
static int write_usage_part(FILE *out, int column, const char *part) {
    const int width = 1 + pl_text_width(part);
    if (column + width > SYNOPSIS_WIDTH) {
        column = fprintf(out, "\n   ") - 1;
    }
    fputc(' ', out);
    write_text(out, part);
    return column + width;
}

static void write_usage(FILE *out, const Command *command) {
    const Phrase name = phrase("parlor%s%s", command->name[0] != '\0' ? " " : "", command->name);
    fputs("\\fB", out);
    write_text(out, name.text);
    fputs("\\fR", out);
    int column = pl_text_width(name.text);
    if (command->operands[0] != '\0') {
        column = write_usage_part(out, column, command->operands);
    }
    if (command->takes_game) {
        column = write_usage_part(out, column, "[RULES]");
    }
    for (const FlagId *id = command->flags; *id != FLAG_NONE; id++) {
        const Flag *flag = &flags[*id];
        const Phrase part = flag->value != NULL ? phrase("[--%s %s]", flag->name, flag->value)
                                                : phrase("[--%s]", flag->name);
        column = write_usage_part(out, column, part.text);
    }
    fputc('\n', out);
}

void man_write_synopsis(FILE *out) {
    for (const Command *command = commands; command->name != NULL; command++) {
        write_usage(out, command);
    }
}

void man_write_commands(FILE *out) {
    for (const Command *command = commands + 1; command->name != NULL; command++) {
        write_entry(out, command->name, command->operands, command->summary);
    }
}

static void write_game(FILE *out, const ParlorGame *game) {
    fputs(".SS ", out);
    write_text(out, game->name);
    fputc('\n', out);
    write_paragraph(out, game->rules != NULL ? game->rules : game->summary);
    fprintf(out, "For %d", game->min_players);
    if (game->max_players > game->min_players) {
        fprintf(out, " to %d", game->max_players);
    }
    fputs(" players.\n", out);
    RuleFlag rule;
    for (int i = 0; rule_flag_at(game, i, &rule); i++) {
        write_entry(out, phrase("--%s", rule.name).text, rule.value.text, rule.help);
    }
    fputs(".PP\nPlayers:\n", out);
    const ParlorStrategy *strategy = NULL;
    for (int i = 0; (strategy = pl_strategy_at(game, i)) != NULL; i++) {
        write_entry(out, words_spec_pattern(strategy).text, NULL, strategy->summary);
    }
}

void man_write_games(FILE *out) {
    for (int i = 0; parlor_game_at(i) != NULL; i++) {
        write_game(out, parlor_game_at(i));
    }
}

void man_write_flags(FILE *out) {
    for (int i = 0; i < FLAG_COUNT; i++) {
        write_entry(out, phrase("--%s", flags[i].name).text, flags[i].value, flags[i].help);
    }
}

void man_write_examples(FILE *out) {
    for (const Command *command = commands + 1; command->name != NULL; command++) {
        fputs("\\&", out);
        write_text(out, command->example);
        fputc('\n', out);
    }
}
