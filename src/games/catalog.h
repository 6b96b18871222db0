/* What the catalogue knows of a game beyond its rules. */
#ifndef PARLOR_GAMES_CATALOG_H
#define PARLOR_GAMES_CATALOG_H

#include "game/features.h"
#include "game/rules.h"

/* The features of any game, listed or not, with the defaults filled in. */
GameFeatures pl_game_features(const ParlorGame *game);

/* The game's default opponent if it supports these rules, and otherwise `random`. */
const char *pl_default_opponent(const ParlorRules *rules);

/* "tictactoe, pig" */
Notation pl_game_names(void);

#endif
