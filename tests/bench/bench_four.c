/* Times the solver of Four in a Row on 7x6, with an empty table for each position.
 *
 *   bench_four               seeded positions and the empty board, on one thread and on two
 *   bench_four FILE [PEER]   the positions in FILE, and then the command PEER on the same
 *
 * A line of FILE is the columns played, or 0 for none, and may go on with the score. PEER reads the
 * columns, a line at a time, and answers each with its score, its nodes and its seconds. */
#include "support/four_samples.h"

#include "base/support.h"
#include "games/four/four.h"
#include "games/four/solver/solver.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <unistd.h>

enum { LINE_SIZE = 256, MOST_POSITIONS = 100000 };

typedef struct SolvingCost {
    int positions;
    int wrong;
    double nodes;
    double seconds;
} SolvingCost;

static FourTranspositionTable transpositions;

static int solve(const FourPosition *position, int threads, SolvingCost *cost) {
    pl_four_transpositions_clear(&transpositions);
    const double start = pl_now();
    FourSolver solver;
    pl_four_solver_init(&solver, position, &transpositions, threads, NULL);
    FourFinding finding = pl_four_first_look(&solver, position);
    pl_four_find_score(&solver, position, &finding);
    cost->seconds += pl_now() - start;
    cost->nodes += (double)solver.limits.nodes;
    cost->positions++;
    return finding.score.low;
}

static void print_cost(const char *label, SolvingCost cost) {
    const int count = pl_max(cost.positions, 1);
    printf("%-22s %4d positions, each %10.3f ms and %9.0f nodes; %d scores differ\n", label,
           cost.positions, 1e3 * cost.seconds / count, cost.nodes / count, cost.wrong);
    fflush(stdout);
}

static void time_samples(int discs, int count) {
    SolvingCost alone = {0};
    SolvingCost pair = {0};
    for (int seed = 0; seed < count; seed++) {
        const FourPosition position = four_sample(7, 6, discs, (uint64_t)seed);
        const int score = solve(&position, 1, &alone);
        const bool differs = solve(&position, 2, &pair) != score;
        pair.wrong += differs;
    }
    char label[LINE_SIZE];
    snprintf(label, sizeof label, "%d discs", discs);
    print_cost(label, alone);
    snprintf(label, sizeof label, "  2 threads: %.2fx", alone.seconds / pair.seconds);
    print_cost(label, pair);
}

/* Solves each line, and copies its columns to `asked`. Returns how many there were, or -1. */
static int time_file(FILE *file, FILE *asked, int scores[]) {
    SolvingCost cost = {0};
    char line[LINE_SIZE];
    while (cost.positions < MOST_POSITIONS && fgets(line, sizeof line, file) != NULL) {
        char *rest = line + strcspn(line, " \t\r\n");
        if (rest == line) {
            continue;
        }
        char *end = NULL;
        const long expected = strtol(rest, &end, 10);
        *rest = '\0';
        const char *columns = strcmp(line, "0") == 0 ? "" : line;
        ParlorRules rules = four_rules(&(FourPosition){.width = 7, .height = 6});
        ParlorState state;
        ParlorError error;
        if (!parlor_start(&rules, columns, &state, &error)) {
            fprintf(stderr, "Position %d: %s\n", cost.positions + 1, error.message);
            return -1;
        }
        const int score = solve(four_of(&state), 1, &cost);
        scores[cost.positions - 1] = score;
        cost.wrong += end != rest && score != expected;
        fprintf(asked, "%s\n", columns);
    }
    print_cost("Parlor", cost);
    return cost.wrong == 0 ? cost.positions : -1;
}

/* The peer reads this program's standard input. */
static bool time_peer(const char *command, const int scores[], int count) {
    FILE *peer = popen(command, "r");
    SolvingCost cost = {0};
    char line[LINE_SIZE];
    while (peer != NULL && cost.positions < count && fgets(line, sizeof line, peer) != NULL) {
        char *rest = NULL;
        cost.wrong += strtol(line, &rest, 10) != scores[cost.positions++];
        cost.nodes += strtod(rest, &rest);
        cost.seconds += strtod(rest, NULL);
    }
    if (peer == NULL || pclose(peer) != 0 || cost.positions < count || cost.seconds <= 0) {
        fputs("The peer must answer each line with: SCORE NODES SECONDS\n", stderr);
        return false;
    }
    print_cost("The peer", cost);
    return true;
}

static bool compare(const char *path, const char *peer) {
    static int scores[MOST_POSITIONS];
    FILE *file = fopen(path, "r");
    if (file == NULL) {
        perror(path);
        return false;
    }
    FILE *asked = tmpfile();
    const int count = asked != NULL ? time_file(file, asked, scores) : -1;
    fclose(file);
    const bool is_done = count >= 0 && (peer == NULL || (fseek(asked, 0, SEEK_SET) == 0 &&
                                                         dup2(fileno(asked), STDIN_FILENO) >= 0 &&
                                                         time_peer(peer, scores, count)));
    if (asked != NULL) {
        fclose(asked);
    }
    return is_done;
}

int main(int count, char *words[]) {
    if (!pl_four_transpositions_init(&transpositions, FOUR_MOST_BUCKET_BITS)) {
        return 1;
    }
    if (count > 1) {
        return compare(words[1], count > 2 ? words[2] : NULL) ? 0 : 1;
    }
    time_samples(16, 200);
    time_samples(10, 50);
    time_samples(4, 10);
    time_samples(0, 1);
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    printf("peak memory (ru_maxrss): %ld\n", usage.ru_maxrss);
    return 0;
}
