/* What both front ends say about results, advice and reviews. All of it is ASCII but the names. */
#ifndef UI_REPORT_WORDS_H
#define UI_REPORT_WORDS_H

#include "room/session.h"

#include "report/game_words.h"

#include <parlor/internal/review.h>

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
/* "wins in 3", "draws", "wins 53.8%" or "wins about 54%". */
Phrase words_worth(const GameWords *words, const ParlorMoveAdvice *advice);

/* The tutor's question about `move`, which must be legal. */
Phrase words_warning(const GameWords *words, const ParlorGame *game, const ParlorAdvice *advice,
                     ParlorMove move);

/* "The dice cost you 31 points of winning chance; your choices cost 4." */
Phrase words_verdict(const Record *record, const Review *review, int player);
/* "Bot forfeited at move 3, which cost 9.4 points." The review must have a forfeiter. */
Phrase words_forfeit(const Record *record, const Review *review);
/* What stands above the list of mistakes, or in its place. */
const char *words_mistakes_heading(const Review *review);
/* "Move 12, Ann: hold cost 4.2; roll was better (9 at risk, 31-49)." */
Phrase words_mistake(const GameWords *words, const Record *record, const Review *review,
                     const Mistake *mistake);

/* The player whom a graph or verdict is about: the first human, or else the first player. */
int viewpoint(const Table *table);

/* The number of players' moves among the first `steps` of the history. */
size_t moves_within(const ParlorMatch *match, size_t steps);

/* "hold:N" */
Phrase words_spec_pattern(const ParlorStrategy *strategy);

#endif
