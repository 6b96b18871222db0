/* The dice game Pig, for 2 to 6 players. Options: goal, bust, must-hold. */
#ifndef PARLOR_PIG_H
#define PARLOR_PIG_H

#include <parlor/game.h>

#ifdef __cplusplus
extern "C" {
#endif

extern const ParlorGame parlor_pig;

/* A die's move is its face, 1 to 6. Where a player has a choice, roll is listed before hold. */
enum { PARLOR_PIG_ROLL = 0, PARLOR_PIG_HOLD = 7 };

int parlor_pig_goal(const ParlorState *state);
int parlor_pig_bust(const ParlorState *state);
int parlor_pig_players(const ParlorState *state);

/* The seat whose turn it is; the winner's once the game is over. */
int parlor_pig_mover(const ParlorState *state);
/* The points that `seat` has held; 0 for a seat not in the game. */
int parlor_pig_score(const ParlorState *state, int seat);
int parlor_pig_turn_total(const ParlorState *state);
/* The face last rolled by anyone, or 0. */
int parlor_pig_last_die(const ParlorState *state);

#ifdef __cplusplus
}
#endif

#endif
