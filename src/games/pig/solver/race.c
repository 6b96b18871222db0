#include "games/pig/solver/race.h"

#include "base/support.h"

#include <stdlib.h>

/* About one turn in 300 could get this far at best, so the race holds there to save time. */
enum { LONGEST_TURN = 128 };

static const double NEGLIGIBLE = 1e-13;

PigRace *pl_pig_race_new(int goal, const PigOdds *odds) {
    /* The chance of needing more is negligible. */
    const int turns = 64 + (odds->wipes > 0 ? goal : goal / 3);
    PigRace *race = calloc(1, sizeof *race + sizeof(double) * (turns + 1) * (goal + 1));
    if (race == NULL) {
        return NULL;
    }
    *race = (PigRace){.goal = goal, .odds = *odds, .turns = turns, .next_turn = 1};
    for (int need = 1; need <= goal; need++) {
        race->unfinished[need] = 1;
    }
    return race;
}

void pl_pig_race_free(PigRace *race) {
    free(race);
}

/* The least chance of falling short, given one more turn than the row `later` allows. */
static double play_turn(const PigRace *race, const double later[], int need) {
    const PigOdds *odds = &race->odds;
    const int depth = pl_clamp(need, 1, LONGEST_TURN);
    double values[LONGEST_TURN + PIG_MOST_GAIN]; /* by turn total */
    for (int beyond = 0; beyond < pl_max(odds->most_gain, PIG_FACES); beyond++) {
        values[depth + beyond] = later[pl_max(need - depth - beyond, 0)];
    }
    for (int total = depth - 1; total > 0; total--) {
        const double roll = pig_roll_value(odds, &values[total], later[need], later[race->goal]);
        values[total] = roll < later[need - total] ? roll : later[need - total];
    }
    return pig_roll_value(odds, values, later[need], later[race->goal]);
}

bool pl_pig_race_solve(PigRace *race, const ParlorWatch *watch) {
    for (; race->next_turn < race->turns; race->next_turn++) {
        if (!parlor_keep_going(watch, (double)race->next_turn / race->turns)) {
            return false;
        }
        const double *later = pig_unfinished(race, race->next_turn - 1);
        double *row = &race->unfinished[race->next_turn * (race->goal + 1)];
        for (int need = race->goal; later[need] > NEGLIGIBLE; need--) {
            row[need] = play_turn(race, later, need);
            race->steps++;
        }
    }
    return true;
}
