/* Seeded positions of Four in a Row. */
#ifndef TESTS_SUPPORT_FOUR_SAMPLES_H
#define TESTS_SUPPORT_FOUR_SAMPLES_H

#include "games/four/four.h"

/* A position after `discs` random moves, none of which let the other side win at once. The board
 * must have room for one more. */
FourPosition four_sample(int width, int height, int discs, uint64_t seed);

ParlorState four_state(const FourPosition *position);
ParlorRules four_rules(const FourPosition *position);

#endif
