/* The two generators. Each plays games as people might, and keeps the position that best fits what
 * the seed and the difficulty ask for. `puzzle` is left with no answers if there was none. */
#ifndef PARLOR_PUZZLES_GENERATE_H
#define PARLOR_PUZZLES_GENERATE_H

#include "puzzles/puzzle.h"

ParlorStatus pl_generate_without_dice(const PuzzleContext *context, const ParlorState *opening,
                                      uint64_t seed, int difficulty, Puzzle *puzzle);
ParlorStatus pl_generate_with_dice(const PuzzleContext *context, const ParlorState *opening,
                                   uint64_t seed, int difficulty, Puzzle *puzzle);

#endif
