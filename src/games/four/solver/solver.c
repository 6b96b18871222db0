/* The search, on one thread and in a team, and the tests that are made with it. */
#include "games/four/solver/solver.h"

#include "base/support.h"
#include "base/thread.h"
#include "games/four/solver/kernel.h"

#include <stdlib.h>

/* Several threads on one question. All start at the root and share the table. A thread puts off a
 * move that another is searching, unless it is the likeliest (after Weill's ABDADA, 1996). */

enum { FOUR_FEWEST_SHARED_EMPTIES = 19 }; /* smaller searches are not worth sharing out */

/* Does the work of pl_four_search() on up to `threads` threads. Only the calling thread calls the
 * leader's `pause`, and the leader ends with the nodes of all. */
int pl_four_search_as_team(FourSearch *leader, const FourNode *root, int goal, int threads);

/* Searches the listed moves of `node`, as a member of a team. */
void pl_four_share_moves(FourSearch *search, const FourNode *node, int goal,
                         FourCandidates *candidates);

/* NOLINTNEXTLINE(misc-no-recursion): each call fills a cell. */
static void search_moves(FourSearch *search, const FourNode *node, int goal,
                         FourCandidates *candidates) {
    FourCells failed = 0;
    while (candidates->count > 0 && !search->is_stopped) {
        const int column = four_take_likeliest(candidates);
        const FourNode child = four_child(search->geometry, node, candidates, column);
        if (four_note_bound(candidates, column, -pl_four_search(search, &child, 1 - goal), goal)) {
            four_learn(&search->habits, node, child.last_cell, failed);
            return;
        }
        failed |= candidates->children.disc[column];
    }
}

/* NOLINTNEXTLINE(misc-no-recursion) */
int pl_four_search(FourSearch *search, const FourNode *node, int goal) {
    const FourBounds limits = four_score_limits(node);
    if (limits.low >= goal || limits.high < goal) {
        search->column = four_first_column(node->safe);
        return limits.low >= goal ? limits.low : limits.high;
    }
    const uint64_t nodes_before = search->nodes++;
    if (search->nodes >= search->next_pause) {
        search->pause(search);
    }
    FourCandidates candidates; /* zeroing its lists would be slow */
    candidates.count = 0;
    candidates.best = limits.low;
    candidates.best_column = 0;
    const FourOutlook outlook = search->kernel(search, node, goal, &candidates);
    if (outlook == FOUR_OPEN && search->member != NULL &&
        node->empties >= FOUR_FEWEST_SHARED_EMPTIES) {
        pl_four_share_moves(search, node, goal, &candidates);
    } else if (outlook == FOUR_OPEN) {
        search_moves(search, node, goal, &candidates);
    }
    if (outlook != FOUR_OBVIOUS && !search->is_stopped) {
        const bool reaches = candidates.best >= goal;
        const FourBounds bounds = {reaches ? candidates.best : -FOUR_SCORE_LIMIT,
                                   reaches ? FOUR_SCORE_LIMIT : candidates.best};
        four_table_store(search->table, node->hash, bounds, search->nodes - nodes_before);
    }
    search->column = candidates.best_column;
    return candidates.best;
}

enum { CLAIMS = 1 << 12, NODES_PER_LOOK = 256, MOST_MEMBERS = 64 };

typedef struct FourTeam {
    _Atomic uint64_t claims[CLAIMS]; /* the hashes of nodes that are being searched */
    atomic_bool is_over;
    const FourNode *root;
    int goal;
    FourSearch *leader;
} FourTeam;

/* A node that a member is inside. */
typedef struct OpenQuestion {
    uint64_t hash;
    int goal;
    bool is_open;
    bool is_answered; /* by another member */
    int answer;
} OpenQuestion;

struct FourMember {
    _Alignas(64) FourSearch search;
    FourTeam *team;
    pthread_t thread;
    OpenQuestion path[FOUR_BITS]; /* by the number of empty cells */
    bool is_first;
    int score; /* of the root, unless the search was stopped */
};

/* Whether the table says if a node reaches `goal`, and if so with which bound. */
static bool find_answer(const FourTable *table, uint64_t hash, int goal, int *bound) {
    const FourBounds known = four_entry_bounds(four_table_find(table, hash));
    *bound = known.low >= goal ? known.low : known.high;
    return known.low >= goal || known.high < goal;
}

