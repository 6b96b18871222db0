/* The one place in the library that lists the games. */
#include <parlor/internal/catalog.h>

#include "arena/exact.h"
#include "games/pig/pig.h"

#include <parlor/internal/random.h>
#include <parlor/internal/text.h>
#include <parlor/tictactoe.h>

static const CatalogEntry entries[] = {
    {.game = &parlor_tictactoe, .default_opponent = "rules", .exact = &pl_tree_method},
    {.game = &parlor_pig,
     .default_opponent = "hold:20",
     .exact = &pl_pig_exact_method,
     .secrets = pl_pig_secrets},
};

const ParlorGame *parlor_game_at(int index) {
    return index >= 0 && index < PL_COUNT(entries) ? entries[index].game : NULL;
}

const ParlorGame *parlor_game_find(const char *name, ParlorError *error) {
    char names[PARLOR_TEXT_SIZE] = "";
    for (int i = 0; i < PL_COUNT(entries); i++) {
        if (pl_text_equal(entries[i].game->name, name)) {
            return entries[i].game;
        }
        pl_text_append(names, sizeof names, "%s%s", i > 0 ? ", " : "", entries[i].game->name);
    }
    parlor_fail(error, "There is no game '%s'. Choose from: %s.", pl_excerpt(name).text, names);
    return NULL;
}

CatalogEntry pl_catalog_entry(const ParlorGame *game) {
    for (int i = 0; i < PL_COUNT(entries); i++) {
        if (entries[i].game == game) {
            return entries[i];
        }
    }
    return (CatalogEntry){.game = game, .default_opponent = "random", .exact = &pl_tree_method};
}

const char *pl_secret_choose(const char *const secrets[], uint64_t seed) {
    enum { SECRET_STREAM = 100 }; /* past those that a match takes from the same seed */
    uint32_t count = 1;
    while (secrets[count] != NULL) {
        count++;
    }
    return secrets[pl_random_below(pl_random(seed, SECRET_STREAM), count)];
}
