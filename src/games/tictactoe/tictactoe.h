/* The parts that rules.c gathers into the game. */
#ifndef PARLOR_GAMES_TICTACTOE_TICTACTOE_H
#define PARLOR_GAMES_TICTACTOE_TICTACTOE_H

#include "game/rules.h"
#include "games/tictactoe/board.h"
#include "players/level.h"

#include <parlor/player.h>

extern const ParlorStrategy *const pl_board_strategies[];
extern const ParlorAdvisorMethod pl_board_advisor;
extern const PuzzleMethod pl_board_puzzles;
extern const Intuition pl_board_intuition;

#endif
