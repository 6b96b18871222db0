/* Solves one diagonal. Each sweep_*.c defines `Lanes` and its operations and then includes this,
 * so every instruction set does the same arithmetic in the same order.
 *
 * Holding leads to a smaller sum, which is solved. Busting leads to the same two needs with the
 * other player to move. So a pair of needs has just two unknowns, the players' chances after a
 * bust, and each is a piecewise linear function of the other. Newton's method lands on the answer
 * as soon as it starts from the right piece. */
#ifndef PARLOR_PIG_SOLVER_SWEEP_H
#define PARLOR_PIG_SOLVER_SWEEP_H

#include "pig/solver/table.h"

#include <parlor/internal/support.h>

#include <math.h>

/* Chances that are closer than this differ only by rounding. */
static const double ROUNDING = 4e-15;

/* One player's turn in each position of a batch. */
typedef struct Turns {
    int sum;
    int first_need;
    int start;                /* from this turn total on, all are known to hold */
    double busted[PIG_BATCH]; /* the guess: the player's chance after a bust */
    double value[PIG_BATCH];  /* the chance at the start of the turn, if the guess is right */
    double slope[PIG_BATCH];  /* of `value` against `busted`, which is the risk of busting */
    double margin[PIG_BATCH]; /* how far `busted` can move before any choice could change */
    double depth[PIG_BATCH];  /* as in the table */
} Turns;

/* The mean over the die. The newest term is added last, since each step waits for it. */
LANES_INLINE Lanes mean_of_faces(const Lanes after[], Lanes busted, int bust) {
    Lanes sum = busted;
    for (int face = PIG_FACES; face >= 1; face--) {
        if (face != bust) {
            sum += after[face];
        }
    }
    return sum * lanes_of(1.0 / PIG_FACES);
}

LANES_INLINE void push(Lanes after[], Lanes newest) {
    for (int face = PIG_FACES; face > 1; face--) {
        after[face] = after[face - 1];
    }
    after[1] = newest;
}

LANES_INLINE Lanes hold_at(const PigTable *table, const Turns *turns, int lane, int total) {
    return lanes_load(
        &table->waiting[pig_cell(table, turns->sum - total, turns->first_need + lane - total)]);
}

/* Works back from the turn total `start` to 0, making the better choice at each. */
LANES_INLINE void play_lanes(const PigTable *table, Turns *turns, int lane, int bust) {
    const Lanes zero = lanes_of(0);
    const Lanes one = lanes_of(1);
    const Lanes busted = lanes_load(&turns->busted[lane]);
    Lanes values[PIG_FACES + 1]; /* by face: after rolling it */
    Lanes slopes[PIG_FACES + 1];
    for (int face = 1; face <= PIG_FACES; face++) {
        values[face] = hold_at(table, turns, lane, turns->start - 1 + face);
        slopes[face] = zero;
    }
    Lanes margin = one;
    Lanes best_gain = zero;
    Lanes depth = one;
    for (int total = turns->start - 1; total > 0; total--) {
        const Lanes hold = hold_at(table, turns, lane, total);
        const Lanes roll = mean_of_faces(values, busted, bust);
        push(values, lanes_max(roll, hold));
        push(slopes, lanes_if_above(roll, hold, mean_of_faces(slopes, one, bust)));
        margin = lanes_min(margin, lanes_abs(roll - hold));
        best_gain = lanes_max(best_gain, roll - hold);
        depth += lanes_if_above(best_gain, lanes_of(ROUNDING), one);
    }
    lanes_store(&turns->value[lane], mean_of_faces(values, busted, bust));
    lanes_store(&turns->slope[lane], mean_of_faces(slopes, one, bust));
    lanes_store(&turns->margin[lane], margin);
    lanes_store(&turns->depth[lane], depth);
}

LANES_INLINE void play(const PigTable *table, Turns *turns) {
    for (int lane = 0; lane < PIG_BATCH; lane += LANE_COUNT) {
        /* With a constant bust face, the last six values stay in registers. */
        switch (table->bust) {
        case 1:
            play_lanes(table, turns, lane, 1);
            break;
        case 2:
            play_lanes(table, turns, lane, 2);
            break;
        case 3:
            play_lanes(table, turns, lane, 3);
            break;
        case 4:
            play_lanes(table, turns, lane, 4);
            break;
        case 5:
            play_lanes(table, turns, lane, 5);
            break;
        default:
            play_lanes(table, turns, lane, 6);
            break;
        }
    }
}

LANES_INLINE double as_chance(double value) {
    value = value > 0 ? value : 0;
    return value < 1 ? value : 1;
}

LANES_INLINE void prepare(const PigTable *table, Turns *turns, int sum, int first_need) {
    const double *one_back = &table->waiting[pig_cell(table, sum - 1, first_need)];
    const double *two_back = &table->waiting[pig_cell(table, sum - 2, first_need)];
    const int16_t *depths = &table->depth[pig_cell(table, sum - 1, first_need - 1)];
    int deepest = 0;
    for (int i = 0; i < PIG_BATCH; i++) {
        turns->busted[i] = as_chance(one_back[i] + one_back[i - 1] - two_back[i - 1]);
        deepest = pl_max(deepest, depths[i]);
    }
    turns->sum = sum;
    turns->first_need = first_need;
    turns->start = deepest + 1;
}

LANES_INLINE bool improve(Turns *own, Turns *rival, int count) {
    bool settled = true;
    for (int i = 0; i < count; i++) {
        const int j = PIG_BATCH - 1 - i;
        const double own_error = 1 - rival->value[j] - own->busted[i];
        const double rival_error = 1 - own->value[i] - rival->busted[j];
        const double own_step =
            (own_error - rival->slope[j] * rival_error) / (1 - own->slope[i] * rival->slope[j]);
        const double rival_step = rival_error - own->slope[i] * own_step;
        own->busted[i] = as_chance(own->busted[i] + own_step);
        rival->busted[j] = as_chance(rival->busted[j] + rival_step);
        settled &= fabs(own_step) <= own->margin[i] + ROUNDING;
        settled &= fabs(rival_step) <= rival->margin[j] + ROUNDING;
    }
    return settled;
}

LANES_INLINE void record(PigTable *table, const Turns *turns, int lane) {
    const int cell = pig_cell(table, turns->sum, turns->first_need + lane);
    table->waiting[cell] = turns->busted[lane];
    table->depth[cell] = (int16_t)turns->depth[lane];
}

LANES_INLINE void sweep(PigTable *table, int sum) {
    for (int need = pl_max(1, sum - table->goal); 2 * need <= sum; need += PIG_BATCH) {
        const int count = pl_min(PIG_BATCH, sum / 2 - need + 1);
        Turns sides[2];
        prepare(table, &sides[0], sum, need);
        prepare(table, &sides[1], sum, sum - need - (PIG_BATCH - 1));
        do {
            for (int side = 0; side < 2; side++) {
                play(table, &sides[side]);
            }
        } while (!improve(&sides[0], &sides[1], count));
        for (int i = 0; i < count; i++) {
            record(table, &sides[0], i);
            record(table, &sides[1], PIG_BATCH - 1 - i);
        }
    }
}

#endif
