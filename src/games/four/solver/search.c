/* An alpha-beta search with a null window, on one thread or in a team, and the tests made with it.
 *
 * In a team, all threads start at the root and share the transposition table. A thread puts off a
 * move that another is searching, unless it is the likeliest (after Weill's ABDADA, 1996). */
#include "games/four/solver/solver.h"

#include "base/support.h"
#include "base/thread.h"

#include <stdlib.h>

enum {
    NODES_PER_POLL = 1 << 13,
    NODES_PER_MEMBER_POLL = 256,
    NODES_BEFORE_TEAM = 1 << 15, /* an easy position is done before threads would pay */
    FEWEST_SHARED_EMPTIES = 19,  /* smaller searches are not worth sharing out */
    MOST_MEMBERS = 64,
    CLAIMS = 1 << 12
};

typedef struct FourTeam {
    _Atomic uint64_t claims[CLAIMS]; /* the hashes of nodes that are being searched */
    atomic_bool is_over;
    const FourNode *root;
    int goal;
    FourSolver *leader;
} FourTeam;

/* A node that a member of the team is searching, and which another may finish first. */
typedef struct OpenQuestion {
    uint64_t hash;
    int goal;
    bool is_open;
    bool is_answered; /* by another member */
    int answer;
} OpenQuestion;

struct FourMember {
    _Alignas(64) FourSolver solver;
    FourTeam *team;
    pthread_t thread;
    OpenQuestion path[FOUR_BITS]; /* by the number of empty cells */
    bool is_first;
    int score; /* of the root, unless the search was stopped */
};

static int search_node(FourSolver *solver, const FourNode *node, int goal);

static inline int take_likeliest(FourCandidates *candidates) {
    int top = 0;
    for (int i = 1; i < candidates->count; i++) {
        top = candidates->ranked[i] > candidates->ranked[top] ? i : top;
    }
    const int column = candidates->ranked[top] & (FOUR_MAX_WIDTH - 1);
    candidates->ranked[top] = candidates->ranked[--candidates->count];
    return column;
}

static inline FourNode child_of(const FourGeometry *geometry, const FourNode *node,
                                const FourCandidates *candidates, int column) {
    const FourChildren *children = &candidates->children;
    const FourCells disc = children->disc[column];
    const uint64_t lines = geometry->lines_through[__builtin_ctzll(disc)];
    return (FourNode){
        .own = {node->rival.discs, node->rival.threats & ~disc, node->rival.lines_begun,
                node->rival.lines_half},
        .rival = {node->own.discs | disc, children->threats[column], node->own.lines_begun | lines,
                  node->own.lines_half | (node->own.lines_begun & lines)},
        .empty = node->empty ^ disc,
        .safe = children->replies[column],
        .hash = candidates->hashes[column],
        .empties = node->empties - 1,
        .is_hopeless = children->rival_essence[column] == 0 && !four_has_line(node->empty ^ disc),
        .last_cell = __builtin_ctzll(disc),
    };
}

/* Notes that a disc on `cell` reached the goal, after those on `failed` had not. */
static inline void learn(FourHistory *history, const FourNode *node, int cell, FourCells failed) {
    enum { SUCCESS_MEMORY = 32 };
    if ((node->safe & (node->safe - 1)) == 0) {
        return;
    }
    int *success = history->success[node->empties & 1];
    history->killers[node->empties] = (uint8_t)cell;
    history->countermoves[node->empties & 1][node->last_cell] = (uint8_t)cell;
    success[cell] += failed != 0 ? (MOST_SUCCESS - success[cell]) / SUCCESS_MEMORY : 0;
    for (; failed != 0; failed &= failed - 1) {
        int *other = &success[__builtin_ctzll(failed)];
        *other -= (MOST_SUCCESS + *other) / SUCCESS_MEMORY;
    }
}

/* NOLINTNEXTLINE(misc-no-recursion): each call fills a cell. */
static void search_moves(FourSolver *solver, const FourNode *node, int goal,
                         FourCandidates *candidates) {
    FourCells failed = 0;
    while (candidates->count > 0 && !solver->is_stopped) {
        const int column = take_likeliest(candidates);
        const FourNode child = child_of(&solver->search.geometry, node, candidates, column);
        if (four_note_bound(candidates, column, -search_node(solver, &child, 1 - goal), goal)) {
            learn(&solver->search.history, node, child.last_cell, failed);
            return;
        }
        failed |= candidates->children.disc[column];
    }
}

static bool wants_team(const FourSolver *solver) {
    return solver->threads > 1 && solver->limits.nodes >= NODES_BEFORE_TEAM;
}