/* Stops a member that is inside a node which another has finished, or whose team is done. */
static void look_around(FourSearch *search) {
    FourMember *member = search->member;
    FourTeam *team = member->team;
    search->next_pause = search->nodes + NODES_PER_LOOK;
    if (member->is_first) {
        FourSearch *leader = team->leader;
        leader->nodes += NODES_PER_LOOK;
        if (leader->nodes >= leader->next_pause) {
            leader->pause(leader);
        }
        if (leader->is_stopped) {
            atomic_store(&team->is_over, true);
        }
    }
    search->is_stopped = atomic_load_explicit(&team->is_over, memory_order_relaxed);
    for (int empties = team->root->empties - 1; empties >= 0 && !search->is_stopped; empties--) {
        OpenQuestion *question = &member->path[empties];
        question->is_answered = question->is_open && find_answer(search->table, question->hash,
                                                                 question->goal, &question->answer);
        search->is_stopped = question->is_answered;
    }
}

static int claim_and_search(FourSearch *search, const FourNode *node, int goal) {
    FourMember *member = search->member;
    _Atomic uint64_t *claim = &member->team->claims[node->hash % CLAIMS];
    OpenQuestion *question = &member->path[node->empties];
    *question = (OpenQuestion){.hash = node->hash, .goal = goal, .is_open = true};
    atomic_store_explicit(claim, node->hash, memory_order_relaxed);
    const int bound = pl_four_search(search, node, goal);
    atomic_store_explicit(claim, 0, memory_order_relaxed);
    question->is_open = false;
    if (question->is_answered) {
        search->is_stopped = false;
        return question->answer;
    }
    return bound;
}

void pl_four_share_moves(FourSearch *search, const FourNode *node, int goal,
                         FourCandidates *candidates) {
    int queue[2 * FOUR_MAX_WIDTH] = {0};
    const int count = candidates->count;
    for (int i = 0; i < count; i++) {
        queue[i] = four_take_likeliest(candidates);
    }
    FourCells failed = 0;
    for (int i = 0, end = count; i < end && !search->is_stopped; i++) {
        const int column = queue[i];
        const FourNode child = four_child(search->geometry, node, candidates, column);
        _Atomic uint64_t *claim = &search->member->team->claims[child.hash % CLAIMS];
        if (i > 0 && i < count && atomic_load_explicit(claim, memory_order_relaxed) == child.hash) {
            queue[end++] = column;
            continue;
        }
        int bound = 0;
        if (!find_answer(search->table, child.hash, 1 - goal, &bound)) {
            bound = claim_and_search(search, &child, 1 - goal);
        }
        if (four_note_bound(candidates, column, -bound, goal)) {
            four_learn(&search->habits, node, child.last_cell, failed);
            return;
        }
        failed |= candidates->children.disc[column];
    }
}

static void *work(void *context) {
    FourMember *member = context;
    FourTeam *team = member->team;
    member->score = pl_four_search(&member->search, team->root, team->goal);
    atomic_store(&team->is_over, true);
    return NULL;
}

static int run_team(FourTeam *team, FourMember members[], int count) {
    FourSearch *leader = team->leader;
    for (int i = 0; i < count; i++) {
        members[i] = (FourMember){.search = *leader, .team = team, .is_first = i == 0};
        members[i].search.member = &members[i];
        members[i].search.pause = look_around;
        members[i].search.nodes = 0;
        members[i].search.next_pause = NODES_PER_LOOK;
    }
    int started = 1; /* fewer threads still give an answer */
    while (started < count &&
           pl_thread_start(&members[started].thread, work, &members[started], NULL)) {
        started++;
    }
    uint64_t nodes = leader->nodes;
    work(&members[0]);
    int score = 0;
    for (int i = 0; i < started; i++) {
        if (i > 0) {
            pthread_join(members[i].thread, NULL);
        }
        nodes += members[i].search.nodes;
        if (!members[i].search.is_stopped) {
            score = members[i].score;
            leader->column = members[i].search.column;
        }
    }
    leader->nodes = nodes;
    leader->habits = members[0].search.habits;
    return score;
}

