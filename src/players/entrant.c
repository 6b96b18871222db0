#include <parlor/internal/entrant.h>

#include <parlor/internal/text.h>

#include <stdio.h>
#include <string.h>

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
    entrant->traits = pl_traits(parts.strategy);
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

/* A command may hold any number of '=' signs. */
static bool starts_with_command(const char *text) {
    return pl_text_after(text, "exec:") != NULL;
}

/* The '=' that ends the name in `text`, or NULL if it has no name. */
static const char *name_end(const char *text) {
    if (starts_with_command(text)) {
        return NULL;
    }
    for (const char *sign = strchr(text, '='); sign != NULL; sign = strchr(sign + 1, '=')) {
        if (starts_with_command(sign + 1)) {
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
    return entrant->traits->is_human;
}

const char *pl_entrant_argument(const Entrant *entrant) {
    const char *colon = strchr(entrant->spec, ':');
    return colon != NULL ? colon + 1 : "";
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
