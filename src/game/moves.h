/* A position given as the moves that were played from the opening, in any game without dice. */
#ifndef PARLOR_GAME_MOVES_H
#define PARLOR_GAME_MOVES_H

#include <parlor/game.h>

/* Plays a list such as "4 4 5", "[4, 4, 5]" or "1. d 2. d 3. e" on `state`. On failure `error`
 * names the move at fault. It is left as it was if the text is no list of this game's moves at all.
 */
bool pl_moves_play(const ParlorGame *game, ParlorState *state, const char *text,
                   ParlorError *error);

#endif
