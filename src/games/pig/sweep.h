/* Solves one diagonal. Each sweep_*.c defines `Lanes` and its operations and then includes this,
 * so every instruction set does the same arithmetic in the same order.
 *
 * Holding leads to a smaller sum, which is solved. Busting leads to the same two needs with the
 * other player to move. So a pair of needs has just two unknowns, the players' chances after a
 * bust. Guess them, and one pass back through each turn gives its best choices, and with those its
 * worth as a linear function of the guess. Where the two lines cross is the answer, unless that is
 * far enough from the guess to change a choice. This is Newton's method, and a step or two do. */
#ifndef PARLOR_GAMES_PIG_SWEEP_H
#define PARLOR_GAMES_PIG_SWEEP_H

#include "base/support.h"
#include "games/pig/solver.h"

#include <string.h>

/* Chances that are closer than this differ only by rounding. */
static const double ROUNDING = 4e-15;

/* One player's turn in each position of a batch. */
typedef struct TurnBatch {
    int sum;
    int first_need;
    int depth;                /* from this turn total on, all are known to hold */
    double busted[PIG_BATCH]; /* the unknown: the player's chance after a bust */
    /* The turn is worth banked + risk * busted, while busted is within margin of guess. */
    double banked[PIG_BATCH];
    double risk[PIG_BATCH];
    double guess[PIG_BATCH];
    double margin[PIG_BATCH];
} TurnBatch;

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

/* Moves a window of values by face to the turn total one lower. Written as a loop, this becomes a
 * memmove() that keeps the window out of registers. */
LANES_INLINE void push(Lanes after[], Lanes newest) {
    after[6] = after[5];
    after[5] = after[4];
    after[4] = after[3];
    after[3] = after[2];
    after[2] = after[1];
    after[1] = newest;
}

LANES_INLINE Lanes as_chance(Lanes value) {
    return lanes_min(lanes_max(value, lanes_of(0)), lanes_of(1));
}

/* The solved values where the player needs `own` points fewer, and the rival `rival` fewer. */
LANES_INLINE Lanes nearby(const PigSolution *solution, const TurnBatch *batch, int lane, int own,
                          int rival) {
    const int cell = pig_cell(solution, batch->sum - own - rival, batch->first_need + lane - own);
    return lanes_load(&solution->waiting[cell]);
}

LANES_INLINE Lanes hold_at(const PigSolution *solution, const TurnBatch *batch, int lane,
                           int total) {
    return nearby(solution, batch, lane, total, 0);
}

/* The window for the last roll before `depth`, after which the player holds. */
LANES_INLINE void load_holds(const PigSolution *solution, const TurnBatch *batch, int lane,
                             int depth, Lanes after[]) {
    for (int face = 1; face <= PIG_FACES; face++) {
        after[face] = hold_at(solution, batch, lane, depth - 1 + face);
    }
}

/* Lowers a known depth while holding is still provably best. A bust leaves the player no better
 * off than banking one point would, so a hold that is best with that value for a bust is also best
 * with the true one. */
LANES_INLINE int lower_depth(const PigSolution *solution, const TurnBatch *batch, int lane,
                             int depth, int bust) {
    const Lanes busted = hold_at(solution, batch, lane, 1);
    Lanes values[PIG_FACES + 1] = {0};
    load_holds(solution, batch, lane, depth, values);
    for (; depth > 1; depth--) {
        const Lanes hold = hold_at(solution, batch, lane, depth - 1);
        if (lanes_any_above(mean_of_faces(values, busted, bust), hold + lanes_of(ROUNDING))) {
            break;
        }
        push(values, hold);
    }
    return depth;
}

/* A guess: what the rival's one point more of need is worth changes evenly with the player's. */
LANES_INLINE Lanes extrapolate(const PigSolution *solution, const TurnBatch *batch, int lane) {
    const Lanes last = nearby(solution, batch, lane, 1, 0) - nearby(solution, batch, lane, 1, 1);
    const Lanes before = nearby(solution, batch, lane, 2, 0) - nearby(solution, batch, lane, 2, 1);
    return nearby(solution, batch, lane, 0, 1) + (last + last - before);
}

/* A player who needs one point more has more to lose by a bust, and so still holds at every score
 * where the last diagonal did. The pass can then skip most of a long turn. */
LANES_INLINE int depth_from_last_diagonal(const PigSolution *solution, int sum, int first_need) {
    const int16_t *depths = &solution->depth[pig_cell(solution, sum - 1, first_need - 1)];
    int deepest = 0;
    for (int i = 0; i < PIG_BATCH; i++) {
        deepest = pl_max(deepest, depths[i]);
    }
    return pl_min(deepest + 1, first_need + PIG_BATCH - 1);
}

LANES_INLINE void prepare(const PigSolution *solution, TurnBatch *batch, int sum, int first_need,
                          int bust) {
    const int known = depth_from_last_diagonal(solution, sum, first_need);
    batch->sum = sum;
    batch->first_need = first_need;
    batch->depth = 1;
    for (int lane = 0; lane < PIG_BATCH; lane += LANE_COUNT) {
        batch->depth = pl_max(batch->depth, lower_depth(solution, batch, lane, known, bust));
        lanes_store(&batch->busted[lane], as_chance(extrapolate(solution, batch, lane)));
    }
}

