#include "games/ultimate/network/network.h"

void pl_ultimate_network_init(Network *network, const NetworkWeights *weights) {
    for (int symmetry = 0; symmetry < SYMMETRIES; symmetry++) {
        for (int filter = 0; filter < FILTERS; filter++) {
            const int neuron = symmetry * FILTERS + filter;
            for (int stage = 0; stage < STAGES; stage++) {
                network->outputs[stage].of[neuron] = weights->outputs[stage][filter];
            }
            for (int row = 0; row < FACT_ROWS; row++) {
                network->rows[row].of[neuron] =
                    weights->facts[pl_ultimate_mirror_row(row, symmetry)][filter];
            }
        }
    }
    network->kernel = pl_ultimate_fastest_kernel();
}

/* A position as the opponent of its mover sees it. A move changes few of its facts. */
typedef struct NetworkView {
    NeuronValues sums;
    UltimateFacts facts;
} NetworkView;

static float value_move(const Network *network, const NetworkView *before,
                        UltimatePosition position, int board, int square) {
    const int mover = position.mover;
    ultimate_play(&position, board, square);
    const NineSet playable = ultimate_playable(&position);
    if (playable == 0) {
        const int winner = ultimate_winner(&position);
        return winner == PARLOR_NOBODY ? 0.5F : (float)(winner == mover);
    }
    UltimateFacts facts = before->facts;
    facts_see_board(&facts, &position, board);
    if ((playable & facts.winnable[0] & pl_nine_completions[position.won[facts.own]]) != 0) {
        return 0;
    }
    facts_see_whole(&facts, &position, playable);

    RowList gained;
    RowList lost;
    gained.count = lost.count = 0;
    const uint64_t squares_before = before->facts.squares[board];
    rows_add(&gained, board * ROWS_PER_BOARD, facts.squares[board] & ~squares_before);
    rows_add(&lost, board * ROWS_PER_BOARD, squares_before & ~facts.squares[board]);
    for (int side = 0; side < 2; side++) {
        const int first = FIRST_BOARD_ROW + side * ROWS_PER_WORD;
        rows_add(&gained, first, facts.boards[side] & ~before->facts.boards[side]);
        rows_add(&lost, first, before->facts.boards[side] & ~facts.boards[side]);
    }
    rows_add(&gained, ROW_FREE_CHOICE, position.target == ANY_BOARD);
    NeuronValues sums;
    const int32_t output =
        network->kernel(network, &before->sums, &gained, &lost, network_stage(&position), &sums);
    return network_squash((float)output / -(NEURON_FULL * NEURON_FULL * OUTPUT_UNIT));
}

void pl_ultimate_value_moves(const Network *network, const UltimatePosition *position,
                             float values[]) {
    static const NeuronValues zeros;
    static const RowList none;
    NetworkView view;
    RowList rows;
    pl_ultimate_facts_of(position, !position->mover, &view.facts, &rows);
    network->kernel(network, &zeros, &rows, &none, 0, &view.sums);
    for (NineSet boards = ultimate_playable(position); boards != 0; boards &= boards - 1) {
        const int board = nine_first(boards);
        for (NineSet rest = ultimate_empty(position, board); rest != 0; rest &= rest - 1) {
            *values++ = value_move(network, &view, *position, board, nine_first(rest));
        }
    }
}
