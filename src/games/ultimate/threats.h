/* How near a side is to winning a board, or the game, wherever it is sent. */
#ifndef PARLOR_GAMES_ULTIMATE_THREATS_H
#define PARLOR_GAMES_ULTIMATE_THREATS_H

#include "game/rules.h"
#include "position.h" /* by its short name, as the program reads this header too */

/* The squares with which `seat` would win `board`, which must be open. */
static inline NineSet ultimate_winning_squares(const UltimatePosition *position, int seat,
                                               int board) {
    return pl_nine_completions[position->marks[seat][board]] & ultimate_empty(position, board);
}

/* The open boards that `seat` could win with one mark. */
NineSet pl_ultimate_boards_threatened(const UltimatePosition *position, int seat);
/* Those of them that would give it a line of boards. */
NineSet pl_ultimate_deciding_boards(const UltimatePosition *position, int seat);

/* The game's `distant_threats`. */
int pl_ultimate_distant_threats(const ParlorState *state, ParlorMove moves[], int most);

/* False if `seat` needs more marks for a win than can be made in `plies` moves by both sides. */
bool pl_ultimate_win_is_in_reach(const UltimatePosition *position, int seat, int plies);

#endif
