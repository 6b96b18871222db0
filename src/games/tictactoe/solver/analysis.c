/* Narrows the bounds on a position and its moves as far as the limits allow, and estimates the
 * moves that stay unproved. */
#include "base/support.h"
#include "games/tictactoe/solver/solver.h"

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

/* The width of the next narrow search. */
static int next_width(const WinBounds *bounds) {
    return bounds->safe_width < 4 ? bounds->safe_width + 1 : bounds->safe_width * 3 / 2;
}

void pl_bounds_widen(WinBounds *bounds, Prover *prover, uint64_t nodes) {
    const uint64_t start = prover->limits.nodes;
    pl_prover_slice(prover, nodes);
    search_within(bounds, prover, (ProofGoal){UNLIMITED, UNLIMITED, next_width(bounds)});
    bounds->narrow_nodes += prover->limits.nodes - start;
}

/* The searches that only look for a win seldom find one late, so their share of nodes shrinks. */
static uint64_t shortcut_share(uint64_t nodes) {
    return nodes < LONG_SHORTCUT_NODES ? nodes / 2 : LONG_SHORTCUT_NODES / 2 + nodes / 32;
}

/* Spends a few times `nodes` on whether there is a win. */
static void decide(WinBounds *bounds, Prover *prover, uint64_t nodes) {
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

/* Spends a few times `nodes` on the quickest win, if that takes at most `moves`. */
static void narrow_length(WinBounds *bounds, Prover *prover, int moves, uint64_t nodes) {
    deepen(bounds, prover, moves, nodes * 2);
    search_threats(bounds, prover, moves, nodes);
}

/* The estimate, for when there is no proof, is a narrow alpha-beta search over the strength of each
 * side's lines. It uses only the arithmetic that IEEE 754 fixes exactly, so every machine makes the
 * same guess. */

enum { PLIES = 3, WIDTH = 5 };

static const double LEAST_CHANCE = 0.004;
static const double WORTH_OF_THE_MOVE = 1.3; /* as a factor of strength */
static const double STRENGTH_OF_A_DRAW = 0.8;

static WinLossChances for_other_side(WinLossChances chances) {
    return (WinLossChances){.win = chances.loss, .loss = chances.win};
}

/* Each mark on a line triples its worth. */
static double strength(const OpenLines *lines) {
    static const int worths[BOARD_MAX_SIDE + 1] = {6561, 2187, 729, 243, 81, 27, 9, 3, 1};
    int sum = 1;
    for (int i = 0; i < lines->count; i++) {
        sum += worths[lines->needs[i]];
    }
    return (double)sum / worths[0];
}

/* Shares out the chances in proportion to three weights. */
static WinLossChances chances_from_weights(double win, double draw, double loss) {
    const double scale = (1 - 3 * LEAST_CHANCE) / (win + draw + loss);
    return (WinLossChances){.win = LEAST_CHANCE + win * scale, .loss = LEAST_CHANCE + loss * scale};
}

static double cube(double x) {
    return x * x * x;
}

/* `position` is in the prover's path, so the place after it is free. */
static WinLossChances look_ahead(SearchPosition *position, ProofSide mover, int plies, double alpha,
                                 double beta) {
    const OpenLines *own = &position->lines[mover];
    const OpenLines *other = &position->lines[side_opposite(mover)];
    if (own->winning != 0) {
        return chances_from_weights(1, 0, 0);
    }
    if (squares_several(other->winning)) {
        return chances_from_weights(0, 0, 1);
    }
    const bool forced = other->winning != 0;
    if (position->empty == 0 || (plies == 0 && !forced)) {
        return chances_from_weights(cube(strength(own) * WORTH_OF_THE_MOVE),
                                    cube(STRENGTH_OF_A_DRAW), cube(strength(other)));
    }

    Squares untried = forced ? other->winning : position->empty;
    int ratings[MAX_SQUARES];
    pl_position_rate(position, mover, untried, ratings);
    WinLossChances best = {.loss = 1};
    for (int i = 0; i < WIDTH && untried != 0 && alpha < beta; i++) {
        const int square = pl_highest_rated(ratings, untried);
        untried &= ~square_bit(square);
        SearchPosition *next = position + 1;
        pl_position_play(next, position, mover, square, UNLIMITED);
        const WinLossChances chances = for_other_side(
            look_ahead(next, side_opposite(mover), plies - (plies > 0), 1 - beta, 1 - alpha));
        best = chances_value(chances) > chances_value(best) ? chances : best;
        alpha = pl_max_real(chances_value(best), alpha);
    }
    return best;
}

/* The chances of the side with the marks `own` when the other side is to move. */
static WinLossChances estimate(Prover *prover, Squares own, Squares other) {
    const Squares marks[] = {[ATTACKER] = other, [DEFENDER] = own};
    pl_position_init(prover->path, &prover->geometry, marks, (const int[]){UNLIMITED, UNLIMITED});
    return for_other_side(look_ahead(prover->path, ATTACKER, PLIES, 0, 1));
}

/* The work comes in stages, and a higher level of detail only adds stages, so it never knows less.
 * A stage searches its undecided bounds in rounds, and doubles the slice of nodes in each round. A
 * hard search then cannot use up the nodes that an easy one needs. */

/* In nodes. Changing any of these changes the games that `expert` plays from a seed. */
enum {
    FIRST_SLICE = 64,
    FIRST_STAGE_NODES = 10000, /* proves most positions, which then need no estimates */
    VALUE_NODES = 250000,
    SHORT_LINE_VALUE_NODES = 600000, /* lines of 3 or 4 seldom pair, so their nodes are quicker */
    BEST_ESTIMATE_NODES = 60000,     /* the part of those in which the estimates lead the search */
    TRUST_NODES = 350000,
    LEAST_WIDENING_NODES = 500,
    LENGTH_NODES = 60000,
    MOVES_NODES = 80000
};
enum { TRUSTED_WIDTH = 13 };

/* Searches each of a stage's undecided bounds once. Returns false if there were none. */
typedef bool StageRound(BoardAnalysis *analysis, uint64_t slice);

static void sort_candidates(BoardAnalysis *analysis) {
    CandidateMove *candidates = analysis->candidates;
    for (int i = 1; i < analysis->count; i++) {
        const CandidateMove moved = candidates[i];
        int place = i;
        for (; place > 0 && candidates[place - 1].priority < moved.priority; place--) {
            candidates[place] = candidates[place - 1];
        }
        candidates[place] = moved;
    }
}

/* Narrows the position's bounds by those of its moves, and the reverse. */
static void propagate_bounds(BoardAnalysis *analysis) {
    WinBounds *root = &analysis->win;
    int safe_for = UNLIMITED;
    for (int i = 0; i < analysis->count; i++) {
        CandidateMove *candidate = &analysis->candidates[i];
        WinBounds *win = &candidate->win;
        if (bounds_won(root) && (candidate->squares & square_bit(root->move)) != 0) {
            win->won_in = pl_min(win->won_in, root->won_in - 1);
        }
        if (win->won_in + 1 < root->won_in) {
            root->won_in = win->won_in + 1;
            root->move = squares_first(candidate->squares);
        }
        win->safe_for = pl_max(win->safe_for, moves_after_one(root->safe_for));
        if (bounds_won(win)) {
            candidate->loss.safe_for = UNLIMITED;
        } else if (bounds_won(&candidate->loss)) {
            win->safe_for = UNLIMITED;
        }
        safe_for = pl_min(safe_for, win->safe_for + 1);
    }
    root->safe_for = pl_max(root->safe_for, safe_for);
}

/* Wins and losses in one move are noted here, so that they are found under any limits. */
static CandidateMove candidate_for(const SearchPosition *position, const WinBounds *root,
                                   int square) {
    const Squares own = root->marks[ATTACKER] | square_bit(square);
    const Squares other = root->marks[DEFENDER];
    CandidateMove candidate = {
        .squares = square_bit(square),
        .win = pl_bounds_new(own, other, DEFENDER),
        .loss = pl_bounds_new(other, own, ATTACKER),
    };
    if ((position->lines[ATTACKER].winning & square_bit(square)) != 0) {
        candidate.win.won_in = 0;
        candidate.win.safe_for = -1;
    } else if ((position->lines[DEFENDER].winning & ~square_bit(square)) != 0) {
        candidate.loss.won_in = 1;
    } else {
        candidate.loss.safe_for = 1;
    }
    return candidate;
}

static void rank_defences(BoardAnalysis *analysis, const Board *board) {
    const Squares marks[] = {
        [ATTACKER] = board->marks[!board->mover], [DEFENDER] = board->marks[board->mover]};
    SearchPosition *position = analysis->prover.path;
    pl_position_init(position, &analysis->prover.geometry, marks,
                     (const int[]){UNLIMITED, UNLIMITED});
    int ratings[MAX_SQUARES];
    pl_position_rate(position, DEFENDER, position->empty, ratings);
    for (int i = 0; i < analysis->count; i++) {
        CandidateMove *candidate = &analysis->candidates[i];
        for (int other = 0; other < analysis->count; other++) {
            candidate->defence_rank += ratings[squares_first(analysis->candidates[other].squares)] >
                                       ratings[squares_first(candidate->squares)];
        }
    }
}

static void list_candidates(BoardAnalysis *analysis, const Board *board) {
    const BoardGeometry *geometry = &analysis->prover.geometry;
    analysis->win =
        pl_bounds_new(board->marks[board->mover], board->marks[!board->mover], ATTACKER);
    analysis->count = 0;
    analysis->estimated = false;

    SearchPosition position;
    pl_position_init(&position, geometry, analysis->win.marks, (const int[]){UNLIMITED, UNLIMITED});
    int ratings[MAX_SQUARES];
    pl_position_rate(&position, ATTACKER, position.empty, ratings);
    MirrorSet mirrors = geometry_mirrors(geometry);
    for (int seat = 0; seat < 2; seat++) {
        mirrors = pl_geometry_preserving(geometry, mirrors, board->marks[seat]);
    }
    for (Squares unlisted = board_empty(board); unlisted != 0;) {
        const int square = pl_highest_rated(ratings, unlisted);
        CandidateMove *candidate = &analysis->candidates[analysis->count++];
        *candidate = candidate_for(&position, &analysis->win, square);
        for (int mirror = 0; mirrors >> mirror != 0; mirror++) {
            if ((mirrors >> mirror & 1) != 0) {
                candidate->squares |= square_bit(geometry->mirrors[mirror][square]);
            }
        }
        unlisted &= ~candidate->squares;
    }
    rank_defences(analysis, board);
    propagate_bounds(analysis);
}

/* Estimates the moves that are not proved, and orders all of them by value. */
static void estimate_candidates(BoardAnalysis *analysis) {
    SearchLimits *limits = &analysis->prover.limits;
    for (int i = 0; i < analysis->count && !analysis->estimated && !limits->is_cancelled; i++) {
        CandidateMove *candidate = &analysis->candidates[i];
        if (candidate_decided(candidate)) {
            candidate->priority = 0.5;
            continue;
        }
        const Squares *marks = candidate->win.marks;
        candidate->chances = estimate(&analysis->prover, marks[ATTACKER], marks[DEFENDER]);
        candidate->priority = chances_value(candidate->chances);
        pl_limits_poll(limits);
    }
    analysis->estimated = true;
    sort_candidates(analysis);
}

static bool all_moves_lose(const BoardAnalysis *analysis) {
    for (int i = 0; i < analysis->count; i++) {
        if (!bounds_won(&analysis->candidates[i].loss)) {
            return false;
        }
    }
    return true;
}

static bool some_move_is_safe(const BoardAnalysis *analysis) {
    for (int i = 0; i < analysis->count; i++) {
        if (bounds_no_win(&analysis->candidates[i].loss)) {
            return true;
        }
    }
    return false;
}

bool pl_analysis_exact(const BoardAnalysis *analysis) {
    return some_move_is_safe(analysis) ? bounds_decided(&analysis->win) : all_moves_lose(analysis);
}

/* Is there a win, and failing that a move that does not lose? */
static bool find_value(BoardAnalysis *analysis, uint64_t slice) {
    if (pl_analysis_exact(analysis)) {
        return false;
    }
    decide(&analysis->win, &analysis->prover, slice);
    uint64_t rank = 0;
    for (int i = 0; i < analysis->count && !bounds_won(&analysis->win); i++) {
        WinBounds *loss = &analysis->candidates[i].loss;
        if (!bounds_decided(loss)) {
            /* The likeliest move gets most of the nodes. If it is refuted, the next one does. */
            const uint64_t share = slice / ((rank + 1) * (rank + 1));
            decide(loss, &analysis->prover, share);
            rank += !bounds_won(loss);
        }
        if (bounds_no_win(loss)) {
            break;
        }
    }
    return true;
}

/* How hard a move has been to defend, for the width that its search has come to. The nodes grow
 * about as the cube of the width, and a defence that needs few is most often sound. A move that
 * looks a poor defence starts with a handicap. */
static double difficulty(const CandidateMove *candidate) {
    const int width = next_width(&candidate->loss);
    const int rank = candidate->defence_rank;
    const double nodes = (double)candidate->loss.narrow_nodes + 100 + 10 * rank * rank;
    return nodes * (1 + 0.4 * rank) / (width * width * width);
}

/* Is there a move that does not lose? The least difficult one is searched further. Its nodes come
 * from its own history, not the slice, so that it gives way as soon as it proves hard. */
static bool find_safe_move(BoardAnalysis *analysis, uint64_t slice) {
    (void)slice;
    CandidateMove *easiest = NULL;
    for (int i = 0; i < analysis->count; i++) {
        CandidateMove *candidate = &analysis->candidates[i];
        if (!bounds_won(&candidate->loss) &&
            (easiest == NULL || difficulty(candidate) < difficulty(easiest))) {
            easiest = candidate;
        }
    }
    if (easiest == NULL || some_move_is_safe(analysis)) {
        return false;
    }
    WinBounds *loss = &easiest->loss;
    pl_bounds_widen(loss, &analysis->prover, LEAST_WIDENING_NODES + loss->narrow_nodes / 2);
    return true;
}

/* Failing a proof, is there a move that stands a search so wide that it very seldom loses? */
static bool find_trusted_move(BoardAnalysis *analysis, uint64_t slice) {
    for (int i = 0; i < analysis->count; i++) {
        const WinBounds *loss = &analysis->candidates[i].loss;
        if (!bounds_won(loss) && loss->safe_width >= TRUSTED_WIDTH) {
            return false;
        }
    }
    return find_safe_move(analysis, slice);
}

/* Which move loses most slowly? Only those that still might are measured. */
static bool find_slowest_loss(BoardAnalysis *analysis, uint64_t slice) {
    int slowest = 0;
    bool open = false;
    for (int i = 0; i < analysis->count; i++) {
        WinBounds *loss = &analysis->candidates[i].loss;
        if (!bounds_length_known(loss) && loss->won_in > slowest) {
            narrow_length(loss, &analysis->prover, loss->won_in, slice);
            open = true;
        }
        slowest = pl_max(slowest, loss->safe_for);
    }
    return open;
}

/* How soon does a game that is won or lost end? */
static bool find_length(BoardAnalysis *analysis, uint64_t slice) {
    WinBounds *win = &analysis->win;
    if (bounds_won(win) && !bounds_length_known(win)) {
        narrow_length(win, &analysis->prover, win->won_in, slice);
        return true;
    }
    return all_moves_lose(analysis) && find_slowest_loss(analysis, slice);
}

/* Which other moves win as quickly, or draw as well? */
static bool find_equals(BoardAnalysis *analysis, uint64_t slice) {
    const bool won = bounds_won(&analysis->win);
    const int moves = analysis->win.won_in - 1;
    bool open = false;
    for (int i = 0; i < analysis->count; i++) {
        CandidateMove *candidate = &analysis->candidates[i];
        if (won && candidate->win.safe_for < moves && candidate->win.won_in > moves) {
            narrow_length(&candidate->win, &analysis->prover, moves, slice);
            open = true;
        } else if (!won && !bounds_decided(&candidate->loss)) {
            decide(&candidate->loss, &analysis->prover, slice);
            open = true;
        }
    }
    return open;
}

static bool find_every_value(BoardAnalysis *analysis, uint64_t slice) {
    bool open = false;
    for (int i = 0; i < analysis->count; i++) {
        CandidateMove *candidate = &analysis->candidates[i];
        if (!candidate_decided(candidate)) {
            decide(&candidate->loss, &analysis->prover, slice);
            if (!bounds_won(&candidate->loss)) {
                decide(&candidate->win, &analysis->prover, slice);
            }
            open = true;
        }
    }
    return open;
}

static bool find_every_length(BoardAnalysis *analysis, uint64_t slice) {
    bool open = false;
    for (int i = 0; i < analysis->count; i++) {
        CandidateMove *candidate = &analysis->candidates[i];
        WinBounds *ending = bounds_won(&candidate->win) ? &candidate->win : &candidate->loss;
        if (bounds_won(ending) && !bounds_length_known(ending)) {
            narrow_length(ending, &analysis->prover, ending->won_in, slice);
            open = true;
        }
    }
    return open;
}

/* A timed stage also ends once `time_share` of the whole limit has gone. */
static void run_stage(BoardAnalysis *analysis, StageRound *round, uint64_t nodes,
                      double time_share) {
    pl_prover_stage(&analysis->prover, nodes, time_share);
    for (uint64_t slice = FIRST_SLICE;
         !pl_prover_stage_is_over(&analysis->prover) && round(analysis, slice);
         slice += slice < nodes ? slice : 0) {
        propagate_bounds(analysis);
    }
}

void pl_analyse(BoardAnalysis *analysis, const Board *board, const ParlorInquiry *inquiry) {
    const bool timed = inquiry->seconds > 0;
    const bool every_move = inquiry->detail == PARLOR_EVERY_MOVE;
    const uint64_t value_nodes = board->line <= 4 ? SHORT_LINE_VALUE_NODES : VALUE_NODES;
    SearchLimits *limits = &analysis->prover.limits;
    pl_prover_start(&analysis->prover, inquiry->watch, inquiry->seconds);
    limits->expected_nodes = FIRST_STAGE_NODES + value_nodes + every_move * MOVES_NODES;
    list_candidates(analysis, board);

    run_stage(analysis, find_value, FIRST_STAGE_NODES, 1);
    if (!pl_analysis_exact(analysis)) {
        estimate_candidates(analysis);
        const uint64_t end = timed ? ENDLESS_NODES : limits->nodes + value_nodes;
        const double time_share = every_move ? 0.75 : 0.99;
        run_stage(analysis, find_value, BEST_ESTIMATE_NODES, time_share);
        run_stage(analysis, find_safe_move, end - limits->nodes, time_share);
        run_stage(analysis, find_value, end - limits->nodes, time_share);
        run_stage(analysis, find_trusted_move, TRUST_NODES, 1);
    }
    if (pl_analysis_exact(analysis)) {
        run_stage(analysis, find_length, LENGTH_NODES, 1);
        if (inquiry->detail != PARLOR_ONE_BEST) {
            const bool drawn = bounds_no_win(&analysis->win);
            run_stage(analysis, find_equals, timed && drawn ? ENDLESS_NODES : MOVES_NODES, 1);
        }
    }
    if (every_move) {
        run_stage(analysis, find_every_value, timed ? ENDLESS_NODES : MOVES_NODES, 1);
        run_stage(analysis, find_every_length, LENGTH_NODES, 1);
        estimate_candidates(analysis);
    }
}
