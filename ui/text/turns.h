/* A game's history, read back as turns: runs of steps by one seat. */
#ifndef UI_TEXT_TURNS_H
#define UI_TEXT_TURNS_H

#include "text/game_view.h"

/* The first step of the turn whose last step is just before `end`, which is above zero. */
size_t scene_turn_start(const Scene *scene, size_t end);

/* What was done in that turn. */
Phrase turn_in_words(const Scene *scene, size_t end);

#endif
