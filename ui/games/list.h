/* Finds the view of a game. */
#ifndef UI_GAMES_LIST_H
#define UI_GAMES_LIST_H

#include "text/game_view.h"

/* Never NULL: a game with no view of its own is played from the text of its positions and moves. */
const GameView *view_of(const ParlorGame *game);

static inline const GamePicture *picture_of(const ParlorGame *game) {
    return &view_of(game)->picture;
}
static inline const char *starter_of(const ParlorGame *game) {
    return view_of(game)->starter;
}
static inline bool is_too_large_to_probe(const ParlorGame *game) {
    return view_of(game)->is_too_large_to_probe;
}

#endif
