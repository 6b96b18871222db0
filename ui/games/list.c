/* The one place in the program that lists the games. */
#include "games/views.h"

static const View *const views[] = {&tictactoe_display, &pig_display, NULL};

const View *view_of(const ParlorGame *game) {
    for (int i = 0; views[i] != NULL; i++) {
        if (views[i]->game == game) {
            return views[i];
        }
    }
    return &generic_display;
}
