/* What a probe found, as text and JSON, and the words and shades that pages and screens share. */
#ifndef UI_TEXT_PROBE_H
#define UI_TEXT_PROBE_H

#include "exact/probe.h"
#include "text/game_view.h"

/* The closest strategy and the score. */
void report_probe_summary(FILE *out, const Probe *probe, int width);
/* The bot's hold map beside the optimum's. The probe must have maps. */
void report_probe_maps(FILE *out, const Probe *probe, const char *bot_name);
/* How to beat the bot, what to change, and where it loses most. */
void report_probe_flaws(FILE *out, const GameView *view, const ParlorRules *rules,
                        const Probe *probe, int width);

void probe_write_json(FILE *out, const ParlorGame *game, const Probe *probe);

/* Whether the cause at `index` is worth reading: it is among the first few, which cover most of the
 * loss, or only a weak rival brings it out. */
bool cause_is_shown(const Probe *probe, int index);
/* "Against expert it gives away 7.9% of a win in each game. 3 habits explain 91% of that." */
Phrase causes_summary(const Probe *probe);
/* "2.1%" */
Phrase cause_cost(const Cause *cause);
/* "At '41 49 14' it answers hold, where roll is best." */
Phrase cause_example(const ParlorGame *game, const Cause *cause);

/* A hold map is drawn in bands of turn totals, from holding soonest to never holding. */
enum { MAP_SHADES = 6 };
extern const char *const map_shade_labels[MAP_SHADES];

/* The shade of a turn total, which may be NEVER_HOLDS. */
int map_shade(int total);
/* The shade of a cell when a map is drawn `columns` by `rows`. Own score rises to the right, and
 * the rival's upwards. */
int map_shade_at(const HoldMap *map, int column, int columns, int row, int rows);

#endif
