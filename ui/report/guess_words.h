/* What both front ends say while a mystery bot's strategy is guessed. */
#ifndef UI_REPORT_GUESS_WORDS_H
#define UI_REPORT_GUESS_WORDS_H

#include "report/layout.h"
#include "room/guessing.h"

/* What a spec plays, with the spec's number in its summary: "Holds at 20 or more." */
Phrase words_strategy(const ParlorGame *game, const char *spec);

/* The answer to `choice`, once it has been tried. */
Phrase words_guess(const Guessing *guessing, int choice);

#endif
