/* What the full screen and line mode say while a mystery bot's strategy is guessed. */
#ifndef UI_TEXT_GUESS_WORDS_H
#define UI_TEXT_GUESS_WORDS_H

#include "room/guessing.h"
#include "text/layout.h"

/* What a spec plays, with the spec's number in its summary: "Holds at 20 or more." */
Phrase words_strategy(const ParlorGame *game, const char *spec);

/* The answer to `choice`, once it has been tried. */
Phrase words_guess(const Guessing *guessing, int choice);

#endif
