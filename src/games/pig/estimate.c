/* Estimates for three or more players, whose game is too large to solve.
 *
 * The chances between turns come from a race, in which the players are independent and each plays
 * solitaire Pig. That misses how they react to each other, but for any two of them the two-player
 * solution says by how much. Each pair's error is corrected, in proportion to the chance that the
 * game is between those two. */
#include "base/support.h"
#include "games/pig/solver.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* About one turn in 300 could get this far at best, so the race holds there to save time. */
enum { LONGEST_TURN = 128 };

/* A player with a smaller chance than this of being still short has finished. */
static const double FINISHED = 1e-13;

struct PigRace {
    const PigSolution *solution;
    int goal;
    int turns;           /* everyone has finished after this many */
    int next_turn;       /* the first row not yet solved */
    uint64_t steps;      /* turns played out so far */
    double unfinished[]; /* see unfinished_after() */
};

/* By need: the chance of still being short after `turn` turns, for a player who aims to finish in
 * just that many. So each row assumes its own play, risky for one turn and careful for many, much
 * as a real player risks more when a rival nears the goal. */
static const double *unfinished_after(const PigRace *race, int turn) {
    return &race->unfinished[turn * (race->goal + 1)];
}

PigRace *pl_pig_race_new(const PigSolution *solution) {
    const int goal = solution->goal;
    /* The chance of needing more is negligible. */
    const int turns = 64 + (solution->odds.wipes > 0 ? goal : goal / 3);
    PigRace *race = calloc(1, sizeof *race + sizeof(double) * (turns + 1) * (goal + 1));
    if (race == NULL) {
        return NULL;
    }
    *race = (PigRace){.solution = solution, .goal = goal, .turns = turns, .next_turn = 1};
    for (int need = 1; need <= goal; need++) {
        race->unfinished[need] = 1;
    }
    return race;
}

/* The least chance of falling short, given one more turn than the row `later` allows. */
static double play_turn(const PigRace *race, const double later[], int need) {
    const PigOdds *odds = &race->solution->odds;
    const int depth = pl_clamp(need, 1, LONGEST_TURN);
    double values[LONGEST_TURN + PIG_MOST_GAIN]; /* by turn total */
    for (int beyond = 0; beyond < pl_max(odds->most_gain, PIG_FACES); beyond++) {
        values[depth + beyond] = later[pl_max(need - depth - beyond, 0)];
    }
    for (int total = depth - 1; total > 0; total--) {
        const double roll = pig_roll_value(odds, &values[total], later[need], later[race->goal]);
        values[total] = pl_min_real(roll, later[need - total]);
    }
    return pig_roll_value(odds, values, later[need], later[race->goal]);
}

bool pl_pig_race_solve(PigRace *race, const ParlorWatch *watch) {
    for (; race->next_turn < race->turns; race->next_turn++) {
        if (!parlor_keep_going(watch, (double)race->next_turn / race->turns)) {
            return false;
        }
        const double *later = unfinished_after(race, race->next_turn - 1);
        double *row = &race->unfinished[race->next_turn * (race->goal + 1)];
        for (int need = race->goal; later[need] > FINISHED; need--) {
            row[need] = play_turn(race, later, need);
            race->steps++;
        }
    }
    return true;
}

/* Smaller chances than this are left out, to save time. */
static const double NEGLIGIBLE = 1e-11;

/* The players in turn order, from the mover, and the points that each still needs. */
typedef struct PigSeatNeeds {
    int players;
    int needs[PIG_MAX_PLAYERS];
} PigSeatNeeds;

/* The race when player 0 has just passed the die. A turn's every outcome leaves the rivals, players
 * 1 and up, as they were, so one of these covers a range of needs for player 0. */
typedef struct PigRaceChances {
    PigSeatNeeds seats;
    uint64_t steps; /* finishes counted so far */
    /* By rival and player 0's need: the chance that the rival finishes first of all. */
    double wins[PIG_MAX_PLAYERS][PIG_MAX_GOAL + 1];
    /* Likewise: the chance that the rival finishes before player 0. */
    double leads[PIG_MAX_PLAYERS][PIG_MAX_GOAL + 1];
    /* By an earlier rival and a later one: the chance that the earlier finishes sooner. */
    double rival_leads[PIG_MAX_PLAYERS][PIG_MAX_PLAYERS];
} PigRaceChances;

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
    const double *before = unfinished_after(race, turn - 1);
    const double *after = unfinished_after(race, turn);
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

