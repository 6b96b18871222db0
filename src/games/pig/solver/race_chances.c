#include "games/pig/solver/race_chances.h"

#include <string.h>

static const double NEGLIGIBLE = 1e-11;

/* Adds `weight` times a row of the race to `sums`, for needs from `least` to `most`. */
static void add_row(double sums[], const double row[], double weight, int least, int most) {
    if (weight > NEGLIGIBLE) {
        for (int need = least; need <= most; need++) {
            sums[need] += weight * row[need];
        }
    }
}

/* Counts the games that `rival` ends on its turn number `turn`. By then the rivals before it have
 * had as many turns, and everyone else one fewer. */
static void count_finish(PigRaceChances *race_chances, const PigRace *race, int rival, int turn,
                         int least_need) {
    const int *needs = race_chances->seats.needs;
    const double *before = pig_unfinished(race, turn - 1);
    const double *after = pig_unfinished(race, turn);
    const double finishes = before[needs[rival]] - after[needs[rival]];
    double finishes_first = finishes;
    for (int other = 1; other < rival; other++) {
        finishes_first *= after[needs[other]];
    }
    for (int other = rival + 1; other < race_chances->seats.players; other++) {
        finishes_first *= before[needs[other]];
        race_chances->rival_leads[rival][other] += finishes * before[needs[other]];
    }
    add_row(race_chances->wins[rival], before, finishes_first, least_need, needs[0]);
    add_row(race_chances->leads[rival], before, finishes, least_need, needs[0]);
}

void pl_pig_race_chances_fill(PigRaceChances *race_chances, const PigRace *race,
                              const PigSeatNeeds *seats, int least_need) {
    const size_t size = (seats->needs[0] - least_need + 1) * sizeof(double);
    race_chances->seats = *seats;
    memset(race_chances->rival_leads, 0, sizeof race_chances->rival_leads);
    for (int rival = 1; rival < seats->players; rival++) {
        memset(&race_chances->wins[rival][least_need], 0, size);
        memset(&race_chances->leads[rival][least_need], 0, size);
        for (int turn = 1; pig_unfinished(race, turn - 1)[seats->needs[rival]] > NEGLIGIBLE;
             turn++) {
            count_finish(race_chances, race, rival, turn, least_need);
            race_chances->steps++;
        }
    }
}

/* The chance to move from the later of two players to the earlier. `raced` and `solved` say how
 * often the earlier would win if they were alone. When nobody else can win, this turns the one
 * into the other. */
static double correction(double early_wins, double late_wins, double raced, double solved) {
    const double closeness = raced * (1 - raced);
    return closeness > NEGLIGIBLE ? (solved - raced) * early_wins * late_wins / closeness : 0;
}

/* A correction can take a very small chance just below zero. */
static void normalise(double chances[], int players) {
    double sum = 0;
    for (int i = 0; i < players; i++) {
        chances[i] = chances[i] > 0 ? chances[i] : 0;
        sum += chances[i];
    }
    for (int i = 0; i < players; i++) {
        chances[i] /= sum;
    }
}

void pl_pig_race_chances_read(const PigRaceChances *race_chances, const PigSolution *solution,
                              int need, double chances[PIG_MAX_PLAYERS]) {
    const int players = race_chances->seats.players;
    const int *needs = race_chances->seats.needs;
    double wins[PIG_MAX_PLAYERS] = {1};
    for (int rival = 1; rival < players; rival++) {
        wins[rival] = race_chances->wins[rival][need];
        wins[0] -= wins[rival];
    }
    memcpy(chances, wins, sizeof wins);
    for (int early = 1; early < players; early++) {
        const double gain = correction(wins[early], wins[0], race_chances->leads[early][need],
                                       1 - pig_waiting(solution, need, needs[early]));
        chances[early] += gain;
        chances[0] -= gain;
        for (int late = early + 1; late < players; late++) {
            const double shift =
                correction(wins[early], wins[late], race_chances->rival_leads[early][late],
                           1 - pig_waiting(solution, needs[late], needs[early]));
            chances[early] += shift;
            chances[late] -= shift;
        }
    }
    normalise(chances, players);
}
