#include "games/ultimate/network/facts.h"

void pl_ultimate_facts_of(const UltimatePosition *position, int own, UltimateFacts *facts,
                          RowList *list) {
    const bool has_move = position->mover == own;
    *facts = (UltimateFacts){.own = own};
    list->count = 0;
    for (int board = 0; board < NINE; board++) {
        facts_see_board(facts, position, board);
        rows_add(list, board * ROWS_PER_BOARD, facts->squares[board]);
    }
    facts_see_whole(facts, position, has_move ? ultimate_playable(position) : 0);
    for (int side = 0; side < 2; side++) {
        rows_add(list, FIRST_BOARD_ROW + side * ROWS_PER_WORD, facts->boards[side]);
    }
    rows_add(list, ROW_FREE_CHOICE, has_move && position->target == ANY_BOARD);
    rows_add(list, ROW_TIEBREAK, position->tiebreak == TIEBREAK_BOARDS);
    rows_add(list, ROW_ALWAYS, 1);
}

static int mirror_place(int place, int symmetry) {
    const int column = (symmetry & 1) != 0 ? 2 - place % 3 : place % 3;
    const int row = (symmetry & 2) != 0 ? 2 - place / 3 : place / 3;
    return (symmetry & 4) != 0 ? column * 3 + row : row * 3 + column;
}

int pl_ultimate_mirror_row(int row, int symmetry) {
    if (row >= ROW_FREE_CHOICE) {
        return row;
    }
    const int moved = row - row % NINE + mirror_place(row % NINE, symmetry);
    if (row >= FIRST_BOARD_ROW) {
        return moved;
    }
    return mirror_place(row / ROWS_PER_BOARD, symmetry) * ROWS_PER_BOARD + moved % ROWS_PER_BOARD;
}
