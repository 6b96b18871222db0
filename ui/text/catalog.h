/* The built-in games, their options and their strategies, as text and as JSON. */
#ifndef UI_TEXT_CATALOG_H
#define UI_TEXT_CATALOG_H

#include "text/layout.h"

#include <parlor/player.h>

/* An option's value for a person: "on", a name or a number. */
Phrase words_option(const ParlorOption *option, int value);
/* "hold:N" */
Phrase words_spec_pattern(const ParlorStrategy *strategy);

/* Every game with its options and strategies, for `list --json`. */
void write_games_json(FILE *out);

#endif
