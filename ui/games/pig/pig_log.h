/* The log of a game of Pig's finished turns. */
#ifndef UI_GAMES_PIG_PIG_LOG_H
#define UI_GAMES_PIG_PIG_LOG_H

#include "games/pig/pig_turns.h"
#include "terminal/canvas.h"

/* The latest first. Before the first move it shows the rules instead, if they fit. */
void pig_draw_log(const Scene *scene, const PigTurn *latest, Canvas canvas);

#endif
