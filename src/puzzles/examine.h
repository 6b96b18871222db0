/* Finds the puzzle of each kind in one position, where a player has the move. Each function returns
 * whether there is one that it could prove, and leaves `puzzle` undefined if not. */
#ifndef PARLOR_PUZZLES_EXAMINE_H
#define PARLOR_PUZZLES_EXAMINE_H

#include "puzzles/win_search.h"

/* Fails unless the rules are for two players. */
bool pl_puzzle_check_players(const PuzzleContext *context);
ParlorState pl_puzzle_opening(const PuzzleContext *context);
bool pl_puzzle_has_dice(const PuzzleContext *context);

/* Makes the state just what the game reads from its text, in which seats may be numbered anew. A
 * puzzle is shown and stored as that text. */
ParlorStatus pl_puzzle_read_back(const PuzzleContext *context, Puzzle *puzzle);

/* Starts a puzzle with no answers. */
void pl_puzzle_begin(Puzzle *puzzle, const ParlorRules *rules, const ParlorState *state,
                     PuzzleKind kind);

/* Lists the moves that win in exactly `length` plies, which is known to be the fewest. */
bool pl_examine_win(WinSearch *search, const ParlorState *state, int length, Puzzle *puzzle);

/* All moves but `most_answers` or fewer must lose within `plies` more. */
bool pl_examine_defence(WinSearch *search, const ParlorState *state, int plies, int most_answers,
                        Puzzle *puzzle);

/* `advice` is on `state`, and gives every move's value. */
bool pl_examine_choice(const PuzzleContext *context, const ParlorState *state,
                       const ParlorAdvice *advice, Puzzle *puzzle);

#endif
