/* Seeded positions of Ultimate tic-tac-toe. */
#ifndef TESTS_SUPPORT_ULTIMATE_SAMPLES_H
#define TESTS_SUPPORT_ULTIMATE_SAMPLES_H

#include <parlor/game.h>

/* The first position of a random game with at most `open` open squares that is not over. It takes
 * more games from the same seed until one gets so far. `rules` is set to match. */
ParlorState ultimate_sample(int tiebreak, int open, uint64_t seed, ParlorRules *rules);

#endif
