/* Pages of plain text, printed by commands and shown by screens. LineReader that start in the first
 * column are headings. */
#ifndef UI_TEXT_REPORTS_H
#define UI_TEXT_REPORTS_H

#include "coach/review.h"
#include "exact/probe.h"
#include "record/record.h"
#include "room/coach.h"
#include "store/stats.h"
#include "text/game_view.h"
#include "tournament/arena.h"

/* What each move of the scene's advice is worth, best first. */
void report_every_move(FILE *out, const Scene *scene);
/* These two are about the game's present position, on which the coach must have its answer. */
void report_hint(FILE *out, const GameView *view, const Record *record, const Coach *coach);
void report_winning_line(FILE *out, const GameView *view, const Record *record,
                         const WinningLine *line);
void report_review(FILE *out, const GameView *view, const Record *record, const Review *review);

/* The leaderboard, and then each person's results by game and opponent. */
void report_stats(FILE *out, const Stats *stats, int width);

/* The files that the statistics had to leave out, and why. */
void report_damage(FILE *out, const Stats *stats, int width);

/* The commands that playing on from `record` would run, in full, for the user to agree to. */
void report_commands(FILE *out, const Record *record, int width);

/* "10000 games a pairing, seed 7" */
Phrase report_arena_method(const ArenaPlan *plan, const ArenaResults *results);
/* "Playing", or whom a running tournament is waiting for, and for how long. */
Phrase report_arena_activity(const ArenaPlan *plan, const ArenaResults *results);
/* A number, or a dash while there is none. */
Phrase report_rank(const Standing *standing);
void report_standings(FILE *out, const ArenaPlan *plan, const ArenaResults *results);
void report_crosstable(FILE *out, const ArenaPlan *plan, const ArenaResults *results);
/* A paragraph for each bot with faults. */
void report_faults(FILE *out, const ArenaPlan *plan, const ArenaResults *results, int width);

/* The closest strategy and the score. */
void report_probe_summary(FILE *out, const Probe *probe, int width);

/* Where it loses most, or how to beat it. */
void report_probe_flaws(FILE *out, const GameView *view, const ParlorRules *rules,
                        const Probe *probe, int width);

#endif
