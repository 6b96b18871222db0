/* Finds the view of a game. */
#ifndef UI_GAMES_LIST_H
#define UI_GAMES_LIST_H

#include "text/game_view.h"

/* Never NULL: a game with no view of its own is played from the text of its positions and moves. */
const GameView *view_of(const ParlorGame *game);

/* scene_at() and the view's `caption`, for a caller that has not looked the view up. */
Scene scene_of_record(const Record *record, size_t steps);
Phrase words_rules(const ParlorRules *rules);

#endif
