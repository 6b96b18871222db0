/* Keeps what the puzzle library needs, with one advisor for as long as the rules stay the same. */
#ifndef PARLOR_ROOM_PUZZLE_CONTEXT_H
#define PARLOR_ROOM_PUZZLE_CONTEXT_H

#include "puzzles/puzzle.h"

/* `context` starts zeroed. Fails if the rules are wrong, or nothing can be proved under them. */
bool puzzle_context_use(PuzzleContext *context, const ParlorRules *rules, ParlorError *error);
void puzzle_context_clear(PuzzleContext *context);

#endif
