/* Ultimate tic-tac-toe, and the parts that rules.c gathers into it. */
#ifndef PARLOR_GAMES_ULTIMATE_ULTIMATE_H
#define PARLOR_GAMES_ULTIMATE_ULTIMATE_H

#include "game/rules.h"
#include "players/level.h"
#include "position.h" /* by its short name, as the program reads this header too */

extern const ParlorGame pl_ultimate;

/* Sets all of `position` but its tiebreak. */
bool pl_ultimate_read_position(UltimatePosition *position, const char *text, ParlorError *error);
void pl_ultimate_write_position(const ParlorState *state, char text[PARLOR_TEXT_SIZE]);
void pl_ultimate_write_move(ParlorMove move, char text[PARLOR_TEXT_SIZE]);
bool pl_ultimate_read_move(const ParlorState *state, const char *text, ParlorMove *move,
                           ParlorError *error);

extern const Intuition pl_ultimate_intuition;
extern const ParlorAdvisorMethod pl_ultimate_advisor;

extern const PuzzleMethod pl_ultimate_puzzles;

#endif
