/* Makes the opening book of Four in a Row, and prints it as C:
 *
 *   make_four_book [THREADS] >src/games/four/solver/book_scores.h
 *
 * The solver proves each position at the book's last ply, and the earlier ones follow from those.
 * It never reads the book, so the result does not depend on the one that is built in. */
#include "base/support.h"
#include "base/text.h"
#include "base/thread.h"
#include "games/four/solver/book.h"
#include "games/four/solver/solver.h"

#include <stdio.h>

/* 2 GB. Neighbouring positions share most of their work, so a large table saves much of it. */
enum { BUCKET_BITS = 26, MOST_THREADS = 256, POSITIONS_PER_REPORT = 500 };

typedef struct BookEntry {
    bool is_reached;
    bool is_scored;
    int score;
} BookEntry;

static BookEntry entries[FOUR_BOOK_PLACES];
static FourPosition leaves[FOUR_BOOK_PLACES]; /* one of each pair of mirror images */
static int leaf_count;
static atomic_int next_leaf;
static FourTranspositionTable transpositions;

static BookEntry *entry_of(FourPosition position) {
    return &entries[pl_four_book_place(&position)];
}

static int list_children(FourPosition position, FourPosition children[FOUR_MAX_WIDTH]) {
    int count = 0;
    for (FourCells rest = four_landings(four_empty(&position)); rest != 0; rest &= rest - 1) {
        children[count] = position;
        four_drop(&children[count++], four_first_column(rest));
    }
    return count;
}

/* NOLINTNEXTLINE(misc-no-recursion): each call adds a disc. */
static void find_leaves(FourPosition position, int discs) {
    if (entry_of(position)->is_reached) {
        return;
    }
    entry_of(position)->is_reached = entry_of(four_mirror(position))->is_reached = true;
    if (discs == FOUR_BOOK_DISCS) {
        leaves[leaf_count++] = position;
        return;
    }
    FourPosition children[FOUR_MAX_WIDTH];
    const int count = list_children(position, children);
    for (int i = 0; i < count; i++) {
        find_leaves(children[i], discs + 1);
    }
}

static void *solve_leaves(void *context) {
    (void)context;
    /* The buckets are shared, but each thread counts its own nodes. */
    FourTranspositionTable shared = transpositions;
    FourSolver solver;
    pl_four_solver_init(&solver, &leaves[0], &shared, 1, NULL);
    for (int i = next_leaf++; i < leaf_count; i = next_leaf++) {
        FourFinding finding = pl_four_first_look(&solver, &leaves[i]);
        pl_four_find_score(&solver, &leaves[i], &finding);
        *entry_of(leaves[i]) = *entry_of(four_mirror(leaves[i])) =
            (BookEntry){true, true, finding.score.low};
        if (i % POSITIONS_PER_REPORT == 0) {
            fprintf(stderr, "%d of %d positions\n", i, leaf_count);
        }
    }
    return NULL;
}

/* NOLINTNEXTLINE(misc-no-recursion): each call adds a disc. */
static int back_up(FourPosition position) {
    BookEntry *entry = entry_of(position);
    if (!entry->is_scored) {
        FourPosition children[FOUR_MAX_WIDTH];
        const int count = list_children(position, children);
        entry->score = -FOUR_SCORE_LIMIT;
        for (int i = 0; i < count; i++) {
            entry->score = pl_max(entry->score, -back_up(children[i]));
        }
        entry->is_scored = true;
    }
    return entry->score;
}

static int letter_at(int place) {
    if (place >= FOUR_BOOK_PLACES || !entries[place].is_scored) {
        return '.';
    }
    const int score = entries[place].score;
    return score == 0 ? '=' : score > 0 ? 'A' + score - 1 : 'a' - score - 1;
}

static void print_book(void) {
    enum { ROW = 96 };
    printf("/* Written by tests/training/make_four_book.c. Do not edit. */\n"
           "/* clang-format off */\n"
           "static const char book_scores[][%d] = {\n",
           ROW + 1);
    for (int row = 0; row * ROW < FOUR_BOOK_PLACES; row++) {
        putchar('"');
        for (int i = 0; i < ROW; i++) {
            putchar(letter_at(row * ROW + i));
        }
        puts("\",");
    }
    puts("};");
}

int main(int count, char *words[]) {
    int threads = pl_min(pl_usable_cores(), MOST_THREADS);
    if (count > 2 || (count == 2 && !pl_parse_int(words[1], 1, MOST_THREADS, &threads))) {
        fputs("Usage: make_four_book [THREADS]\n", stderr);
        return 2;
    }
    if (!pl_four_transpositions_init(&transpositions, BUCKET_BITS)) {
        fputs("This needs 2 GB of memory.\n", stderr);
        return 1;
    }
    pl_four_transpositions_make_room(&transpositions, UINT64_MAX);
    const FourPosition empty = {.width = FOUR_USUAL_WIDTH, .height = FOUR_USUAL_HEIGHT};
    find_leaves(empty, 0);

    pthread_t others[MOST_THREADS];
    int started = 0;
    while (started < threads - 1 && pl_thread_start(&others[started], solve_leaves, NULL, NULL)) {
        started++;
    }
    solve_leaves(NULL);
    while (started > 0) {
        pthread_join(others[--started], NULL);
    }
    back_up(empty);
    print_book();
    return fflush(stdout) == 0 ? 0 : 1;
}
