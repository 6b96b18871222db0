/* The one place in the program that lists the games. */
#include "games/game_ui.h"

#include "games/four/four_ui.h"
#include "games/generic/generic.h"
#include "games/pig/pig_ui.h"
#include "games/tictactoe/tictactoe_ui.h"
#include "games/two_dice/two_dice_ui.h"
#include "games/ultimate/ultimate_ui.h"

static const GameUi *const listed[] = {&tictactoe_ui, &pig_ui,      &ultimate_ui,
                                       &four_ui,      &two_dice_ui, NULL};

static GameUi find(const ParlorGame *game) {
    for (int i = 0; listed[i] != NULL; i++) {
        if (listed[i]->game == game) {
            return *listed[i];
        }
    }
    return (GameUi){.game = game};
}

const GameView *view_of(const ParlorGame *game) {
    const GameView *own = find(game).view;
    return own != NULL ? own : &generic_words;
}

const GameDisplay *display_of(const ParlorGame *game) {
    const GameDisplay *own = find(game).display;
    return own != NULL ? own : &generic_display;
}

const ReadyTable *ready_tables_of(const ParlorGame *game) {
    static const ReadyTable none[] = {{NULL}};
    const ReadyTable *own = find(game).tables;
    return own != NULL ? own : none;
}

const GamePicture *picture_of(const ParlorGame *game) {
    static const GamePicture none = {{NULL}};
    const GamePicture *own = find(game).picture;
    return own != NULL ? own : &none;
}

const char *starter_of(const ParlorGame *game) {
    return find(game).starter;
}

bool is_too_large_to_probe(const ParlorGame *game) {
    return find(game).is_too_large_to_probe;
}
