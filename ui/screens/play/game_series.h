/* The part of the game screen that reaches beyond one game: the score, the next game and the next
 * level. */
#ifndef UI_SCREENS_PLAY_GAME_SERIES_H
#define UI_SCREENS_PLAY_GAME_SERIES_H

#include "screens/play/game.h"

/* Draws the game with its score: in the header during play, and large once the game is over. */
void game_series_draw(Screen *screen, Canvas canvas);

/* Adds the keys that lead on from a finished game. */
void game_series_keys(const GameScreen *self, Keymap *keymap);

/* Begins the next game, or says why not. */
void game_begin_next(GameScreen *self);
void game_move_up(GameScreen *self);

/* Ticks the game, and moves a series of bots alone on to its next game. */
void game_series_tick(Screen *screen);

#endif