/* Polls the limits of the caller's solver. It also stops a search that is ready for a team, and a
 * team whose transposition table must grow. Either is begun again, and soon catches up. */
static void poll_leader(FourSolver *solver) {
    FourTranspositionTable *transpositions = solver->search.transpositions;
    transpositions->nodes += NODES_PER_POLL * (solver->has_team ? solver->threads : 1);
    if (!solver->has_team) {
        pl_four_transpositions_make_room(transpositions, transpositions->nodes);
    }
    solver->is_stopped =
        !pl_limits_poll(&solver->limits) ||
        (solver->has_team ? pl_four_transpositions_need_room(transpositions, transpositions->nodes)
                          : wants_team(solver));
}

/* Whether the table says if a node reaches `goal`, and if so with which bound. */
static bool find_answer(const FourTranspositionTable *transpositions, uint64_t hash, int goal,
                        int *bound) {
    const FourBounds known = four_look_up(transpositions, hash);
    *bound = known.low >= goal ? known.low : known.high;
    return known.low >= goal || known.high < goal;
}

/* Stops a member that is inside a node which another has finished, or whose team is done. */
static void poll_member(FourSolver *solver) {
    FourMember *member = solver->member;
    FourTeam *team = member->team;
    pl_limits_poll(&solver->limits);
    if (member->is_first) {
        FourSolver *leader = team->leader;
        leader->limits.nodes += NODES_PER_MEMBER_POLL;
        if (limits_poll_is_due(&leader->limits)) {
            poll_leader(leader);
        }
        if (leader->is_stopped) {
            atomic_store(&team->is_over, true);
        }
    }
    solver->is_stopped = atomic_load_explicit(&team->is_over, memory_order_relaxed);
    for (int empties = team->root->empties - 1; empties >= 0 && !solver->is_stopped; empties--) {
        OpenQuestion *question = &member->path[empties];
        question->is_answered =
            question->is_open && find_answer(solver->search.transpositions, question->hash,
                                             question->goal, &question->answer);
        solver->is_stopped = question->is_answered;
    }
}

static int claim_and_search(FourSolver *solver, const FourNode *node, int goal) {
    FourMember *member = solver->member;
    _Atomic uint64_t *claim = &member->team->claims[node->hash % CLAIMS];
    OpenQuestion *question = &member->path[node->empties];
    *question = (OpenQuestion){.hash = node->hash, .goal = goal, .is_open = true};
    atomic_store_explicit(claim, node->hash, memory_order_relaxed);
    const int bound = search_node(solver, node, goal);
    atomic_store_explicit(claim, 0, memory_order_relaxed);
    question->is_open = false;
    if (question->is_answered) {
        solver->is_stopped = false;
        return question->answer;
    }
    return bound;
}

/* Searches the listed moves of `node`, as a member of a team. */
static void share_moves(FourSolver *solver, const FourNode *node, int goal,
                        FourCandidates *candidates) {
    int queue[2 * FOUR_MAX_WIDTH] = {0};
    const int count = candidates->count;
    for (int i = 0; i < count; i++) {
        queue[i] = take_likeliest(candidates);
    }
    FourCells failed = 0;
    for (int i = 0, end = count; i < end && !solver->is_stopped; i++) {
        const int column = queue[i];
        const FourNode child = child_of(&solver->search.geometry, node, candidates, column);
        _Atomic uint64_t *claim = &solver->member->team->claims[child.hash % CLAIMS];
        if (i > 0 && i < count && atomic_load_explicit(claim, memory_order_relaxed) == child.hash) {
            queue[end++] = column;
            continue;
        }
        int bound = 0;
        if (!find_answer(solver->search.transpositions, child.hash, 1 - goal, &bound)) {
            bound = claim_and_search(solver, &child, 1 - goal);
        }
        if (four_note_bound(candidates, column, -bound, goal)) {
            learn(&solver->search.history, node, child.last_cell, failed);
            return;
        }
        failed |= candidates->children.disc[column];
    }
}