/* Works back from the depth to a turn total of 0, making the better choice at each. */
LANES_INLINE void backward_pass(PigSolution *solution, TurnBatch *batch, int bust) {
    const Lanes one = lanes_of(1);
    solution->steps += (uint64_t)batch->depth;
    for (int lane = 0; lane < PIG_BATCH; lane += LANE_COUNT) {
        const Lanes busted = lanes_load(&batch->busted[lane]);
        Lanes values[PIG_FACES + 1] = {0};
        Lanes risks[PIG_FACES + 1] = {0};
        Lanes margin = one;
        load_holds(solution, batch, lane, batch->depth, values);
        for (int total = batch->depth - 1; total > 0; total--) {
            const Lanes hold = hold_at(solution, batch, lane, total);
            const Lanes roll = mean_of_faces(values, busted, bust);
            push(values, lanes_max(roll, hold));
            push(risks, lanes_if_above(roll, hold, mean_of_faces(risks, one, bust)));
            margin = lanes_min(margin, lanes_abs(roll - hold));
        }
        const Lanes risk = mean_of_faces(risks, one, bust);
        lanes_store(&batch->banked[lane], mean_of_faces(values, busted, bust) - risk * busted);
        lanes_store(&batch->risk[lane], risk);
        lanes_store(&batch->guess[lane], busted);
        lanes_store(&batch->margin[lane], margin + lanes_of(ROUNDING));
    }
}

/* Solves the two linear equations: each player's `busted` is 1 less the worth of the other's turn.
 * The rival's needs fall as the player's rise, so the rival's lanes are read backwards. */
LANES_INLINE void intersect(TurnBatch *own, TurnBatch *rival) {
    const Lanes one = lanes_of(1);
    for (int lane = 0; lane < PIG_BATCH; lane += LANE_COUNT) {
        const int mirror = PIG_BATCH - LANE_COUNT - lane;
        const Lanes own_rest = one - lanes_load(&own->banked[lane]);
        const Lanes own_risk = lanes_load(&own->risk[lane]);
        const Lanes rival_rest = one - lanes_reversed(lanes_load(&rival->banked[mirror]));
        const Lanes rival_risk = lanes_reversed(lanes_load(&rival->risk[mirror]));
        const Lanes busted = (rival_rest - rival_risk * own_rest) / (one - own_risk * rival_risk);
        lanes_store(&own->busted[lane], as_chance(busted));
        lanes_store(&rival->busted[mirror],
                    lanes_reversed(as_chance(own_rest - own_risk * busted)));
    }
}

/* Whether `busted` has moved so far that some choice might change. */
LANES_INLINE bool outside_margin(const TurnBatch *batch) {
    bool any = false;
    for (int lane = 0; lane < PIG_BATCH; lane += LANE_COUNT) {
        const Lanes step = lanes_load(&batch->busted[lane]) - lanes_load(&batch->guess[lane]);
        any |= lanes_any_above(lanes_abs(step), lanes_load(&batch->margin[lane]));
    }
    return any;
}

LANES_INLINE void store_batch(PigSolution *solution, const TurnBatch *batch) {
    const int cell = pig_cell(solution, batch->sum, batch->first_need);
    memcpy(&solution->waiting[cell], batch->busted, sizeof batch->busted);
    for (int i = 0; i < PIG_BATCH; i++) {
        solution->depth[cell + i] = (int16_t)batch->depth;
    }
}

/* Each batch is solved with its mirror image, so half of the diagonal covers it all. */
LANES_INLINE void sweep_for(PigSolution *solution, int sum, int bust) {
    for (int need = pl_max(1, sum - solution->goal); 2 * need <= sum; need += PIG_BATCH) {
        TurnBatch own;
        TurnBatch rival;
        prepare(solution, &own, sum, need, bust);
        prepare(solution, &rival, sum, sum - need - (PIG_BATCH - 1), bust);
        /* The rival's choices change only once the player's reply to them is optimal. Changing both
         * at once could cycle; this is strategy iteration, which always ends. */
        backward_pass(solution, &rival, bust);
        TurnBatch *stale = &own;
        while (stale != NULL) {
            backward_pass(solution, stale, bust);
            intersect(&own, &rival);
            stale = outside_margin(&own) ? &own : outside_margin(&rival) ? &rival : NULL;
        }
        store_batch(solution, &own);
        store_batch(solution, &rival);
    }
}

/* With the bust face a constant, the windows of six values stay in registers. */
LANES_INLINE void sweep(PigSolution *solution, int sum) {
    switch (solution->odds.bust_face) {
    case 1:
        sweep_for(solution, sum, 1);
        break;
    case 2:
        sweep_for(solution, sum, 2);
        break;
    case 3:
        sweep_for(solution, sum, 3);
        break;
    case 4:
        sweep_for(solution, sum, 4);
        break;
    case 5:
        sweep_for(solution, sum, 5);
        break;
    default:
        sweep_for(solution, sum, 6);
        break;
    }
}

#endif
