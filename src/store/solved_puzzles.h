/* The mistakes that each person has put right, so that they are not set again. See
 * docs/records.md. */
#ifndef PARLOR_STORE_SOLVED_PUZZLES_H
#define PARLOR_STORE_SOLVED_PUZZLES_H

#include "store/stored_file.h"

typedef struct SolvedPuzzle {
    char *person;
    char *puzzle; /* text that tells it from every other */
} SolvedPuzzle;

/* Zeroed, this is empty. The oldest comes first. */
typedef struct SolvedPuzzles {
    SolvedPuzzle *items;
    size_t count;
    size_t capacity;
} SolvedPuzzles;

/* Its contents are a SolvedPuzzles. */
extern const StoredFile solved_puzzles_file;

bool solved_puzzles_have(const SolvedPuzzles *solved, const char *person, const char *puzzle);
/* Changes only the list in memory. */
bool solved_puzzles_add(SolvedPuzzles *solved, const char *person, const char *puzzle,
                        ParlorError *error);

/* Adds one to the file. */
bool solved_puzzles_note(const char *person, const char *puzzle, ParlorError *error);

#endif
