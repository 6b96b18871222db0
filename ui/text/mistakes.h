/* Why a move is a mistake: before it is made, for the tutor, and afterwards. */
#ifndef UI_TEXT_MISTAKES_H
#define UI_TEXT_MISTAKES_H

#include "room/turn.h"
#include "text/game_view.h"

/* The tutor's question about the move that `turn` holds back. */
Phrase words_warning(const GameView *view, const Turn *turn);

/* What stands above the list of mistakes, or in its place. */
const char *words_mistakes_heading(const Review *review);
/* "Move 2, Bo: square 4 lets X win with square 3. Square 3 was better: it blocks X." */
Phrase words_mistake(const GameView *view, const Record *record, const Mistake *mistake);

#endif
