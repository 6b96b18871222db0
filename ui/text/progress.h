/* What both front ends say about one person's progress. */
#ifndef UI_TEXT_PROGRESS_H
#define UI_TEXT_PROGRESS_H

#include "store/leaderboard.h"
#include "text/layout.h"

/* Games and matches won, and the streaks of wins and of daily puzzles. */
Phrase words_achievements(const Contender *person, int today);

/* What the costs of recent games, from contender_costs(), come to. Empty if none is known. */
Phrase words_cost_trend(const int costs[], int count);

void report_progress(FILE *out, const Contender *person, int today, int width);

#endif
