/* JSON and CSV, for programs to read. docs/commands.md lists the fields, which are promised. */
#ifndef UI_TEXT_DATA_H
#define UI_TEXT_DATA_H

#include "exact/probe.h"
#include "store/stats.h"
#include "text/catalog.h"
#include "text/game_view.h"
#include "text/records.h"
#include "text/review.h"
#include "text/stats.h"
#include "tournament/arena.h"

void write_probe_json(FILE *out, const GameView *view, const ParlorGame *game, const Probe *probe);

#endif
