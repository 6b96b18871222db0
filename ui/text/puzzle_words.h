/* What the full screen and line mode say about a puzzle, and its JSON. */
#ifndef UI_TEXT_PUZZLE_WORDS_H
#define UI_TEXT_PUZZLE_WORDS_H

#include "room/puzzle_play.h"
#include "text/game_view.h"

/* "Today's puzzle" */
const char *words_puzzle_title(const PuzzlePlay *play);
/* "Difficulty 3 of 7", "3-day streak", or empty. */
Phrase words_puzzle_standing(const PuzzlePlay *play);
/* What the stage waits for, or why there is no puzzle. */
Phrase words_puzzle_absence(const PuzzlePlay *play);

/* The rest need the play's record. */

/* "X to play and win in 2 moves." */
Phrase words_puzzle_question(const GameView *view, const PuzzlePlay *play);
/* The hint asked for, or what the person played in the past game, or empty. */
Phrase words_puzzle_help(const GameView *view, const PuzzlePlay *play);
/* "O plays square 3, which blocks X.", for the move that ends at `steps`, which is above zero. */
Phrase words_puzzle_move(const GameView *view, const PuzzlePlay *play, size_t steps);

/* At the end of a try: "Solved!", and then why, and what it means for the person. */
Phrase words_puzzle_verdict(const GameView *view, const PuzzlePlay *play);
Phrase words_puzzle_reason(const GameView *view, const PuzzlePlay *play);

void write_puzzle_json(FILE *out, const PuzzleSupply *supply, const Puzzle *puzzle);

#endif
