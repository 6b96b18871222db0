/* What the program knows about a built-in game beyond its rules. */
#ifndef PARLOR_INTERNAL_CATALOG_H
#define PARLOR_INTERNAL_CATALOG_H

#include <parlor/game.h>

/* The name of a strategy that plays as one of its game's secrets. */
#define MYSTERY_SPEC "mystery"

typedef struct ExactMethod ExactMethod;

typedef struct CatalogEntry {
    const ParlorGame *game;
    const char *default_opponent; /* the spec of a fair opponent for a newcomer */
    const ExactMethod *exact;     /* ranks and probes its strategies without sampling */
    const char *const *secrets;   /* what its `mystery` may be, ending with NULL; or NULL */
} CatalogEntry;

/* The entry of `game`. One that is not listed gets defaults that suit any game. */
CatalogEntry pl_catalog_entry(const ParlorGame *game);

/* The one of `secrets` that `seed` picks. */
const char *pl_secret_choose(const char *const secrets[], uint64_t seed);

#endif
