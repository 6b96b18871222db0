#include "games/four/solver/analysis.h"

#include "base/support.h"
#include "base/thread.h"
#include "games/four/solver/estimate.h"

enum { FIXED_NODES = 2200000, NODES_BEFORE_ESTIMATE = 400000 };

/* Of a time limit, what is kept back for an estimate in case no proof is found. */
static const double ESTIMATE_SECONDS = 0.2;
static const double MOST_ESTIMATE_SHARE = 0.2;

/* Passes what is known between the position and its moves. */
static void reconcile(FourAnalysis *analysis) {
    FourFinding *whole = &analysis->whole;
    int high = -FOUR_SCORE_LIMIT;
    for (FourMove *move = analysis->moves; move < analysis->moves + analysis->count; move++) {
        FourBounds *reply = &move->reply.score;
        pl_four_recall(&analysis->solver, &move->after, reply);
        reply->low = pl_max(reply->low, -whole->score.high);
        if (move->column == whole->column) {
            reply->high = pl_min(reply->high, -whole->score.low);
        }
        if (-reply->high > whole->score.low) {
            whole->score.low = -reply->high;
            whole->column = move->column;
        }
        high = pl_max(high, -reply->low);
    }
    whole->score.high = pl_min(whole->score.high, high);
}

static ParlorStatus estimate(FourAnalysis *analysis, double share, ParlorAdvice *advice,
                             ParlorError *error) {
    const ParlorStatus status =
        pl_four_estimate(analysis->state, share, analysis->solver.effort.watch, advice, error);
    for (int i = 0; i < analysis->count; i++) {
        /* The search caps the others at the value of its favourite, which should stay ahead. */
        analysis->moves[i].estimate = advice->moves[i].value - (advice->moves[i].best ? 0 : 1e-6);
    }
    analysis->is_estimated = true;
    return status;
}

/* Tests the moves, the best-looking first, until one reaches `goal` or the effort is spent. */
static void try_favourites(FourAnalysis *analysis, int goal) {
    while (analysis->whole.score.low < goal) {
        FourMove *favourite = NULL;
        for (FourMove *move = analysis->moves; move < analysis->moves + analysis->count; move++) {
            if (four_move_score(move).high >= goal &&
                (favourite == NULL || move->estimate > favourite->estimate)) {
                favourite = move;
            }
        }
        if (favourite == NULL ||
            !pl_four_test(&analysis->solver, &favourite->after, 1 - goal, &favourite->reply)) {
            return;
        }
        reconcile(analysis);
    }
}

/* A fixed effort may end with no proof, so it goes to the moves that would then be played. */
static ParlorStatus find_value_by_favourites(FourAnalysis *analysis, ParlorAdvice *advice,
                                             ParlorError *error) {
    const ParlorStatus status = estimate(analysis, 1, advice, error);
    const bool looks_won = advice->values[four_of(analysis->state)->mover] > 0.52;
    if (status == PARLOR_OK) {
        try_favourites(analysis, looks_won);
        try_favourites(analysis, !looks_won);
    }
    return status;
}

/* Returns false if a value that the inquiry asks for stays unknown. */
static bool study_moves(FourAnalysis *analysis, const ParlorInquiry *inquiry) {
    FourSolver *solver = &analysis->solver;
    FourMove *const end = analysis->moves + analysis->count;
    const FourBounds score = analysis->whole.score;
    const bool wants_lengths = !inquiry->value_only;
    bool all_known = true;
    if (inquiry->detail >= PARLOR_ALL_BEST && score.low == score.high) {
        for (FourMove *move = analysis->moves; move < end; move++) {
            pl_four_test(solver, &move->after, 1 - score.low, &move->reply);
        }
    }
    for (FourMove *move = analysis->moves; move < end; move++) {
        if (inquiry->detail == PARLOR_EVERY_MOVE) {
            all_known = pl_four_find_value(solver, &move->after, &move->reply) && all_known;
        }
    }
    for (FourMove *move = analysis->moves; move < end; move++) {
        if (inquiry->detail == PARLOR_EVERY_MOVE && wants_lengths) {
            pl_four_find_score(solver, &move->after, &move->reply);
        }
    }
    return all_known;
}

static void begin(FourAnalysis *analysis, FourTable *table, const ParlorState *state,
                  FourEffort effort, const ParlorAdvice *advice) {
    const FourPosition *position = four_of(state);
    *analysis = (FourAnalysis){.state = state, .count = advice->count};
    pl_four_solver_init(&analysis->solver, position, table, effort);
    analysis->whole = pl_four_first_look(&analysis->solver, position);
    for (int i = 0; i < advice->count; i++) {
        FourMove *move = &analysis->moves[i];
        *move = (FourMove){.column = advice->moves[i].move, .after = *position, .estimate = 0.5};
        four_drop(&move->after, move->column);
        move->reply = pl_four_first_look(&analysis->solver, &move->after);
    }
    reconcile(analysis);
}

ParlorStatus pl_four_analyse(FourAnalysis *analysis, FourTable *table, const ParlorState *state,
                             const ParlorInquiry *inquiry, ParlorAdvice *advice,
                             ParlorError *error) {
    const bool is_timed = inquiry->seconds > 0;
    const double reserve = pl_min_real(ESTIMATE_SECONDS, MOST_ESTIMATE_SHARE * inquiry->seconds);
    FourEffort effort = {.most_nodes = NODES_BEFORE_ESTIMATE, .watch = inquiry->watch};
    if (is_timed) {
        effort = (FourEffort){.deadline = pl_now() + inquiry->seconds - reserve,
                              .threads = pl_threads_allowed(inquiry->threads),
                              .watch = inquiry->watch};
    }
    begin(analysis, table, state, effort, advice);
    FourSolver *solver = &analysis->solver;
    ParlorStatus status = PARLOR_OK;

    pl_four_find_value(solver, four_of(state), &analysis->whole);
    reconcile(analysis);
    solver->effort.most_nodes = is_timed ? 0 : FIXED_NODES;
    if (!is_timed && !solver->is_cancelled && !four_value_is_known(analysis->whole.score)) {
        status = find_value_by_favourites(analysis, advice, error);
    }
    if (status != PARLOR_OK) {
        return status;
    }
    if (!inquiry->value_only) {
        pl_four_find_score(solver, four_of(state), &analysis->whole);
        reconcile(analysis);
    }
    const bool all_known = study_moves(analysis, inquiry);
    reconcile(analysis);
    if (solver->is_cancelled) {
        return PARLOR_CANCELLED;
    }
    if (!analysis->is_estimated && !(all_known && four_value_is_known(analysis->whole.score))) {
        status = estimate(analysis, is_timed ? reserve / ESTIMATE_SECONDS : 1, advice, error);
    }
    return status;
}
