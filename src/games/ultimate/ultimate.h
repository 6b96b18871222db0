/* Ultimate tic-tac-toe, and the parts that rules.c gathers into it. */
#ifndef PARLOR_GAMES_ULTIMATE_ULTIMATE_H
#define PARLOR_GAMES_ULTIMATE_ULTIMATE_H

#include "game/rules.h"
#include "players/level.h"
#include "position.h" /* by its short name, as the program reads this header too */

extern const ParlorGame pl_ultimate;

extern const Intuition pl_ultimate_intuition;
extern const ParlorAdvisorMethod pl_ultimate_advisor;

extern const PuzzleMethod pl_ultimate_puzzles;

#endif
