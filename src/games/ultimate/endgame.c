#include "games/ultimate/endgame.h"

#include <parlor/internal/random.h>
#include <parlor/internal/support.h>

#include <stdlib.h>

enum { SCORE_LOSS = -1, SCORE_DRAW, SCORE_WIN };
enum { MOST_TABLE_BITS = 19, NODES_PER_WATCH = 1 << 14 };

typedef struct EndgameEntry {
    uint64_t key;
    int16_t low; /* bounds on the mover's score */
    int16_t high;
} EndgameEntry;

typedef struct Endgame {
    EndgameEntry *table;
    uint64_t mask;
    uint64_t nodes;
    uint64_t most_nodes;
    const ParlorWatch *watch;
    bool is_cancelled;
    bool is_stopped;                       /* from then on, scores mean nothing */
    uint32_t cutoffs[2][ULTIMATE_SQUARES]; /* by seat: how often each move was enough */
} Endgame;

int pl_ultimate_open_squares(const UltimatePosition *position) {
    int count = 0;
    for (NineSet open = ALL_NINE & ~position->closed; open != 0; open &= open - 1) {
        count += nine_count(ultimate_empty(position, nine_first(open)));
    }
    return count;
}

/* The marks in a closed board no longer matter, so they are left out. */
static uint64_t key_of(const UltimatePosition *position) {
    const uint64_t boards = (uint64_t)position->won[0] << NINE | position->won[1];
    uint64_t key = pl_random(boards << 8 | position->target << 1 | position->mover, NINE);
    for (NineSet open = ALL_NINE & ~position->closed; open != 0; open &= open - 1) {
        const int board = nine_first(open);
        const uint64_t marks =
            (uint64_t)position->marks[0][board] << NINE | position->marks[1][board];
        key += pl_random(marks, (uint64_t)board);
    }
    return key;
}

static NineSet winning_squares(const UltimatePosition *position, int seat, int board) {
    return pl_nine_completions[position->marks[seat][board]] & ultimate_empty(position, board);
}

static bool mover_makes_a_line(const UltimatePosition *position, NineSet playable) {
    NineSet boards = playable & pl_nine_completions[position->won[position->mover]];
    for (; boards != 0; boards &= boards - 1) {
        if (winning_squares(position, position->mover, nine_first(boards)) != 0) {
            return true;
        }
    }
    return false;
}

/* Whether `seat` would win if it got every open board in which it can still make a line. */
static bool may_win(const UltimatePosition *position, int seat) {
    NineSet boards = position->won[seat];
    for (NineSet open = ALL_NINE & ~position->closed; open != 0; open &= open - 1) {
        const int board = nine_first(open);
        boards |= nine_lines(ALL_NINE & ~position->marks[!seat][board]) != 0 ? nine_bit(board) : 0;
    }
    return nine_lines(boards) != 0 || (position->tiebreak == TIEBREAK_BOARDS &&
                                       nine_count(boards) > nine_count(position->won[!seat]));
}

/* Lists the moves, each in the low byte of a number that is higher for a likelier best move. */
static int list_moves(const Endgame *endgame, const UltimatePosition *position, NineSet playable,
                      uint64_t ranked[]) {
    const int mover = position->mover;
    int count = 0;
    for (; playable != 0; playable &= playable - 1) {
        const int board = nine_first(playable);
        const NineSet wins = winning_squares(position, mover, board);
        for (NineSet rest = ultimate_empty(position, board); rest != 0; rest &= rest - 1) {
            const int square = nine_first(rest);
            const ParlorMove move = ultimate_move(board, square);
            const bool confines = !nine_has(position->closed, square);
            const bool gives_nothing = confines && winning_squares(position, !mover, square) == 0;
            const uint64_t merit = 2U * nine_has(wins, square) + 2U * confines + gives_nothing;
            ranked[count++] =
                merit << 40 | (uint64_t)endgame->cutoffs[mover][move] << 8 | (uint64_t)move;
        }
    }
    return count;
}

static ParlorMove take_likeliest(uint64_t ranked[], int *count) {
    int top = 0;
    for (int i = 1; i < *count; i++) {
        top = ranked[i] > ranked[top] ? i : top;
    }
    const ParlorMove move = (ParlorMove)(ranked[top] & UINT8_MAX);
    ranked[top] = ranked[--*count];
    return move;
}

static void count_node(Endgame *endgame) {
    if (++endgame->nodes % NODES_PER_WATCH == 0 && !endgame->is_stopped) {
        endgame->is_cancelled = !parlor_keep_going(endgame->watch, -1);
        endgame->is_stopped = endgame->is_cancelled || endgame->nodes >= endgame->most_nodes;
    }
}

