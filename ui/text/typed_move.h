/* Moves as people type them in line mode. */
#ifndef UI_TEXT_TYPED_MOVE_H
#define UI_TEXT_TYPED_MOVE_H

#include "text/game_view.h"

/* How to give a move, to follow "Type". */
const char *words_typing(const Scene *scene);

/* Fails, and says why, unless `text` is a legal move in the scene. */
bool words_read_move(const Scene *scene, const char *text, ParlorMove *move, ParlorError *error);

#endif
