/* The mistakes that each person has put right, so that they are not set again. See
 * docs/records.md. */
#ifndef PARLOR_STORE_SOLVED_PUZZLES_H
#define PARLOR_STORE_SOLVED_PUZZLES_H

#include <parlor/base.h>

#include <stdio.h>

/* The oldest are dropped beyond this, long after their games have stopped being searched. */
enum { MOST_SOLVED_PUZZLES = 5000 };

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

/* These add to `solved`. A missing file adds nothing. */
bool solved_puzzles_load(SolvedPuzzles *solved, ParlorError *error);
void solved_puzzles_clear(SolvedPuzzles *solved);

bool solved_puzzles_have(const SolvedPuzzles *solved, const char *person, const char *puzzle);
/* Changes only the list in memory. */
bool solved_puzzles_add(SolvedPuzzles *solved, const char *person, const char *puzzle,
                        ParlorError *error);

/* Adds one to the file, and keeps what other copies of the program have put there. On failure the
 * file is as it was. */
bool solved_puzzles_note(const char *person, const char *puzzle, ParlorError *error);

#endif