/* Returns a lower bound on the score if that is at least `goal`, and otherwise an upper bound. */
static int search_node(FourSolver *solver, const FourNode *node, int goal) {
    const FourBounds range = four_score_limits(node);
    if (range.low >= goal || range.high < goal) {
        solver->column = four_first_column(node->safe);
        return range.low >= goal ? range.low : range.high;
    }
    const uint64_t nodes_before = solver->limits.nodes++;
    if (limits_poll_is_due(&solver->limits)) {
        if (solver->member != NULL) {
            poll_member(solver);
        } else {
            poll_leader(solver);
        }
    }
    FourCandidates candidates; /* zeroing its lists would be slow */
    candidates.count = 0;
    candidates.best = range.low;
    candidates.best_column = 0;
    const FourOutlook outlook = solver->kernel(&solver->search, node, goal, &candidates);
    if (outlook == FOUR_OPEN && solver->member != NULL && node->empties >= FEWEST_SHARED_EMPTIES) {
        share_moves(solver, node, goal, &candidates);
    } else if (outlook == FOUR_OPEN) {
        search_moves(solver, node, goal, &candidates);
    }
    if (outlook != FOUR_OBVIOUS && !solver->is_stopped) {
        const bool reaches = candidates.best >= goal;
        const FourBounds bounds = {reaches ? candidates.best : -FOUR_SCORE_LIMIT,
                                   reaches ? FOUR_SCORE_LIMIT : candidates.best};
        four_entry_store(solver->search.transpositions, node->hash, bounds,
                         solver->limits.nodes - nodes_before);
    }
    solver->column = candidates.best_column;
    return candidates.best;
}

static void *work(void *context) {
    FourMember *member = context;
    FourTeam *team = member->team;
    member->score = search_node(&member->solver, team->root, team->goal);
    atomic_store(&team->is_over, true);
    return NULL;
}

static int run_team(FourTeam *team, FourMember members[], int count) {
    FourSolver *leader = team->leader;
    for (int i = 0; i < count; i++) {
        members[i] = (FourMember){.solver = *leader, .team = team, .is_first = i == 0};
        members[i].solver.member = &members[i];
        members[i].solver.limits = pl_limits_new(NULL, 0, NODES_PER_MEMBER_POLL);
    }
    int started = 1; /* fewer threads still give an answer */
    while (started < count &&
           pl_thread_start(&members[started].thread, work, &members[started], NULL)) {
        started++;
    }
    uint64_t nodes = leader->limits.nodes;
    work(&members[0]);
    int score = 0;
    for (int i = 0; i < started; i++) {
        if (i > 0) {
            pthread_join(members[i].thread, NULL);
        }
        nodes += members[i].solver.limits.nodes;
        if (!members[i].solver.is_stopped) {
            score = members[i].score;
            leader->column = members[i].solver.column;
        }
    }
    leader->limits.nodes = nodes;
    leader->search.history = members[0].solver.search.history;
    return score;
}

/* Does the work of search_node() on several threads. The leader ends with the nodes of all. */
static int search_as_team(FourSolver *leader, const FourNode *root, int goal) {
    const int count = pl_min(leader->threads, MOST_MEMBERS);
    FourTeam *team = calloc(1, sizeof *team);
    FourMember *members = aligned_alloc(_Alignof(FourMember), (size_t)count * sizeof *members);
    int score = 0;
    if (team != NULL && members != NULL) {
        team->root = root;
        team->goal = goal;
        team->leader = leader;
        score = run_team(team, members, count);
    } else {
        score = search_node(leader, root, goal);
    }
    free(team);
    free(members);
    return score;
}

static void init_geometry(FourGeometry *geometry, const FourPosition *position) {
    enum { MIRRORED_DISCS = 14 }; /* later, a position's mirror image is seldom met */
    static const int steps[] = {FOUR_RIGHT, FOUR_UP_RIGHT, FOUR_DOWN_RIGHT};
    const FourCells board = four_board(position);
    *geometry = (FourGeometry){
        .mirror_shift = (FOUR_MAX_WIDTH - position->width) * FOUR_RIGHT,
        .fewest_mirrored_empties = four_count(board) - MIRRORED_DISCS,
    };
    for (int row = position->height - 1; row >= 0; row -= 2) {
        geometry->upper_rows |= FOUR_BOTTOM_ROW << row & board;
    }
    for (int column = 0; column < position->width; column++) {
        geometry->centrality[column] = -abs(2 * column - (position->width - 1));
    }
    uint64_t line = 1;
    for (int row = 0; row < position->height; row++) {
        for (int i = 0; i < 3 * position->width; i++) {
            const int step = steps[i % 3];
            const int start = i / 3 * FOUR_RIGHT + row;
            if ((four_line_starts(board, step) >> start & 1) != 0) {
                for (int cell = 0; cell < 4; cell++) {
                    geometry->lines_through[start + cell * step] |= line;
                }
                line <<= 1;
            }
        }
    }
}

static FourSide side_of(const FourGeometry *geometry, FourCells discs, FourCells empty) {
    FourSide side = {.discs = discs, .threats = four_threats(discs, empty)};
    for (FourCells rest = discs; rest != 0; rest &= rest - 1) {
        const uint64_t lines = geometry->lines_through[__builtin_ctzll(rest)];
        side.lines_half |= side.lines_begun & lines;
        side.lines_begun |= lines;
    }
    return side;
}

