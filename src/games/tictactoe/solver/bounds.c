/* Chooses which search to run next on a pair of bounds, and notes what it proves. */
#include "games/tictactoe/solver/bounds.h"

/* In moves. A longer win is left to the search to the end. */
enum { SHORTEST_THREAT_SEARCH = 3, LONGEST_THREAT_SEARCH = 10 };
enum { MOST_QUIET_MOVES = 3, LONG_SHORTCUT_NODES = 50000 };

WinBounds pl_bounds_new(Squares attacker, Squares defender, ProofSide mover) {
    return (WinBounds){
        .marks = {[ATTACKER] = attacker, [DEFENDER] = defender},
        .mover = mover,
        .won_in = UNLIMITED,
        .threat_goal = {.moves = SHORTEST_THREAT_SEARCH},
    };
}

/* Searches for `goal` and notes what that proves. Returns false if the slice ran out first. */
static bool search_within(WinBounds *bounds, Prover *prover, ProofGoal goal) {
    const Proof proof = pl_prove(prover, bounds->marks, bounds->mover, goal);
    if (proof.status == WON) {
        bounds->won_in = proof.length;
        bounds->move = proof.move;
    } else if (proof.status == NO_WIN && proof.partial) {
        bounds->safe_width = goal.width;
    } else if (proof.status == NO_WIN && goal.quiet == UNLIMITED) {
        bounds->safe_for = goal.moves;
    }
    return proof.status != UNDECIDED;
}

/* Iterative deepening: it tries every move, so the first win found is the quickest. */
static void deepen(WinBounds *bounds, Prover *prover, int moves, uint64_t nodes) {
    pl_prover_slice(prover, nodes);
    while (bounds->safe_for < moves && !bounds_length_known(bounds) &&
           search_within(bounds, prover, (ProofGoal){bounds->safe_for + 1, UNLIMITED})) {
    }
}

/* Tries only attacks made of threats, which finds long wins cheaply. Whenever those run out, the
 * attacker is allowed another quiet move. */
static void search_threats(WinBounds *bounds, Prover *prover, int moves, uint64_t nodes) {
    ProofGoal *goal = &bounds->threat_goal;
    pl_prover_slice(prover, nodes);
    while (goal->quiet <= MOST_QUIET_MOVES && bounds->safe_for < moves &&
           !bounds_length_known(bounds)) {
        if (goal->moves > moves || goal->moves >= bounds->won_in) {
            *goal = (ProofGoal){SHORTEST_THREAT_SEARCH, goal->quiet + 1};
        } else if (goal->moves <= bounds->safe_for || search_within(bounds, prover, *goal)) {
            goal->moves++;
        } else {
            return;
        }
    }
}

void pl_bounds_widen(WinBounds *bounds, Prover *prover, uint64_t nodes) {
    const uint64_t start = prover->limits.nodes;
    pl_prover_slice(prover, nodes);
    search_within(bounds, prover, (ProofGoal){UNLIMITED, UNLIMITED, bounds_next_width(bounds)});
    bounds->narrow_nodes += prover->limits.nodes - start;
}

/* The searches that only look for a win seldom find one late, so their share of nodes shrinks. */
static uint64_t shortcut_share(uint64_t nodes) {
    return nodes < LONG_SHORTCUT_NODES ? nodes / 2 : LONG_SHORTCUT_NODES / 2 + nodes / 32;
}

void pl_bounds_decide(WinBounds *bounds, Prover *prover, uint64_t nodes) {
    if (!bounds_decided(bounds)) {
        pl_prover_slice(prover, nodes * 2);
        search_within(bounds, prover, (ProofGoal){UNLIMITED, UNLIMITED});
    }
    if (!bounds_decided(bounds)) {
        search_threats(bounds, prover, LONGEST_THREAT_SEARCH, shortcut_share(nodes) / 2);
    }
    if (!bounds_decided(bounds)) {
        pl_bounds_widen(bounds, prover, shortcut_share(nodes));
    }
}

void pl_bounds_find_length(WinBounds *bounds, Prover *prover, int moves, uint64_t nodes) {
    deepen(bounds, prover, moves, nodes * 2);
    search_threats(bounds, prover, moves, nodes);
}
