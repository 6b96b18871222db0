/* Draws the rack: its discs, the one that is held or falling, and the coach's marks. */
#ifndef UI_GAMES_FOUR_FOUR_RACK_H
#define UI_GAMES_FOUR_FOUR_RACK_H

#include "games/four/four_layout.h"
#include "text/scene.h"

/* `cursor` is a column, or negative for none. A click on a column means REQUEST_PICK. */
void four_rack_draw(const Scene *scene, const FourRack *rack, int cursor);

#endif
