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
#include "text/reasons.h"
#include "text/records.h"
#include "text/review.h"
#include "text/stats.h"
#include "tournament/arena.h"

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
