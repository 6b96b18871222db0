#include <parlor/internal/entrant.h>

#include "players/command.h"

#include <parlor/internal/text.h>

#include <stdio.h>
#include <string.h>

const ParlorStrategy *pl_strategy_at(const ParlorGame *game, int index) {
    if (index < 2) {
        return index == 0 ? &pl_human : &pl_random_strategy;
    }
    index -= 2;
    for (const ParlorStrategy *const *own = game->strategies; own != NULL && *own != NULL; own++) {
        if (index-- == 0) {
            return *own;
        }
    }
    if (game->advisor != NULL && index-- == 0) {
        return &pl_expert;
    }
    return index == 0 ? &pl_outside_bot : NULL;
}

bool pl_argument_parse(const ParlorStrategy *strategy, const char *argument, int *number,
                       ParlorError *error) {
    if (strategy->argument == NULL) {
        return argument == NULL ||
               parlor_fail(error, "'%s' takes nothing after its name.", strategy->name);
    }
    if (strategy->max > 0) {
        return (argument != NULL && pl_parse_int(argument, strategy->min, strategy->max, number)) ||
               parlor_fail(error, "%s:%s needs a whole number from %d to %d, such as %s:%d.",
                           strategy->name, strategy->argument, strategy->min, strategy->max,
                           strategy->name, strategy->sample);
    }
    if (argument == NULL || *pl_skip_spaces(argument) == '\0') {
        return parlor_fail(error, "%s: needs its %s after the colon.", strategy->name,
                           strategy->argument);
    }
    BotCommand command;
    return strategy != &pl_outside_bot || pl_command_split(&command, argument, error);
}

const char *pl_spec_command(const char *spec) {
    return pl_text_after(spec, "exec:");
}

bool pl_spec_parse(const ParlorGame *game, const char *text, Spec *spec, ParlorError *error) {
    const ParlorStrategy *strategy = NULL;
    for (int i = 0; (strategy = pl_strategy_at(game, i)) != NULL; i++) {
        const char *rest = pl_text_after(text, strategy->name);
        if (rest != NULL && (*rest == '\0' || *rest == ':')) {
            *spec = (Spec){.strategy = strategy, .argument = *rest == ':' ? rest + 1 : NULL};
            return pl_argument_parse(strategy, spec->argument, &spec->number, error);
        }
    }
    char choices[512] = "";
    for (int i = 0; (strategy = pl_strategy_at(game, i)) != NULL; i++) {
        pl_text_append(choices, sizeof choices, "%s%s", i > 0 ? ", " : "", strategy->name);
        if (strategy->argument != NULL) {
            pl_text_append(choices, sizeof choices, ":%s", strategy->argument);
        }
    }
    parlor_fail(error, "%s has no player '%s'. Choose from: %s.%s", game->title,
                pl_excerpt(text).text, choices,
                strpbrk(text, "./") != NULL ? " A program is given like 'exec:python3 bot.py'."
                                            : "");
    return false;
}

bool pl_name_check(const char *name, ParlorError *error) {
    if (!pl_text_printable(name)) {
        return parlor_fail(error, "A name must be printable UTF-8, with no control characters.");
    }
    if (pl_text_width(pl_skip_spaces(name)) == 0) {
        return parlor_fail(error, "A name cannot be empty.");
    }
    if (strlen(name) >= NAME_SIZE || pl_text_width(name) > NAME_COLUMNS) {
        return parlor_fail(error, "The name '%s' is too long: use at most %d columns.",
                           pl_excerpt(name).text, NAME_COLUMNS);
    }
    return true;
}

bool pl_entrant_set(Entrant *entrant, const ParlorGame *game, const char *name, const char *spec,
                    ParlorError *error) {
    if (strlen(spec) + 1 > sizeof entrant->spec) {
        return parlor_fail(error, "A player's spec can be at most %d bytes long.", SPEC_SIZE - 1);
    }
    Spec parts;
    if (!pl_spec_parse(game, spec, &parts, error) ||
        (name != NULL && !pl_name_check(name, error))) {
        return false;
    }
    /* One spelling, so that HOLD:020 and hold:20 are the same player in the statistics. */
    snprintf(entrant->spec, sizeof entrant->spec, "%s", parts.strategy->name);
    if (parts.strategy->max > 0) {
        pl_text_append(entrant->spec, sizeof entrant->spec, ":%d", parts.number);
    } else if (parts.argument != NULL) {
        pl_text_append(entrant->spec, sizeof entrant->spec, ":%s", parts.argument);
    }
    pl_text_fit(entrant->name, sizeof entrant->name, name != NULL ? name : entrant->spec,
                NAME_COLUMNS);
    return true;
}

/* The '=' that ends the name in `text`, or NULL if it has no name. */
static const char *name_end(const char *text) {
    if (pl_spec_command(text) != NULL) {
        return NULL;
    }
    for (const char *sign = strchr(text, '='); sign != NULL; sign = strchr(sign + 1, '=')) {
        if (pl_spec_command(sign + 1) != NULL) {
            return sign;
        }
    }
    return strrchr(text, '=');
}

bool pl_entrant_parse(Entrant *entrant, const ParlorGame *game, const char *text,
                      ParlorError *error) {
    const char *sign = name_end(text);
    if (sign == NULL) {
        return pl_entrant_set(entrant, game, NULL, text, error);
    }
    char name[2 * NAME_SIZE]; /* longer than any valid name, so a cut one is still refused */
    snprintf(name, sizeof name, "%.*s", (int)(sign - text), text);
    return pl_entrant_set(entrant, game, name, sign + 1, error);
}

bool pl_entrant_is_human(const Entrant *entrant) {
    return strcmp(entrant->spec, pl_human.name) == 0;
}

static bool is_taken(const Entrant entrants[], int count, const char *name) {
    for (int i = 0; i < count; i++) {
        if (strcmp(entrants[i].name, name) == 0) {
            return true;
        }
    }
    return false;
}

void pl_entrants_number(Entrant entrants[], int count) {
    for (int i = 1; i < count; i++) {
        if (!is_taken(entrants, i, entrants[i].name)) {
            continue;
        }
        char name[NAME_SIZE];
        int number = 2;
        do {
            char suffix[16];
            const int length = snprintf(suffix, sizeof suffix, " %d", number++);
            pl_text_fit(name, sizeof name - sizeof suffix, entrants[i].name, NAME_COLUMNS - length);
            pl_text_append(name, sizeof name, "%s", suffix);
        } while (is_taken(entrants, count, name));
        memcpy(entrants[i].name, name, strlen(name) + 1);
    }
}
