/* What the saved games add up to: the leaderboard, and one person's progress. */
#ifndef UI_TEXT_STATS_H
#define UI_TEXT_STATS_H

#include "store/stats.h"
#include "text/layout.h"

/* The leaderboard, and then each person's results by game and opponent. */
void report_stats(FILE *out, const Stats *stats, int width);
/* The files that the statistics had to leave out, and why. */
void report_damage(FILE *out, const Stats *stats, int width);
/* Every player's results by game and opponent, for `stats --json`. */
void write_stats_json(FILE *out, const Stats *stats);

/* Games and matches won, and the streaks of wins and of daily puzzles. */
Phrase words_achievements(const PlayerStats *person, int today);

/* What the costs of recent games, from stats_recent_costs(), come to. Empty if none is known. */
Phrase words_cost_trend(const int costs[], int count);

/* All that, with the levels and puzzles of each game, as a page of text. */
void report_progress(FILE *out, const PlayerStats *person, int today, int width);

#endif
