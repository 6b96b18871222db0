/* A position on a page, as the game draws or prints it. */
#ifndef UI_SITE_BOARD_H
#define UI_SITE_BOARD_H

#include "text/game_view.h"

/* Writes nothing for a game that is told in sentences. Fails only when memory runs out. */
bool board_write(FILE *out, const Scene *scene, ParlorError *error);

#endif
