/* A probe on a page: what to change, its hold map, and how the bot can be beaten. */
#ifndef UI_SITE_ADVICE_H
#define UI_SITE_ADVICE_H

#include "exact/probe.h"
#include "text/game_view.h"

/* Fails only when memory runs out. */
bool advice_write(FILE *out, const GameView *view, const ParlorRules *rules, const Probe *probe,
                  ParlorError *error);

#endif
