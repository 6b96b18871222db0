/* What the catalogue knows of a game beyond its rules. */
#ifndef PARLOR_GAMES_CATALOG_H
#define PARLOR_GAMES_CATALOG_H

#include "game/rules.h"

/* The game's own exact method, or else the one that walks any game's tree. */
const ExactMethod *pl_exact_method(const ParlorGame *game);

/* The game's default opponent if it supports these rules, and otherwise `random`. */
const char *pl_default_opponent(const ParlorRules *rules);

/* "tictactoe, pig" */
Notation pl_game_names(void);

#endif
