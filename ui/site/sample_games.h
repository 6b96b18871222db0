/* A bot's lost and forfeited games on its page: move by move, and as records to download. */
#ifndef UI_SITE_SAMPLE_GAMES_H
#define UI_SITE_SAMPLE_GAMES_H

#include "site/edition.h"

/* Fails only when memory runs out. */
bool sample_games_write(FILE *out, const Edition *edition, int entry, const BotDetails *details,
                        ParlorError *error);

#endif