/* Whether the mover can get at least `goal`, which is a draw or a win. */
/* NOLINTNEXTLINE(misc-no-recursion): each call fills an open square. */
static bool reaches(Endgame *endgame, const UltimatePosition *position, int goal) {
    count_node(endgame);
    const int mover = position->mover;
    const NineSet playable = ultimate_playable(position);
    if (playable == 0) {
        const int winner = ultimate_winner(position);
        return winner == mover || (winner == PARLOR_NOBODY && goal == SCORE_DRAW);
    }
    if (mover_makes_a_line(position, playable)) {
        return true;
    }
    if (!may_win(position, goal == SCORE_WIN ? mover : !mover)) {
        return goal == SCORE_DRAW;
    }
    const uint64_t key = key_of(position);
    EndgameEntry *slot = &endgame->table[key & endgame->mask];
    EndgameEntry entry = slot->key == key ? *slot : (EndgameEntry){key, SCORE_LOSS, SCORE_WIN};
    if (entry.low >= goal || entry.high < goal) {
        return entry.low >= goal;
    }
    uint64_t ranked[ULTIMATE_SQUARES];
    int count = list_moves(endgame, position, playable, ranked);
    bool is_reached = false;
    while (count > 0 && !is_reached && !endgame->is_stopped) {
        const ParlorMove move = take_likeliest(ranked, &count);
        UltimatePosition next = *position;
        ultimate_play(&next, move / NINE, move % NINE);
        is_reached = !reaches(endgame, &next, 1 - goal);
        endgame->cutoffs[mover][move] += is_reached;
    }
    if (is_reached) {
        entry.low = (int16_t)goal;
    } else {
        entry.high = (int16_t)(goal - 1);
    }
    *slot = entry;
    return is_reached;
}

typedef struct EndgameMove {
    double value;
    uint64_t nodes; /* that its proof took */
    bool is_proved;
    bool is_last;
} EndgameMove;

static EndgameMove prove_move(Endgame *endgame, UltimatePosition position, ParlorMove move) {
    ultimate_play(&position, move / NINE, move % NINE);
    const uint64_t before = endgame->nodes;
    double value = 1;
    if (reaches(endgame, &position, SCORE_DRAW)) {
        value = reaches(endgame, &position, SCORE_WIN) ? 0 : 0.5;
    }
    return (EndgameMove){value, endgame->nodes - before, !endgame->is_stopped,
                         ultimate_is_over(&position)};
}

/* Higher for a better move. Among wins, one that ends the game is best. Among losses it is the one
 * that was hardest to refute, as the opponent may miss that. */
static double rank_of(const EndgameMove *move) {
    if (move->value == 0) {
        return -1 / (double)move->nodes;
    }
    return move->value + (move->value == 1 && move->is_last);
}

static void write_proof(const EndgameMove moves[], int mover, ParlorAdvice *advice) {
    const EndgameMove *best = NULL;
    bool all_proved = true;
    for (int i = 0; i < advice->count; i++) {
        all_proved = all_proved && moves[i].is_proved;
        if (moves[i].is_proved && (best == NULL || rank_of(&moves[i]) > rank_of(best))) {
            best = &moves[i];
        }
    }
    if (best == NULL || (best->value < 1 && !all_proved)) {
        return;
    }
    advice->exact = true;
    advice->values[mover] = best->value;
    advice->values[!mover] = 1 - best->value;
    for (int i = 0; i < advice->count; i++) {
        const bool is_proved = moves[i].is_proved;
        advice->moves[i].exact = is_proved;
        advice->moves[i].value = is_proved ? moves[i].value : 0.5;
        advice->moves[i].length = is_proved && moves[i].is_last;
        advice->moves[i].best = is_proved && rank_of(&moves[i]) == rank_of(best);
    }
}

ParlorStatus pl_ultimate_prove(const UltimatePosition *position, const ParlorInquiry *inquiry,
                               uint64_t most_nodes, ParlorAdvice *advice, ParlorError *error) {
    const size_t size = (size_t)1 << pl_min(pl_ultimate_open_squares(position), MOST_TABLE_BITS);
    Endgame endgame = {
        .table = calloc(size, sizeof(EndgameEntry)),
        .mask = size - 1,
        .most_nodes = most_nodes,
        .watch = inquiry->watch,
    };
    if (endgame.table == NULL) {
        pl_no_memory(error);
        return PARLOR_FAILED;
    }
    EndgameMove moves[ULTIMATE_SQUARES] = {{0}};
    /* A move that ends the game is known even if the nodes run out on the moves before it. */
    for (int i = 0; i < advice->count; i++) {
        moves[i] = prove_move(&endgame, *position, advice->moves[i].move);
        moves[i].is_proved = moves[i].is_proved || moves[i].is_last;
    }
    free(endgame.table);
    if (endgame.is_cancelled) {
        return PARLOR_CANCELLED;
    }
    advice->nodes = endgame.nodes;
    write_proof(moves, position->mover, advice);
    return PARLOR_OK;
}
