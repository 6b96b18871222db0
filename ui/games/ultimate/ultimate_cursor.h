/* A cursor on the 81 squares, which follows arrows, clicks and two typed digits. */
#ifndef UI_GAMES_ULTIMATE_ULTIMATE_CURSOR_H
#define UI_GAMES_ULTIMATE_ULTIMATE_CURSOR_H

#include "terminal/keymap.h"
#include "widgets/cursor.h"

#include "src/games/ultimate/position.h"

/* The square under the cursor, as a move. Unless `roams`, it keeps to the board to play in. */
ParlorMove ultimate_cursor_square(const Cursor *cursor, const UltimatePosition *position,
                                  bool roams);

/* Moves the cursor, and sets `square` to the one that is meant, which may be in another board.
 * Returns whether the input also chooses it. */
bool ultimate_cursor_follow(Cursor *cursor, const UltimatePosition *position, bool roams,
                            Input input, ParlorMove *square);

#endif
