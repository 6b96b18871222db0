/* The members of parlor_tictactoe that rules.c takes from the other files. */
#ifndef PARLOR_GAMES_TICTACTOE_TICTACTOE_H
#define PARLOR_GAMES_TICTACTOE_TICTACTOE_H

#include "games/tictactoe/board.h"

#include <parlor/player.h>

extern const ParlorStrategy *const pl_board_strategies[];
extern const ParlorAdvisorMethod pl_board_advisor;
void pl_board_shortlist(struct ParlorWinSearch *search, const ParlorState *state, int plies,
                        struct ParlorShortlist *list);
ParlorMove pl_board_natural_move(const ParlorState *state, uint64_t style, uint64_t random);
void pl_board_intuition(const ParlorState *state, const ParlorTurn *turn, int level,
                        double appeal[]);

#endif
