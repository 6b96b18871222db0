#include "store/solved_puzzles.h"

#include "base/support.h"
#include "base/text.h"

#include <stdlib.h>
#include <string.h>

/* The oldest are dropped beyond this, long after their games have stopped being searched. */
enum { MOST_PUZZLES = 5000 };

bool solved_puzzles_have(const SolvedPuzzles *solved, const char *person, const char *puzzle) {
    for (size_t i = 0; i < solved->count; i++) {
        if (strcmp(solved->items[i].puzzle, puzzle) == 0 &&
            pl_text_equal(solved->items[i].person, person)) {
            return true;
        }
    }
    return false;
}

bool solved_puzzles_add(SolvedPuzzles *solved, const char *person, const char *puzzle,
                        ParlorError *error) {
    const SolvedPuzzle added = {strdup(person), strdup(puzzle)};
    if (added.person == NULL || added.puzzle == NULL ||
        !PL_APPEND(solved->items, solved->count, solved->capacity, added, NULL)) {
        free(added.person);
        free(added.puzzle);
        return pl_no_memory(error);
    }
    return true;
}

static void reset(void *contents) {
    SolvedPuzzles *solved = contents;
    for (size_t i = 0; i < solved->count; i++) {
        free(solved->items[i].person);
        free(solved->items[i].puzzle);
    }
    free(solved->items);
    *solved = (SolvedPuzzles){0};
}

static bool read_puzzle(void *solved, const LineReader *line, ParlorError *error) {
    if (!pl_reader_is(line, "solved") || line->count != 3) {
        return parlor_fail(error, "Write 'solved \"NAME\" \"PUZZLE\"', or delete the line.");
    }
    return solved_puzzles_add(solved, line->words[1], line->words[2], error);
}

static void write_puzzles(const void *contents, FILE *out) {
    const SolvedPuzzles *solved = contents;
    const size_t first = solved->count > MOST_PUZZLES ? solved->count - MOST_PUZZLES : 0;
    for (size_t i = first; i < solved->count; i++) {
        fputs("solved", out);
        pl_write_quoted(out, solved->items[i].person);
        pl_write_quoted(out, solved->items[i].puzzle);
        fputc('\n', out);
    }
}

const StoredFile solved_puzzles_file = {
    .find_folder = path_of_records,
    .name = ".puzzles",
    .format = "parlor-puzzles",
    .version = 2,
    .ends_from = 2,
    .witness = ".puzzles-begun",
    .size_limit = 16 << 20,
    .flush = true,
    .contents_size = sizeof(SolvedPuzzles),
    .reset = reset,
    .read_line = read_puzzle,
    .write = write_puzzles,
};

typedef struct NewlySolved {
    const char *person;
    const char *puzzle;
} NewlySolved;

static bool add_if_new(void *solved, const void *context, ParlorError *error) {
    const NewlySolved *added = context;
    return solved_puzzles_have(solved, added->person, added->puzzle) ||
           solved_puzzles_add(solved, added->person, added->puzzle, error);
}

bool solved_puzzles_note(const char *person, const char *puzzle, ParlorError *error) {
    return stored_file_change(&solved_puzzles_file, add_if_new, &(NewlySolved){person, puzzle},
                              error);
}
