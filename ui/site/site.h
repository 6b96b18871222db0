/* What a contest leaves for people to read: its standings, and web pages that need nothing from
 * outside. See docs/site.md. */
#ifndef UI_SITE_SITE_H
#define UI_SITE_SITE_H

#include "grading/driver.h"
#include "text/game_view.h"

/* Writes these into the results folder, and removes the pages of entries that have gone:
 *
 *     standings.csv         for a spreadsheet
 *     index.html, pages/    the standings, and a page for each entry but the yardsticks
 *     anonymous/            the same under pseudonyms, if it is wanted or is there already
 *     anonymous-key.csv     who is who
 */
bool site_write(const ContestOutcome *outcome, const GameView *view, ParlorError *error);

#endif
