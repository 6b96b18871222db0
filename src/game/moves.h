/* Checks moves and reads them: one, or a list of those played from the opening. */
#ifndef PARLOR_GAME_MOVES_H
#define PARLOR_GAME_MOVES_H

#include <parlor/game.h>

/* Whether `turn`, which is that of `state`, lists `move`. */
bool pl_check_move(const ParlorGame *game, const ParlorState *state, const ParlorTurn *turn,
                   ParlorMove move, ParlorError *error);

/* Plays a list such as "4 4 5", "[4, 4, 5]" or "1. d 2. d 3. e" on `state`, in a game without dice.
 * On failure `error` names the move at fault. It is left as it was if the text is no list of this
 * game's moves at all.
 */
bool pl_moves_play(const ParlorGame *game, ParlorState *state, const char *text,
                   ParlorError *error);

#endif
