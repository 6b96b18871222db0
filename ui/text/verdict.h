/* What is said of a player once a game has been reviewed. */
#ifndef UI_TEXT_VERDICT_H
#define UI_TEXT_VERDICT_H

#include "coach/review.h"
#include "record/record.h"
#include "text/layout.h"

/* Whether the review's values may be shown as percentages: they are chances, and either proved or
 * checked against results. Otherwise they are put in words. */
bool review_has_percentages(const Record *record, const Review *review);

/* Whom the end of a game is about: the winner, but a person who lost a duel with a computer. */
int verdict_subject(const Record *record);
/* A kind word about that player: "Well played, Ann! You made no mistakes." */
Phrase words_verdict(const Record *record, const Review *review);
/* How `player` played, and what the dice did for them. */
Phrase words_assessment(const Record *record, const Review *review, int player);
/* "Bot forfeited at move 3." The review must have a forfeiter. */
Phrase words_forfeit(const Record *record, const Review *review);

#endif
