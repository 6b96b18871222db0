/* Finds the odds of a roll by trying every fall of the dice. */
#include "base/support.h"
#include "games/pig/pig.h"

/* Seat 0 is rolling, with a score of 1 and no turn total. */
static void count_falls(const ParlorGame *game, const ParlorState *state, PigOdds *odds) {
    const Pig *pig = pig_of(state);
    if (pig->rolling) {
        for (int face = 1; face <= PIG_FACES; face++) {
            ParlorState next = *state;
            game->apply(&next, face);
            count_falls(game, &next, odds);
        }
        return;
    }
    odds->falls++;
    if (pig->turn_total > 0) {
        odds->ways[pig->turn_total]++;
        odds->most_gain = pl_max(odds->most_gain, pig->turn_total);
    } else if (pig->scores[0] > 0) {
        odds->busts++;
    } else {
        odds->wipes++;
    }
}

PigOdds pl_pig_odds(const ParlorGame *game, const ParlorState *state) {
    ParlorState trial = *state;
    Pig *pig = mutable_pig(&trial);
    pig->mover = 0;
    pig->scores[0] = 1;
    pig->turn_total = 0;
    PigOdds odds = {.bust_face = pig->bust, .most_gain = PIG_FACES};
    game->apply(&trial, PARLOR_PIG_ROLL);
    count_falls(game, &trial, &odds);
    for (int gain = 1; gain <= odds.most_gain; gain++) {
        odds.chances[gain] = (double)odds.ways[gain] / odds.falls;
    }
    return odds;
}

double pl_pig_weighted_roll_value(const PigOdds *odds, const double after[], double busted,
                                  double wiped) {
    double sum = odds->busts * busted + odds->wipes * wiped;
    for (int gain = odds->most_gain; gain >= 1; gain--) {
        sum += odds->ways[gain] * after[gain];
    }
    return sum / odds->falls;
}
