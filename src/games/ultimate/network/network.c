/* Lists a position's facts, and adds up their weights to value each move. */
#include "games/ultimate/network/network.h"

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

/* The network's arithmetic, in plain C and with AVX2. The two give the same results. */

int32_t pl_ultimate_portable_kernel(const Network *network, const NeuronValues *from,
                                    const RowList *gained, const RowList *lost, int stage,
                                    NeuronValues *sums) {
    NeuronValues sum = *from;
    for (int i = 0; i < gained->count; i++) {
        for (int neuron = 0; neuron < NEURONS; neuron++) {
            sum.of[neuron] = (int16_t)(sum.of[neuron] + network->rows[gained->rows[i]].of[neuron]);
        }
    }
    for (int i = 0; i < lost->count; i++) {
        for (int neuron = 0; neuron < NEURONS; neuron++) {
            sum.of[neuron] = (int16_t)(sum.of[neuron] - network->rows[lost->rows[i]].of[neuron]);
        }
    }
    int32_t output = 0;
    for (int neuron = 0; neuron < NEURONS; neuron++) {
        const int16_t raised = (int16_t)(sum.of[neuron] > 0 ? sum.of[neuron] : 0);
        const int16_t level = (int16_t)(raised < NEURON_FULL ? raised : NEURON_FULL);
        output += (int16_t)(level * network->outputs[stage].of[neuron]) * level;
    }
    *sums = sum;
    return output;
}

#if defined(__x86_64__) && defined(__GNUC__)

#include <immintrin.h>

enum { VECTORS = sizeof(NeuronValues) / sizeof(__m256i), VECTORS_AT_ONCE = 8 };

static const __m256i *vectors_of(const NeuronValues *values) {
    return (const __m256i *)(const void *)values->of;
}

/* It takes as many neurons at once as stay in registers. */
__attribute__((target("avx2"))) static int32_t
avx2_kernel(const Network *network, const NeuronValues *from, const RowList *gained,
            const RowList *lost, int stage, NeuronValues *sums) {
    __m256i outputs = _mm256_setzero_si256();
    for (int first = 0; first < VECTORS; first += VECTORS_AT_ONCE) {
        __m256i sum[VECTORS_AT_ONCE];
        for (int v = 0; v < VECTORS_AT_ONCE; v++) {
            sum[v] = vectors_of(from)[first + v];
        }
        for (int i = 0; i < gained->count; i++) {
            const __m256i *row = vectors_of(&network->rows[gained->rows[i]]) + first;
            for (int v = 0; v < VECTORS_AT_ONCE; v++) {
                sum[v] = _mm256_add_epi16(sum[v], row[v]);
            }
        }
        for (int i = 0; i < lost->count; i++) {
            const __m256i *row = vectors_of(&network->rows[lost->rows[i]]) + first;
            for (int v = 0; v < VECTORS_AT_ONCE; v++) {
                sum[v] = _mm256_sub_epi16(sum[v], row[v]);
            }
        }
        for (int v = 0; v < VECTORS_AT_ONCE; v++) {
            ((__m256i *)(void *)sums->of)[first + v] = sum[v];
            const __m256i level = _mm256_min_epi16(_mm256_max_epi16(sum[v], _mm256_setzero_si256()),
                                                   _mm256_set1_epi16(NEURON_FULL));
            const __m256i weighed =
                _mm256_mullo_epi16(level, vectors_of(&network->outputs[stage])[first + v]);
            outputs = _mm256_add_epi32(outputs, _mm256_madd_epi16(weighed, level));
        }
    }
    __m128i total =
        _mm_add_epi32(_mm256_castsi256_si128(outputs), _mm256_extracti128_si256(outputs, 1));
    total = _mm_add_epi32(total, _mm_srli_si128(total, 8));
    return _mm_cvtsi128_si32(_mm_add_epi32(total, _mm_srli_si128(total, 4)));
}

#endif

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
    network->kernel = pl_ultimate_portable_kernel;
#if defined(__x86_64__) && defined(__GNUC__)
    network->kernel = __builtin_cpu_supports("avx2") ? avx2_kernel : network->kernel;
#endif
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

void pl_ultimate_value_moves(const void *context, const ParlorState *state, float values[]) {
    const Network *network = context;
    const UltimatePosition *position = ultimate_of(state);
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

SearchGuide pl_ultimate_guide(const Network *network, uint64_t steps) {
    return (SearchGuide){.value_moves = pl_ultimate_value_moves,
                         .context = network,
                         .exploration = 0.11,
                         .steps = steps};
}
