/* Estimates the moves of a position that is too hard to prove. */
#ifndef PARLOR_GAMES_FOUR_SOLVER_ESTIMATE_H
#define PARLOR_GAMES_FOUR_SOLVER_ESTIMATE_H

#include <parlor/advisor.h>

/* Fills `advice` by the tree search, with `share` of its usual effort. */
ParlorStatus pl_four_estimate(const ParlorState *state, double share, const ParlorWatch *watch,
                              ParlorAdvice *advice, ParlorError *error);

#endif
