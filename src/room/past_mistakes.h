/* Finds puzzles in one person's own games, the latest game first. */
#ifndef PARLOR_ROOM_PAST_MISTAKES_H
#define PARLOR_ROOM_PAST_MISTAKES_H

#include "puzzles/puzzle.h"
#include "store/record_folder.h"
#include "store/solved_puzzles.h"

/* Zeroed, this is at the start. It keeps its place when it is cancelled. */
typedef struct PastMistakes {
    bool listed;
    RecordFolder folder;
    SolvedPuzzles seen; /* solved for good, or already set in this sitting */
    size_t file;
    size_t step;
    int games; /* of the person, searched so far */
} PastMistakes;

/* Finds the next mistake that `person` has not put right, in `game` or, if that is NULL, in any.
 * `puzzle` has no answers when there are no more. It changes the rules of `context`. */
ParlorStatus past_mistakes_next(PastMistakes *mistakes, PuzzleContext *context, const char *person,
                                const ParlorGame *game, Puzzle *puzzle, ParlorMove *played);
void past_mistakes_clear(PastMistakes *mistakes);

/* Remembers, for good, that `person` has put this one right. */
bool past_mistakes_note_solved(const char *person, const Puzzle *puzzle, ParlorError *error);

#endif
