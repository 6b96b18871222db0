/* The one place in the library that lists the games. */
#include "games/catalog.h"

#include "exact/exact.h"
#include "games/four/four.h"
#include "games/pig/pig.h"
#include "games/tictactoe/parts.h"
#include "games/two_dice/two_dice.h"
#include "games/ultimate/ultimate.h"
#include "players/entrant.h"

#include <parlor/tictactoe.h>

typedef struct CatalogEntry {
    const ParlorGame *game;
    const GameFeatures *features; /* optional */
} CatalogEntry;

/* Programs count on the order, so a released game keeps its place. */
static const CatalogEntry entries[] = {
    {.game = &parlor_tictactoe, .features = &pl_tictactoe_features},
    {.game = &parlor_pig, .features = &pl_pig_features},
    {.game = &pl_ultimate, .features = &pl_ultimate_features},
    {.game = &pl_four, .features = &pl_four_features},
    {.game = &pl_two_dice, .features = &pl_two_dice_features},
};

const ParlorGame *parlor_game_at(int index) {
    return index >= 0 && index < PL_COUNT(entries) ? entries[index].game : NULL;
}

Notation pl_game_names(void) {
    Notation names = {""};
    for (int i = 0; i < PL_COUNT(entries); i++) {
        pl_text_append(names.text, sizeof names.text, "%s%s", i > 0 ? ", " : "",
                       entries[i].game->name);
    }
    return names;
}

const ParlorGame *parlor_game_find(const char *name, ParlorError *error) {
    for (int i = 0; i < PL_COUNT(entries); i++) {
        if (pl_text_equal(entries[i].game->name, name)) {
            return entries[i].game;
        }
    }
    parlor_fail(error, "There is no game '%s'. Choose from: %s.", pl_excerpt(name).text,
                pl_game_names().text);
    return NULL;
}

GameFeatures pl_game_features(const ParlorGame *game) {
    GameFeatures features = {0};
    for (int i = 0; i < PL_COUNT(entries); i++) {
        if (entries[i].game == game && entries[i].features != NULL) {
            features = *entries[i].features;
        }
    }
    if (features.default_opponent == NULL) {
        features.default_opponent = pl_random_strategy.name;
    }
    if (features.exact == NULL) {
        features.exact = &pl_tree_method;
    }
    if (features.large_mistake == 0) {
        features.large_mistake = 0.2; /* much of the gap between a draw and a win or a loss */
    }
    return features;
}

const char *pl_default_opponent(const ParlorRules *rules) {
    const char *spec = pl_game_features(rules->game).default_opponent;
    ParlorRules settled = *rules;
    settled.players = PARLOR_AUTO;
    const bool refused = pl_rules_settle(&settled, NULL) && !pl_spec_supports(spec, &settled, NULL);
    return refused ? pl_random_strategy.name : spec;
}
