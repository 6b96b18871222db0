/* The coach's sentences, for any game. They say only what the library has computed. */
#ifndef UI_TEXT_REASONS_H
#define UI_TEXT_REASONS_H

#include "room/turn.h"
#include "text/game_view.h"

/* `text` as the start of a sentence: with a capital, unless it starts with a coordinate. */
Phrase words_opening(const char *text);

/* What a move is worth, to follow its name: "holds the draw", "looks strong", "wins 53.8%", or
 * "forces a win in 3 moves", which counts the mover's own. */
Phrase words_worth(const ParlorGame *game, const ParlorMoveAdvice *advice);
/* "A roll has 1 chance in 6 of losing 14 points; otherwise it adds 4 on average." Empty if the
 * mover cannot roll. */
Phrase words_gamble(const Gamble *gamble);

/* What a legal move does, to follow its name: "blocks O and holds the draw". Without the scene's
 * advice it says less, and may be empty. */
Phrase words_reason(const Scene *scene, ParlorMove move);
/* The same as a sentence: "Square 5 blocks O and holds the draw." */
Phrase words_move_sentence(const Scene *scene, ParlorMove move);
/* The same with the mover: "O plays square 3, which blocks X." */
Phrase words_play(const Scene *scene, ParlorMove move);

/* Why `played` is worse than the best move of the scene's advice, to follow its name: "lets X win
 * with square 3. Square 3 was better: it blocks X." `tense` is "is" or "was". */
Phrase words_comparison(const Scene *scene, ParlorMove played, Oversight oversight,
                        const char *tense);
/* The tutor's question about the move that `turn` holds back. */
Phrase words_warning(const GameView *view, const Turn *turn);

/* These two need the scene's advice and explanation. */

/* What goes under the best moves, or empty: "Anything else loses: O would win at once." In a game
 * with scoring, it is what a roll risks and how far to roll. */
Phrase words_outlook(const Scene *scene);
/* The best few moves and why, as one short paragraph. */
Phrase words_hint(const Scene *scene);

/* Whether the coach has found a forced win for either side, which can be stepped through. */
bool scene_has_winning_line(const Scene *scene);
/* "How X wins in 3 moves.", from the scene where the line starts. */
Phrase words_line_heading(const Scene *scene, const WinningLine *line);
/* "X plays square 5, which threatens square 9.", from the scene before that move of the line. */
Phrase words_line_move(const Scene *scene, const WinningLine *line, ParlorMove move);

#endif
