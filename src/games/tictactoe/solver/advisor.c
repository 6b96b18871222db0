/* Puts the solver to work for the advisor and for the forced-win search. */
#include "base/support.h"
#include "game/rules.h"
#include "games/tictactoe/solver/solver.h"
#include "games/tictactoe/tictactoe.h"
#include "search/forced_win.h"

#include <stdlib.h>

enum {
    MEBIBYTE = 1 << 20,
    FORCED_WIN_TRANSPOSITION_BYTES = 4 * MEBIBYTE,
    FIXED_TRANSPOSITION_BYTES = 12 * MEBIBYTE,
    TIMED_TRANSPOSITION_BYTES = 224 * MEBIBYTE
};

/* How far an estimate stays from a value that it must not be taken for. */
static const double MARGIN = 0.001;

/* What is proved of a move, from worst to best. */
typedef enum ProvedResult { LOSES, UNPROVED, SAFE, WINS } ProvedResult;

static ProvedResult proved_result(const CandidateMove *candidate) {
    if (bounds_no_win(&candidate->loss)) {
        return bounds_won(&candidate->win) ? WINS : SAFE;
    }
    return bounds_won(&candidate->loss) ? LOSES : UNPROVED;
}

static double away_from_draw(double estimate) {
    if (estimate <= 0.5 - MARGIN || estimate >= 0.5 + MARGIN) {
        return estimate;
    }
    return estimate < 0.5 ? 0.5 - MARGIN : 0.5 + MARGIN;
}

static double raw_value(const CandidateMove *candidate) {
    if (bounds_won(&candidate->win) || bounds_won(&candidate->loss)) {
        return bounds_won(&candidate->win);
    }
    return chances_value((WinLossChances){
        .win = bounds_no_win(&candidate->win) ? 0 : candidate->chances.win,
        .loss = bounds_no_win(&candidate->loss) ? 0 : candidate->chances.loss,
    });
}

/* Orders moves with the same proved result: quick wins, slow losses and high estimates are better.
 * Where a move may lose, the width of the search that it has stood comes first, and next how good a
 * defence it looks. */
static double rank_within_result(const CandidateMove *candidate) {
    switch (proved_result(candidate)) {
    case WINS:
        return -candidate->win.won_in;
    case LOSES:
        return candidate->loss.safe_for * UNLIMITED + candidate->loss.won_in;
    case UNPROVED:
        return candidate->loss.safe_width * MAX_SQUARES - candidate->defence_rank +
               candidate->priority;
    default:
        return raw_value(candidate);
    }
}

/* A move that is proved safe beats any that is not, whatever its estimate. */
static bool better(const CandidateMove *a, const CandidateMove *b) {
    return proved_result(a) != proved_result(b) ? proved_result(a) > proved_result(b)
                                                : rank_within_result(a) > rank_within_result(b);
}

static int length_of(const CandidateMove *candidate, int empty_squares) {
    if (bounds_length_known(&candidate->win)) {
        return 2 * candidate->win.won_in + 1;
    }
    if (bounds_length_known(&candidate->loss)) {
        return 2 * candidate->loss.won_in;
    }
    return bounds_no_win(&candidate->win) && bounds_no_win(&candidate->loss) ? empty_squares : 0;
}

static const CandidateMove *candidate_at(const BoardAnalysis *analysis, int square) {
    const CandidateMove *candidate = analysis->candidates;
    while ((candidate->squares & square_bit(square)) == 0) {
        candidate++;
    }
    return candidate;
}

static void report(const BoardAnalysis *analysis, int mover, ParlorAdvice *advice) {
    const CandidateMove *best = analysis->candidates;
    for (int i = 1; i < analysis->count; i++) {
        best = better(&analysis->candidates[i], best) ? &analysis->candidates[i] : best;
    }
    advice->exact = pl_analysis_exact(analysis);
    advice->nodes = analysis->prover.limits.nodes + 1; /* with the position itself */
    const double value = advice->exact ? raw_value(best) : away_from_draw(raw_value(best));
    advice->values[mover] = value;
    advice->values[!mover] = 1 - value;

    for (int i = 0; i < advice->count; i++) {
        ParlorMoveAdvice *move = &advice->moves[i];
        const CandidateMove *candidate = candidate_at(analysis, move->move);
        move->best = !better(best, candidate);
        move->exact = move->best ? advice->exact : candidate_decided(candidate);
        move->length = move->exact ? length_of(candidate, advice->count) : 0;
        move->value = move->best ? value : raw_value(candidate);
        if (!move->best && !move->exact) {
            const double ceiling = advice->exact ? value - MARGIN : value;
            move->value = pl_min_real(away_from_draw(move->value), ceiling);
        }
    }
}

