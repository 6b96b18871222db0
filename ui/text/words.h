/* What both front ends say about results, advice and reviews. All of it is ASCII but the names. */
#ifndef UI_TEXT_WORDS_H
#define UI_TEXT_WORDS_H

#include "coach/review.h"
#include "room/session.h"
#include "text/game_view.h"

/* An option's value for a person: "on", a name or a number. */
Phrase words_option(const ParlorOption *option, int value);

/* "Ann v Rules" */
Phrase words_players(const Table *table);
/* "Ann wins!", or how else the game stands. */
Phrase words_result(const Record *record);

/* A line for someone who quits: how to continue, if there is anything to. Otherwise empty. */
Phrase words_on_quitting(const Session *session);

/* "53.8%", or "about 54%" for an estimate. A chance that is not certain never reads as 0 or 100. */
Phrase words_chance(double value, bool exact);
/* "forces a win in 3 moves", which counts the mover's own; "holds the draw", "looks strong" or the
 * game's own words. */
Phrase words_worth(const GameView *view, const ParlorMoveAdvice *advice);

/* The first human, or else the first player. */
int viewpoint(const Table *table);

/* The number of players' moves among the first `steps` of the history. */
size_t moves_within(const ParlorMatch *match, size_t steps);

/* "hold:N" */
Phrase words_spec_pattern(const ParlorStrategy *strategy);

#endif
