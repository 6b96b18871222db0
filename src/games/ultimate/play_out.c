#include "games/ultimate/play_out.h"

#include <pthread.h>

/* A set as a list, so that a random member is one look-up. */
typedef struct NineList {
    uint8_t count;
    uint8_t places[NINE];
} NineList;

static NineList lists[ALL_NINE + 1];
static pthread_once_t lists_once = PTHREAD_ONCE_INIT;

static void fill_lists(void) {
    for (int set = 0; set <= ALL_NINE; set++) {
        for (NineSet rest = (NineSet)set; rest != 0; rest &= rest - 1) {
            lists[set].places[lists[set].count++] = (uint8_t)nine_first(rest);
        }
    }
}

/* Knuth's linear congruential generator: its high bits are good enough here, and it is fast. */
static uint32_t random_below(uint64_t *random, uint32_t bound) {
    *random = *random * 6364136223846793005U + 1442695040888963407U;
    return (uint32_t)(((*random >> 32) * bound) >> 32);
}

/* An open board, with a chance in proportion to its empty squares. */
static int random_board(const UltimatePosition *position, uint64_t *random) {
    const NineList *open = &lists[ALL_NINE & ~position->closed];
    uint32_t ends[NINE] = {0};
    uint32_t total = 0;
    for (int i = 0; i < open->count; i++) {
        total += lists[ultimate_empty(position, open->places[i])].count;
        ends[i] = total;
    }
    const uint32_t chosen = random_below(random, total);
    int index = 0;
    for (int i = 0; i < open->count; i++) {
        index += ends[i] <= chosen;
    }
    return open->places[index];
}

/* The bit of `board` if one of its `empty` squares completes a line of `marks`; otherwise none. */
static NineSet bit_if_winnable(NineSet marks, NineSet empty, int board) {
    return (NineSet)((unsigned)((pl_nine_completions[marks] & empty) != 0) << board);
}

int pl_ultimate_play_out(const UltimatePosition *start, uint64_t seed, int *moves) {
    pthread_once(&lists_once, fill_lists);
    UltimatePosition position = *start;
    NineSet winnable[2] = {0, 0}; /* by seat: the boards that one move wins */
    for (int board = 0; board < NINE; board++) {
        const NineSet empty = ultimate_empty(&position, board);
        winnable[0] |= bit_if_winnable(position.marks[0][board], empty, board);
        winnable[1] |= bit_if_winnable(position.marks[1][board], empty, board);
    }
    int mover = position.mover;
    int board = position.target;
    int made = 0;
    /* No line of boards is ever made here: the game ends as soon as a player can make one. */
    for (; position.closed != ALL_NINE; mover ^= 1, made++) {
        const int other = mover ^ 1;
        const NineSet open = ALL_NINE & ~position.closed;
        const NineSet wins = winnable[mover] & pl_nine_completions[position.won[mover]] & open;
        const NineSet dangers = winnable[other] & pl_nine_completions[position.won[other]] & open;
        const bool is_free = !nine_has(open, board);
        if (is_free ? wins != 0 : nine_has(wins, board)) {
            *moves += made + 1;
            return mover;
        }
        board = is_free ? random_board(&position, &seed) : board;
        NineSet empty = ultimate_empty(&position, board);
        const NineSet safe = empty & ~(dangers != 0 ? dangers | position.closed : 0);
        const NineSet sound = safe != 0 ? safe : empty;
        const NineSet captures = sound & pl_nine_completions[position.marks[mover][board]];
        const NineList *choices = &lists[captures != 0 ? captures : sound];
        const int square = choices->places[random_below(&seed, choices->count)];

        const NineSet marks = position.marks[mover][board] |= nine_bit(square);
        empty ^= nine_bit(square);
        const NineSet won = bit_if_winnable(marks, marks, board);
        position.won[mover] |= won;
        position.closed |= won | (NineSet)((unsigned)(empty == 0) << board);
        winnable[mover] =
            (winnable[mover] & ~nine_bit(board)) | bit_if_winnable(marks, empty, board);
        winnable[other] = (winnable[other] & ~nine_bit(board)) |
                          bit_if_winnable(position.marks[other][board], empty, board);
        board = square;
    }
    *moves += made;
    return ultimate_winner(&position);
}
