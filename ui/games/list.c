/* The one place in the program that lists the games. */
#include "games/list.h"

#include "games/four/view.h"
#include "games/generic/view.h"
#include "games/pig/view.h"
#include "games/tictactoe/view.h"
#include "games/two_dice/view.h"
#include "games/ultimate/view.h"

static const GameView *const views[] = {&tictactoe_view, &pig_view,      &ultimate_view,
                                        &four_view,      &two_dice_view, NULL};

const GameView *view_of(const ParlorGame *game) {
    for (int i = 0; views[i] != NULL; i++) {
        if (views[i]->game == game) {
            return views[i];
        }
    }
    return &generic_view;
}
