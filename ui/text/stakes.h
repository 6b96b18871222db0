/* The coach's sentences on a choice between rolling and holding. */
#ifndef UI_TEXT_STAKES_H
#define UI_TEXT_STAKES_H

#include "text/game_view.h"

/* "A roll has a 1 in 6 chance of losing 14 points; otherwise it adds 3 on average." Empty if the
 * mover cannot roll. */
Phrase words_gamble(const Gamble *gamble);
/* "Bob leads by 30, so roll on to 27; with level scores you would hold at 20." It needs the scene's
 * explanation. */
Phrase words_target(const Scene *scene);

#endif
