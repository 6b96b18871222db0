#include "games/four/solver/team.h"

#include "base/support.h"
#include "base/thread.h"
#include "games/four/solver/candidates.h"
#include "games/four/solver/merit.h"

#include <stdlib.h>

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
