#include "games/pig/solver/estimate.h"

#include "base/support.h"

#include <math.h>
#include <string.h>

/* The race chances drop negligible chances, so they cannot tell moves this close apart. */
static const double TIE = 1e-8;

static bool keep_pace_holds(const PigSeatNeeds *seats, int goal, int total) {
    int least_need = goal;
    for (int rival = 1; rival < seats->players; rival++) {
        least_need = pl_min(least_need, seats->needs[rival]);
    }
    return pl_pig_keep_pace_holds(goal, goal - seats->needs[0], goal - least_need, total);
}

/* Decides at `total`, given the higher totals and everyone's chances after a bust and a wipe. */
static void decide(PigEstimatedTurn *estimate, const PigSolution *solution, const PigOdds *odds,
                   int total, const double busted[], const double wiped[]) {
    const PigSeatNeeds *seats = &estimate->seats;
    double held[PIG_MAX_PLAYERS];
    pl_pig_race_chances_read(&estimate->race_chances, solution, seats->needs[0] - total, held);
    const double roll = pig_roll_value(odds, &estimate->chances[0][total], busted[0], wiped[0]);
    const bool holds =
        fabs(roll - held[0]) < TIE ? keep_pace_holds(seats, solution->goal, total) : held[0] > roll;
    estimate->choices[total] = (PigChoice){roll, held[0], holds};
    for (int i = 0; i < seats->players; i++) {
        double *chances = &estimate->chances[i][total];
        *chances = holds ? held[i] : pig_roll_value(odds, chances, busted[i], wiped[i]);
    }
}

/* A turn starts with the chances that the last one ended on. Looking ahead would give slightly
 * different ones, and then a hold would not lead to the chance that it promised. */
static void open_turn(PigEstimatedTurn *estimate, const PigSolution *solution,
                      const PigRace *race) {
    const int players = estimate->seats.players;
    PigSeatNeeds previous = {.players = players};
    for (int i = 0; i < players; i++) {
        previous.needs[(i + 1) % players] = estimate->seats.needs[i];
    }
    double chances[PIG_MAX_PLAYERS];
    pl_pig_race_chances_fill(&estimate->race_chances, race, &previous, previous.needs[0]);
    pl_pig_race_chances_read(&estimate->race_chances, solution, previous.needs[0], chances);
    for (int i = 0; i < players; i++) {
        estimate->chances[i][0] = chances[(i + 1) % players];
    }
    estimate->choices[0] = (PigChoice){.roll = estimate->chances[0][0]};
}

void pl_pig_estimate_update(PigEstimatedTurn *estimate, const PigSolution *solution,
                            const PigRace *race, const PigSeatNeeds *seats) {
    if (memcmp(&estimate->seats, seats, sizeof *seats) == 0) {
        return;
    }
    estimate->seats = *seats;
    const int need = seats->needs[0];
    for (int i = 0; i < seats->players; i++) {
        for (int total = need; total < need + race->odds.most_gain; total++) {
            estimate->chances[i][total] = i == 0;
        }
    }
    double wiped[PIG_MAX_PLAYERS] = {0};
    if (race->odds.wipes > 0) {
        PigSeatNeeds afresh = *seats;
        afresh.needs[0] = race->goal;
        pl_pig_race_chances_fill(&estimate->race_chances, race, &afresh, race->goal);
        pl_pig_race_chances_read(&estimate->race_chances, solution, race->goal, wiped);
    }
    double busted[PIG_MAX_PLAYERS];
    pl_pig_race_chances_fill(&estimate->race_chances, race, seats, 1);
    pl_pig_race_chances_read(&estimate->race_chances, solution, need, busted);
    for (int total = need - 1; total > 0; total--) {
        decide(estimate, solution, &race->odds, total, busted, wiped);
    }
    open_turn(estimate, solution, race);
}
