#include "support/two_dice_iteration.h"

#include "support/check.h"

/* The falls that add to the turn total: a gain, and how many of the 36 give it. */
static const int plain_gains[][2] = {{4, 1}, {5, 2},  {6, 3},  {7, 4},  {8, 5},
                                     {9, 4}, {10, 3}, {11, 2}, {12, 1}, {0, 0}};
static const int big_gains[][2] = {{5, 2},  {6, 2},  {7, 4},  {8, 5},  {9, 4},  {10, 2}, {11, 2},
                                   {12, 1}, {16, 1}, {20, 1}, {24, 1}, {25, 1}, {0, 0}};

static double *slot(const IteratedTwoDice *game, int own, int rival, int total) {
    return &game->values[((size_t)own * game->goal + rival) * game->goal + total];
}

double iterated_two_dice_value(const IteratedTwoDice *game, int own, int rival, int total) {
    return own + total >= game->goal ? 1 : *slot(game, own, rival, total);
}

/* Returns how far the value moved. */
static double update(const IteratedTwoDice *game, int own, int rival, int total) {
    double roll = 10 * (1 - *slot(game, rival, own, 0));
    roll += game->big ? 0 : 1 - *slot(game, rival, 0, 0);
    for (const int(*gain)[2] = game->big ? big_gains : plain_gains; (*gain)[0] > 0; gain++) {
        roll += (*gain)[1] * iterated_two_dice_value(game, own, rival, total + (*gain)[0]);
    }
    roll /= 36;
    const double hold = total > 0 ? 1 - *slot(game, rival, own + total, 0) : 0;
    const double best = roll > hold ? roll : hold;
    const double change = fabs(best - *slot(game, own, rival, total));
    *slot(game, own, rival, total) = best;
    return change;
}

IteratedTwoDice iterate_two_dice(int goal, bool big, double settled) {
    const IteratedTwoDice game = {goal, big, calloc((size_t)goal * goal * goal, sizeof(double))};
    require(game.values != NULL, "No memory for value iteration at goal %d.", goal);
    double largest = 1;
    while (largest > settled) {
        largest = 0;
        for (int pair = goal * goal - 1; pair >= 0; pair--) {
            const int own = pair / goal;
            const int rival = pair % goal;
            for (int total = goal - own - 1; total >= 0; total--) {
                const double change = update(&game, own, rival, total);
                largest = change > largest ? change : largest;
            }
        }
    }
    return game;
}
