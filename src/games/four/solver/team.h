/* Several threads on one question. All start at the root and share the table. A thread puts off a
 * move that another is searching, unless it is the likeliest (after Weill's ABDADA, 1996). */
#ifndef PARLOR_GAMES_FOUR_SOLVER_TEAM_H
#define PARLOR_GAMES_FOUR_SOLVER_TEAM_H

#include "games/four/solver/search.h"

enum { FOUR_FEWEST_SHARED_EMPTIES = 19 }; /* smaller searches are not worth sharing out */

/* Does the work of pl_four_search() on up to `threads` threads. Only the calling thread calls the
 * leader's `pause`, and the leader ends with the nodes of all. */
int pl_four_search_as_team(FourSearch *leader, const FourNode *root, int goal, int threads);

/* Searches the listed moves of `node`, as a member of a team. */
void pl_four_share_moves(FourSearch *search, const FourNode *node, int goal,
                         FourCandidates *candidates);

#endif