static void *open_analysis(const ParlorRules *rules) {
    BoardAnalysis *analysis = calloc(1, sizeof *analysis);
    if (analysis != NULL) {
        const int *options = rules->options;
        const Board board = pl_board_new(options[BOARD_OPTION_WIDTH], options[BOARD_OPTION_HEIGHT],
                                         options[BOARD_OPTION_LINE]);
        pl_geometry_init(&analysis->prover.geometry, &board);
    }
    return analysis;
}

static void close_analysis(void *memory) {
    BoardAnalysis *analysis = memory;
    pl_transposition_free(&analysis->prover.transpositions);
    free(analysis);
}

static ParlorStatus advise(void *memory, const ParlorState *state, const ParlorInquiry *inquiry,
                           ParlorAdvice *advice, ParlorError *error) {
    BoardAnalysis *analysis = memory;
    const Board *board = board_of(state);
    const Board *shape = &analysis->prover.geometry.shape;
    if (board->width != shape->width || board->height != shape->height ||
        board->line != shape->line) {
        return pl_refuse_other_rules(error);
    }
    TranspositionTable *transpositions = &analysis->prover.transpositions;
    const bool timed = inquiry->seconds > 0;
    if (!pl_transposition_reset(transpositions,
                                timed ? TIMED_TRANSPOSITION_BYTES : FIXED_TRANSPOSITION_BYTES)) {
        pl_no_memory(error);
        return PARLOR_FAILED;
    }
    pl_analyse(analysis, board, inquiry);
    if (analysis->prover.limits.is_cancelled) {
        return PARLOR_CANCELLED;
    }
    /* A smaller transposition table only slows a timed search, but it could change a fixed effort's
     * answer. */
    if (transpositions->out_of_memory && !timed) {
        pl_no_memory(error);
        return PARLOR_FAILED;
    }
    report(analysis, board->mover, advice);
    return PARLOR_OK;
}

static bool supports(const ParlorRules *rules, ParlorError *error) {
    static const char *const known[] = {"width", "height", "line", NULL};
    return pl_rules_use_only(rules, known, "The solver", error);
}

const ParlorAdvisorMethod pl_board_advisor = {
    .supports = supports,
    .open = open_analysis,
    .advise = advise,
    .close = close_analysis,
};

static void fail_for_memory(WinSearch *search, Shortlist *list) {
    pl_no_memory(search->error);
    search->has_failed = true;
    list->proof = WIN_UNKNOWN;
}

/* The prover is far quicker than trying moves, so in a search with memory it settles the whole
 * question. */
void pl_board_shortlist(WinSearch *search, const ParlorState *state, int plies, Shortlist *list) {
    /* A node of the prover's is worth several plain ones, and more on a board with more lines. */
    enum { LEAST_NODE_COST = 4, LINES_PER_COST = 4 };
    if (search->memory == NULL) {
        pl_list_every_move(search, state, plies, list);
        return;
    }
    Prover *prover = &((BoardAnalysis *)search->memory)->prover;
    SearchLimits *limits = &search->limits;
    limits->nodes--; /* the prover counts this position itself */

    const Board *board = board_of(state);
    const bool attacks = win_search_attacks(search, board->mover);
    const int attacker = attacks ? board->mover : !board->mover;
    const ProofGoal goal = {.moves = (plies + attacks) / 2, .quiet = UNLIMITED};
    if (goal.moves == 0) {
        list->proof = WIN_RULED_OUT;
        return;
    }
    if (prover->transpositions.bucket_count == 0 &&
        !pl_transposition_reset(&prover->transpositions, FORCED_WIN_TRANSPOSITION_BYTES)) {
        fail_for_memory(search, list);
        return;
    }
    const uint64_t cost = LEAST_NODE_COST + (uint64_t)prover->geometry.line_count / LINES_PER_COST;
    const uint64_t nodes = (limits->most_nodes - limits->nodes) / cost + 1;
    prover->limits = pl_limits_new(limits->watch, 0, PROVER_NODES_PER_POLL);
    limits_allow(&prover->limits, nodes);
    const Squares marks[] = {
        [ATTACKER] = board->marks[attacker], [DEFENDER] = board->marks[!attacker]};
    const ProofStatus status = pl_prove(prover, marks, attacks ? ATTACKER : DEFENDER, goal).status;
    limits->nodes += prover->limits.nodes * cost;
    limits->is_cancelled = prover->limits.is_cancelled;
    list->proof = status == UNDECIDED ? WIN_UNKNOWN : win_proved_if(status == WON);
    if (prover->transpositions.out_of_memory) {
        fail_for_memory(search, list);
    }
}
