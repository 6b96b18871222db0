#include "game/player.h"

#include "base/support.h"
#include "game/rules.h"

#include <stdlib.h>

const ParlorStrategy pl_human = {
    .name = "human",
    .summary = "A person at the keyboard or mouse.",
    .traits = &(const PlayerTraits){.is_human = true},
};

const PlayerTraits *pl_traits(const ParlorStrategy *strategy) {
    static const PlayerTraits ordinary = {0};
    return strategy->traits != NULL ? strategy->traits : &ordinary;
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
    return true;
}

ParlorPlayer *parlor_player_with(const char *name, const ParlorStrategy *strategy,
                                 const char *argument, const ParlorPlayerSetup *setup,
                                 ParlorError *error) {
    int number = pl_traits(strategy)->level;
    ParlorPlayerSetup settled = *setup;
    if (!pl_rules_settle(&settled.rules, error) ||
        !pl_argument_parse(strategy, argument, &number, error)) {
        return NULL;
    }
    if (strategy->supports != NULL && !strategy->supports(&settled.rules, error)) {
        return NULL;
    }
    if (strategy->weigh == NULL && strategy != &pl_human) {
        parlor_fail(error, "A strategy needs a weigh function.");
        return NULL;
    }
    ParlorPlayer *player = pl_allocate(sizeof *player, error);
    if (player == NULL) {
        return NULL;
    }
    player->strategy = strategy;
    player->number = number;
    pl_text_fit(player->name, sizeof player->name, name != NULL ? name : strategy->name,
                NAME_COLUMNS);
    if (strategy->open != NULL && !strategy->open(&player->memory, &settled, argument, error)) {
        free(player);
        return NULL;
    }
    return player;
}

void parlor_player_free(ParlorPlayer *player) {
    if (player != NULL && player->strategy->close != NULL) {
        player->strategy->close(player->memory);
    }
    free(player);
}

const char *parlor_player_name(const ParlorPlayer *player) {
    return player->name;
}

bool parlor_player_is_human(const ParlorPlayer *player) {
    return player->strategy == &pl_human;
}

void parlor_player_post(ParlorPlayer *player, ParlorMove move) {
    player->posted = true;
    player->move = move;
}
