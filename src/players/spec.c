/* From the text of a spec to a player. */
#include "base/random.h"
#include "players/entrant.h"
#include "players/level.h"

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
    for (int level = LEVEL_BEGINNER; game->advisor != NULL && level <= LEVEL_EXPERT; level++) {
        if (index-- == 0) {
            return pl_level_strategy(level);
        }
    }
    return index == 0 ? &pl_outside_bot : NULL;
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

bool pl_spec_supports(const char *spec, const ParlorRules *rules, ParlorError *error) {
    Spec parts;
    if (!pl_spec_parse(rules->game, spec, &parts, error)) {
        return false;
    }
    ParlorError reason;
    return parts.strategy->supports == NULL || parts.strategy->supports(rules, &reason) ||
           parlor_fail(error, "'%s' cannot play under these rules. %s", parts.strategy->name,
                       reason.message);
}

ParlorPlayer *parlor_player_new(const char *name, const char *spec, const ParlorPlayerSetup *setup,
                                ParlorError *error) {
    Spec parts;
    if (!pl_spec_parse(setup->rules.game, spec, &parts, error)) {
        return NULL;
    }
    return parlor_player_with(name != NULL ? name : spec, parts.strategy, parts.argument, setup,
                              error);
}

const char *pl_secret_choose(const char *const secrets[], uint64_t seed) {
    enum { SECRET_STREAM = 100 }; /* past those that a match takes from the same seed */
    uint32_t count = 1;
    while (secrets[count] != NULL) {
        count++;
    }
    return secrets[pl_random_below(pl_random(seed, SECRET_STREAM), count)];
}
