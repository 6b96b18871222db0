/* Squares as people type them: on a large board, by coordinates as well as by number. */
#ifndef UI_GAMES_TICTACTOE_TICTACTOE_TYPING_H
#define UI_GAMES_TICTACTOE_TICTACTOE_TYPING_H

#include <parlor/game.h>

/* These are the members of GameView with the same names. */
const char *board_typing_for(const ParlorState *state);
bool board_read_move(const ParlorState *state, const char *text, ParlorMove *move,
                     ParlorError *error);
void board_refuse(const ParlorState *state, ParlorMove move, ParlorError *error);

#endif