int pl_four_search_as_team(FourSearch *leader, const FourNode *root, int goal, int threads) {
    const int count = pl_min(threads, MOST_MEMBERS);
    FourTeam *team = calloc(1, sizeof *team);
    FourMember *members = aligned_alloc(_Alignof(FourMember), (size_t)count * sizeof *members);
    int score = 0;
    if (team != NULL && members != NULL) {
        team->root = root;
        team->goal = goal;
        team->leader = leader;
        score = run_team(team, members, count);
    } else {
        score = pl_four_search(leader, root, goal);
    }
    free(team);
    free(members);
    return score;
}

enum {
    NODES_PER_PAUSE = 1 << 13,
    NODES_BEFORE_TEAM = 1 << 17, /* an easy position is done before threads would pay */
    FEWEST_PROBED_EMPTIES = 26
};

static bool wants_team(const FourSolver *solver) {
    return solver->effort.threads > 1 && solver->search.nodes >= NODES_BEFORE_TEAM;
}

static bool is_spent(const FourSolver *solver) {
    const FourEffort *effort = &solver->effort;
    return solver->is_cancelled ||
           (effort->most_nodes != 0 && solver->search.nodes >= effort->most_nodes) ||
           (effort->deadline != 0 && pl_now() >= effort->deadline);
}

static void pause_search(FourSearch *search) {
    FourSolver *solver = search->context;
    search->next_pause = search->nodes + NODES_PER_PAUSE;
    solver->table->nodes += NODES_PER_PAUSE * (solver->is_in_team ? solver->effort.threads : 1);
    if (!solver->is_in_team) {
        pl_four_table_make_room(solver->table, solver->table->nodes);
    }
    solver->is_cancelled = solver->is_cancelled || !parlor_keep_going(solver->effort.watch, -1);
    search->is_stopped = is_spent(solver) || (wants_team(solver) && !solver->is_in_team);
}

void pl_four_solver_init(FourSolver *solver, const FourPosition *shape, FourTable *table,
                         FourEffort effort) {
    *solver = (FourSolver){.table = table,
                           .effort = effort,
                           .search = {.geometry = &solver->geometry,
                                      .table = table,
                                      .kernel = pl_four_fastest_kernel(),
                                      .next_pause = NODES_PER_PAUSE,
                                      .pause = pause_search,
                                      .context = solver}};
    pl_four_geometry_init(&solver->geometry, shape);
    pl_four_table_age(table);
}

static FourFinding exactly(int score, FourCells landings) {
    return (FourFinding){{score, score}, landings != 0 ? four_first_column(landings) : 0};
}

FourFinding pl_four_first_look(const FourSolver *solver, const FourPosition *position) {
    const FourNode node = pl_four_node_of(&solver->geometry, position);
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
        const FourNode node = pl_four_node_of(&solver->geometry, position);
        const FourBounds known = four_entry_bounds(four_table_find(solver->table, node.hash));
        *score = (FourBounds){pl_max(score->low, known.low), pl_min(score->high, known.high)};
    }
}

bool pl_four_test(FourSolver *solver, const FourPosition *position, int goal,
                  FourFinding *finding) {
    FourSearch *search = &solver->search;
    const FourNode node = pl_four_node_of(&solver->geometry, position);
    while (finding->score.low < goal && goal <= finding->score.high) {
        if (is_spent(solver)) {
            return false;
        }
        search->is_stopped = false;
        solver->is_in_team = wants_team(solver);
        if (solver->is_in_team) {
            pl_four_table_make_room(solver->table, UINT64_MAX);
        }
        const int bound = solver->is_in_team
                              ? pl_four_search_as_team(search, &node, goal, solver->effort.threads)
                              : pl_four_search(search, &node, goal);
        if (!search->is_stopped && bound >= goal) {
            finding->score.low = bound;
            finding->column = search->column;
        } else if (!search->is_stopped) {
            finding->score.high = bound;
        }
    }
    return true;
}

/* An early win is found far sooner by looking for it than by asking for any win. */
static bool probe_for_early_wins(FourSolver *solver, const FourPosition *position,
                                 FourFinding *finding) {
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
    bool has_effort = pl_four_find_value(solver, position, finding);
    while (has_effort && score->low < score->high) {
        has_effort =
            pl_four_test(solver, position, score->low > 0 ? score->low + 1 : score->high, finding);
    }
    return has_effort;
}
