/* Fast games to the end, for the tree search. */
#ifndef PARLOR_GAMES_ULTIMATE_PLAY_OUT_H
#define PARLOR_GAMES_ULTIMATE_PLAY_OUT_H

#include "games/ultimate/position.h"

/* Plays at random from `start`, which is not over. But a player takes a move that wins the game,
 * avoids sending the other to one, and otherwise wins the board if it can. Returns the winner, and
 * adds the moves made to `moves`. */
int pl_ultimate_play_out(const UltimatePosition *start, uint64_t seed, int *moves);

#endif
