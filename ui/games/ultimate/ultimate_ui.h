/* Ultimate's words, display and ready-made tables. */
#ifndef UI_GAMES_ULTIMATE_ULTIMATE_UI_H
#define UI_GAMES_ULTIMATE_ULTIMATE_UI_H

#include "games/game_ui.h"

extern const GameView ultimate_words;
extern const GameDisplay ultimate_display;
extern const GameUi ultimate_ui;

void ultimate_write_diagram(FILE *out, const Scene *scene);

#endif
