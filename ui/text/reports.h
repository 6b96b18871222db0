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

/* The closest strategy and the score. */
void report_probe_summary(FILE *out, const Probe *probe, int width);

/* Where it loses most, or how to beat it. */
void report_probe_flaws(FILE *out, const GameView *view, const ParlorRules *rules,
                        const Probe *probe, int width);

#endif
