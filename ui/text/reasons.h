/* The coach's sentences, for any game. They say only what the library has computed. */
#ifndef UI_TEXT_REASONS_H
#define UI_TEXT_REASONS_H

#include "text/game_view.h"

/* "square 5", "d6" or "roll". */
Phrase words_move(const Scene *scene, ParlorMove move);
/* `text` as the start of a sentence: with a capital, unless it starts with a coordinate. */
Phrase words_opening(const char *text);
/* "X", or else the player's name. */
Phrase words_side(const Scene *scene, int seat);
/* The position in sentences: "X on 37, O on 64." */
Phrase words_position(const Scene *scene);

/* What a legal move does, to follow its name: "blocks O and holds the draw". Without the scene's
 * advice it says less, and may be empty. */
Phrase words_reason(const Scene *scene, ParlorMove move);
/* The same as a sentence: "Square 5 blocks O and holds the draw." */
Phrase words_move_sentence(const Scene *scene, ParlorMove move);

/* "How X wins in 3 moves.", from the scene where the line starts. */
Phrase words_line_heading(const Scene *scene, const WinningLine *line);
/* "X plays square 5, which threatens square 9.", from the scene before that move of the line. */
Phrase words_line_move(const Scene *scene, const WinningLine *line, ParlorMove move);

/* The rest need the scene's advice and explanation. */

/* What goes under the best moves, or empty: "Anything else loses: O would win at square 3." In a
 * game of dice, words_gamble() and then words_target(). */
Phrase words_outlook(const Scene *scene);
/* The best few moves and why, as one short paragraph. */
Phrase words_hint(const Scene *scene);
/* Whether one side has a forced win, which can be stepped through. */
bool scene_has_winning_line(const Scene *scene);

#endif
