/* The pages of the site, and the probe's part of one. Those that can fail do so only when memory
 * runs out. */
#ifndef UI_SITE_PAGES_H
#define UI_SITE_PAGES_H

#include "exact/probe.h"
#include "site/edition.h"

/* index.html: the standings, what went wrong, and the cross table. */
void front_page_write(FILE *out, const Edition *edition);

/* One submission's page. It can be handed out alone: it needs no other file, and it knows
 * classmates only by their pseudonyms. */
bool student_page_write(FILE *out, const Edition *edition, const Standing *standing,
                        ParlorError *error);

/* What to change, the bot's hold map, and how it can be beaten. */
bool advice_write(FILE *out, const GameView *view, const ParlorRules *rules, const Probe *probe,
                  ParlorError *error);

#endif
