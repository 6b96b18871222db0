#include "games/four/solver/solver.h"

#include "base/support.h"
#include "games/four/solver/team.h"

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
