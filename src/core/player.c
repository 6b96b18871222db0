#include "core/player.h"

#include <parlor/internal/rules.h>
#include <parlor/internal/support.h>
#include <parlor/internal/text.h>

#include <stdlib.h>

ParlorPlayer *parlor_player_with(const char *name, const ParlorStrategy *strategy,
                                 const char *argument, const ParlorPlayerSetup *setup,
                                 ParlorError *error) {
    int number = 0;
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
    ParlorPlayer *player = calloc(1, sizeof *player);
    if (player == NULL) {
        pl_no_memory(error);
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

ParlorPlayer *parlor_player_new(const char *name, const char *spec, const ParlorPlayerSetup *setup,
                                ParlorError *error) {
    Spec parts;
    if (!pl_spec_parse(setup->rules.game, spec, &parts, error)) {
        return NULL;
    }
    return parlor_player_with(name != NULL ? name : spec, parts.strategy, parts.argument, setup,
                              error);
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
