/* Which puzzles a menu, a command or the editor asks for. */
#ifndef PARLOR_ROOM_PUZZLE_REQUEST_H
#define PARLOR_ROOM_PUZZLE_REQUEST_H

#include <parlor/game.h>

typedef enum PuzzleSource {
    PUZZLES_PRACTICE, /* new ones, which get harder as the person solves them */
    PUZZLES_DAILY,    /* today's, and then practice */
    PUZZLES_MISTAKES, /* from the person's past games */
    PUZZLES_GIVEN     /* the one in `position` */
} PuzzleSource;

/* Its pointers need last only for the call. A menu sets `source` and `game`, and no more. */
typedef struct PuzzleRequest {
    PuzzleSource source;
    const ParlorGame *game;   /* NULL lets the date choose the game */
    const ParlorRules *rules; /* optional, but for a given position; it overrides `game` */
    const char *position;

    /* For practice. With either of these, the puzzles are the same for every person. */
    bool has_seed;
    uint64_t seed;
    int difficulty; /* from 1, or zero */
} PuzzleRequest;

#endif
