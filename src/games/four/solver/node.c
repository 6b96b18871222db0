/* Works out a board's geometry, and the node of a position, before a search begins. */
#include "games/four/solver/node.h"

#include <stdlib.h>

enum { MIRRORED_DISCS = 14 }; /* later, a position's mirror image is seldom met */

void pl_four_geometry_init(FourGeometry *geometry, const FourPosition *position) {
    static const int steps[] = {FOUR_RIGHT, FOUR_UP_RIGHT, FOUR_DOWN_RIGHT};
    const FourCells board = four_board(position);
    *geometry = (FourGeometry){
        .mirror_shift = (FOUR_MAX_WIDTH - position->width) * FOUR_RIGHT,
        .fewest_mirrored_empties = four_count(board) - MIRRORED_DISCS,
    };
    for (int row = position->height - 1; row >= 0; row -= 2) {
        geometry->upper_rows |= FOUR_BOTTOM_ROW << row & board;
    }
    for (int column = 0; column < position->width; column++) {
        geometry->centrality[column] = -abs(2 * column - (position->width - 1));
    }
    uint64_t line = 1;
    for (int row = 0; row < position->height; row++) {
        for (int i = 0; i < 3 * position->width; i++) {
            const int step = steps[i % 3];
            const int start = i / 3 * FOUR_RIGHT + row;
            if ((four_line_starts(board, step) >> start & 1) != 0) {
                for (int cell = 0; cell < 4; cell++) {
                    geometry->lines_through[start + cell * step] |= line;
                }
                line <<= 1;
            }
        }
    }
}

static FourSide side_of(const FourGeometry *geometry, FourCells discs, FourCells empty) {
    FourSide side = {.discs = discs, .threats = four_threats(discs, empty)};
    for (FourCells rest = discs; rest != 0; rest &= rest - 1) {
        const uint64_t lines = geometry->lines_through[__builtin_ctzll(rest)];
        side.lines_half |= side.lines_begun & lines;
        side.lines_begun |= lines;
    }
    return side;
}

FourNode pl_four_node_of(const FourGeometry *geometry, const FourPosition *position) {
    const FourCells empty = four_empty(position);
    FourNode node = {.own = side_of(geometry, position->discs[position->mover], empty),
                     .rival = side_of(geometry, position->discs[!position->mover], empty),
                     .empty = empty,
                     .empties = four_count(empty),
                     .last_cell = FOUR_BITS - 1};
    node.safe = four_safe_landings(empty, node.rival.threats);
    const FourCells reachable = four_reachable(empty, node.own.threats, node.rival.threats);
    node.hash = four_hash(geometry, four_essence(node.own.discs, node.own.threats, reachable),
                          four_essence(node.rival.discs, node.rival.threats, reachable), empty,
                          node.empties);
    return node;
}
