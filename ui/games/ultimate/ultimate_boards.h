/* Draws the nine boards. A heavy frame is a board to play in, and arrows point into each board
 * where the move under the cursor would let the opponent play. */
#ifndef UI_GAMES_ULTIMATE_ULTIMATE_BOARDS_H
#define UI_GAMES_ULTIMATE_ULTIMATE_BOARDS_H

#include "games/ultimate/ultimate_layout.h"
#include "text/scene.h"

/* `cursor` is a square, as a move; negative is none. */
void ultimate_boards_draw(const Scene *scene, const UltimateLayout *layout, ParlorMove cursor);

#endif