/* Runs the race for every need of player 0 from `least_need` up to the one in `seats`. */
static void run_race(PigRaceChances *race_chances, const PigRace *race, const PigSeatNeeds *seats,
                     int least_need) {
    const size_t size = (seats->needs[0] - least_need + 1) * sizeof(double);
    race_chances->seats = *seats;
    memset(race_chances->rival_leads, 0, sizeof race_chances->rival_leads);
    for (int rival = 1; rival < seats->players; rival++) {
        memset(&race_chances->wins[rival][least_need], 0, size);
        memset(&race_chances->leads[rival][least_need], 0, size);
        for (int turn = 1; unfinished_after(race, turn - 1)[seats->needs[rival]] > NEGLIGIBLE;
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
        chances[i] = pl_max_real(chances[i], 0);
        sum += chances[i];
    }
    for (int i = 0; i < players; i++) {
        chances[i] /= sum;
    }
}

/* Writes each player's chance when player 0 has passed the die and still needs `need`. */
static void read_chances(const PigRaceChances *race_chances, const PigSolution *solution, int need,
                         double chances[PIG_MAX_PLAYERS]) {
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

/* The race leaves out negligible chances, so it cannot tell apart moves that are this close. */
static const double TIE = 1e-8;

/* One turn of player 0. */
struct PigEstimatedTurn {
    const PigRace *race;
    PigSeatNeeds seats;
    /* By turn total. All totals that would win are alike, so the lowest stands for them. */
    PigChoice choices[PIG_MAX_GOAL + 1];
    double chances[PIG_MAX_PLAYERS]
                  [PIG_MAX_GOAL + 1 + PIG_MOST_GAIN]; /* by player and turn total */
    PigRaceChances race_chances;                      /* working memory */
};

PigEstimatedTurn *pl_pig_estimate_new(const PigRace *race) {
    PigEstimatedTurn *estimate = calloc(1, sizeof *estimate);
    if (estimate != NULL) {
        estimate->race = race;
    }
    return estimate;
}

static bool keep_pace_holds(const PigSeatNeeds *seats, int goal, int total) {
    int least_need = goal;
    for (int rival = 1; rival < seats->players; rival++) {
        least_need = pl_min(least_need, seats->needs[rival]);
    }
    return pl_pig_keep_pace_holds(goal, goal - seats->needs[0], goal - least_need, total);
}

/* Decides at `total`, given the higher totals and everyone's chances after a bust and a wipe. */
static void decide(PigEstimatedTurn *estimate, int total, const double busted[],
                   const double wiped[]) {
    const PigSolution *solution = estimate->race->solution;
    const PigOdds *odds = &solution->odds;
    const PigSeatNeeds *seats = &estimate->seats;
    double held[PIG_MAX_PLAYERS];
    read_chances(&estimate->race_chances, solution, seats->needs[0] - total, held);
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
static void open_turn(PigEstimatedTurn *estimate) {
    const int players = estimate->seats.players;
    PigSeatNeeds previous = {.players = players};
    for (int i = 0; i < players; i++) {
        previous.needs[(i + 1) % players] = estimate->seats.needs[i];
    }
    double chances[PIG_MAX_PLAYERS];
    run_race(&estimate->race_chances, estimate->race, &previous, previous.needs[0]);
    read_chances(&estimate->race_chances, estimate->race->solution, previous.needs[0], chances);
    for (int i = 0; i < players; i++) {
        estimate->chances[i][0] = chances[(i + 1) % players];
    }
    estimate->choices[0] = (PigChoice){.roll = estimate->chances[0][0]};
}

static void estimate_turn(PigEstimatedTurn *estimate, const PigSeatNeeds *seats) {
    estimate->seats = *seats;
    const PigSolution *solution = estimate->race->solution;
    const PigRace *race = estimate->race;
    const int need = seats->needs[0];
    for (int i = 0; i < seats->players; i++) {
        for (int total = need; total <= need + solution->odds.most_gain; total++) {
            estimate->chances[i][total] = i == 0;
        }
    }
    double wiped[PIG_MAX_PLAYERS] = {0};
    if (solution->odds.wipes > 0) {
        PigSeatNeeds afresh = *seats;
        afresh.needs[0] = race->goal;
        run_race(&estimate->race_chances, race, &afresh, race->goal);
        read_chances(&estimate->race_chances, solution, race->goal, wiped);
    }
    double busted[PIG_MAX_PLAYERS];
    run_race(&estimate->race_chances, race, seats, 1);
    read_chances(&estimate->race_chances, solution, need, busted);
    const double roll =
        pig_roll_value(&solution->odds, &estimate->chances[0][need], busted[0], wiped[0]);
    estimate->choices[need] = (PigChoice){roll, 1, true};
    for (int total = need - 1; total > 0; total--) {
        decide(estimate, total, busted, wiped);
    }
    open_turn(estimate);
}

PigChoice pl_pig_estimate(PigEstimatedTurn *estimate, const Pig *pig, double values[]) {
    PigSeatNeeds seats = {.players = pig->players};
    for (int i = 0; i < pig->players; i++) {
        seats.needs[i] = pig->goal - pig->scores[(pig->mover + i) % pig->players];
    }
    if (memcmp(&estimate->seats, &seats, sizeof seats) != 0) {
        estimate_turn(estimate, &seats);
    }
    const int total = pl_min(pig->turn_total, seats.needs[0]);
    for (int i = 0; i < pig->players; i++) {
        values[(pig->mover + i) % pig->players] = estimate->chances[i][total];
    }
    return estimate->choices[total];
}

bool pl_pig_estimate_holds(const PigEstimatedTurn *estimate, int total) {
    return estimate->choices[total].holds;
}

uint64_t pl_pig_estimate_steps(const PigEstimatedTurn *estimate) {
    return estimate->race->steps + estimate->race_chances.steps;
}