/* The node of a position that is not over. Its `safe` may be empty, and its mover able to win. */
static FourNode node_of(const FourGeometry *geometry, const FourPosition *position) {
    const FourCells empty = four_empty(position);
    FourNode node = {.own = side_of(geometry, position->discs[position->mover], empty),
                     .rival = side_of(geometry, position->discs[!position->mover], empty),
                     .empty = empty,
                     .empties = four_count(empty),
                     .last_cell = FOUR_BITS - 1};
    node.safe = four_safe_landings(empty, node.rival.threats);
    const FourCells reachable = four_reachable(empty, node.own.threats, node.rival.threats);
    node.hash = four_hash(geometry, four_essence(node.own.discs, node.own.threats, reachable),
                          four_essence(node.rival.discs, node.rival.threats, reachable), empty,
                          node.empties);
    return node;
}

void pl_four_solver_init(FourSolver *solver, const FourPosition *shape,
                         FourTranspositionTable *transpositions, int threads,
                         const ParlorWatch *watch) {
    *solver = (FourSolver){.search.transpositions = transpositions,
                           .kernel = pl_four_fastest_kernel(),
                           .limits = pl_limits_new(watch, 0, NODES_PER_POLL),
                           .threads = threads};
    init_geometry(&solver->search.geometry, shape);
    pl_four_transpositions_age(transpositions);
}

static FourFinding exactly(int score, FourCells landings) {
    return (FourFinding){{score, score}, landings != 0 ? four_first_column(landings) : 0};
}

FourFinding pl_four_first_look(const FourSolver *solver, const FourPosition *position) {
    const FourNode node = node_of(&solver->search.geometry, position);
    const FourCells landings = four_landings(node.empty);
    if (four_has_line(node.rival.discs)) {
        return exactly(-(node.empties + 2) / 2, 0);
    }
    if ((node.own.threats & landings) != 0) {
        return exactly((node.empties + 1) / 2, node.own.threats & landings);
    }
    if (node.safe == 0) {
        return exactly(-node.empties / 2, landings);
    }
    return (FourFinding){four_score_limits(&node), four_first_column(node.safe)};
}

void pl_four_recall(const FourSolver *solver, const FourPosition *position, FourBounds *score) {
    if (score->low < score->high) {
        const FourNode node = node_of(&solver->search.geometry, position);
        const FourBounds known = four_look_up(solver->search.transpositions, node.hash);
        *score = (FourBounds){pl_max(score->low, known.low), pl_min(score->high, known.high)};
    }
}

bool pl_four_test(FourSolver *solver, const FourPosition *position, int goal,
                  FourFinding *finding) {
    const FourNode node = node_of(&solver->search.geometry, position);
    while (finding->score.low < goal && goal <= finding->score.high) {
        if (limits_reached(&solver->limits)) {
            return false;
        }
        solver->is_stopped = false;
        solver->has_team = wants_team(solver);
        if (solver->has_team) {
            FourTranspositionTable *transpositions = solver->search.transpositions;
            pl_four_transpositions_make_room(transpositions, 2 * transpositions->nodes);
        }
        const int bound = solver->has_team ? search_as_team(solver, &node, goal)
                                           : search_node(solver, &node, goal);
        if (!solver->is_stopped && bound >= goal) {
            finding->score.low = bound;
            finding->column = solver->column;
        } else if (!solver->is_stopped) {
            finding->score.high = bound;
        }
    }
    return true;
}

/* An early win is found far sooner by looking for it than by asking for any win. */
static bool probe_for_early_wins(FourSolver *solver, const FourPosition *position,
                                 FourFinding *finding) {
    enum { FEWEST_PROBED_EMPTIES = 26 };
    const int empties = four_count(four_empty(position));
    const int early = empties / 3;
    return empties < FEWEST_PROBED_EMPTIES || four_value_is_known(finding->score) ||
           (pl_four_test(solver, position, early, finding) &&
            pl_four_test(solver, position, 1 - early, finding));
}

bool pl_four_find_value(FourSolver *solver, const FourPosition *position, FourFinding *finding) {
    return probe_for_early_wins(solver, position, finding) &&
           pl_four_test(solver, position, 1, finding) && pl_four_test(solver, position, 0, finding);
}

bool pl_four_find_score(FourSolver *solver, const FourPosition *position, FourFinding *finding) {
    const FourBounds *score = &finding->score;
    bool is_within_limits = pl_four_find_value(solver, position, finding);
    while (is_within_limits && score->low < score->high) {
        is_within_limits =
            pl_four_test(solver, position, score->low > 0 ? score->low + 1 : score->high, finding);
    }
    return is_within_limits;
}
