/* How the computer plays Pig without solving it: the named strategies and the levels' intuition. */
#include "base/support.h"
#include "game/player.h"
#include "games/pig/pig.h"
#include "players/entrant.h"

/* Every strategy also holds when that wins. */
static ParlorStatus hold_if(bool wanted, const ParlorQuestion *question, double weights[]) {
    const Pig *pig = pig_of(question->state);
    const bool holds = (pig->must_hold && pig_has_enough(pig)) || wanted;
    weights[PIG_ROLL_INDEX] = !holds;
    weights[PIG_HOLD_INDEX] = holds;
    return PARLOR_OK;
}

static ParlorStatus weigh_hold(const ParlorQuestion *question, double weights[]) {
    return hold_if(pig_of(question->state)->turn_total >= question->number, question, weights);
}

static ParlorStatus weigh_cautious(const ParlorQuestion *question, double weights[]) {
    return hold_if(true, question, weights);
}

static ParlorStatus weigh_all_in(const ParlorQuestion *question, double weights[]) {
    return hold_if(false, question, weights);
}

/* "Keep pace and end race", from Neller and Presser's Practical Play of the Dice Game Pig. */
bool pl_pig_keep_pace_holds(int goal, int own, int rival, int turn_total) {
    enum { END_RACE = 29, LEVEL_HOLD = 21, PACE = 8 };
    if (goal - pl_max(own, rival) <= END_RACE) {
        return false;
    }
    /* total >= 21 + floor(gap / 8 + 0.5), without a division that would round towards zero */
    return PACE * (turn_total - LEVEL_HOLD + 1) > rival - own + PACE / 2;
}

static int best_rival_score(const Pig *pig) {
    int best = 0;
    for (int seat = 0; seat < pig->players; seat++) {
        best = seat == pig->mover ? best : pl_max(best, pig->scores[seat]);
    }
    return best;
}

static ParlorStatus weigh_keep_pace(const ParlorQuestion *question, double weights[]) {
    const Pig *pig = pig_of(question->state);
    const bool holds = pl_pig_keep_pace_holds(pig->goal, pig->scores[pig->mover],
                                              best_rival_score(pig), pig->turn_total);
    return hold_if(holds, question, weights);
}

/* The strategies that `mystery` may be. */
static const char *const secrets[] = {"cautious", "hold:10",   "hold:15", "hold:20",
                                      "hold:25",  "hold:35",   "all-in",  "random",
                                      "expert",   "keep-pace", NULL};

static bool mystery_open(void **memory, const ParlorPlayerSetup *setup, const char *argument,
                         ParlorError *error) {
    (void)argument;
    *memory = parlor_player_new(NULL, pl_secret_choose(secrets, setup->seed), setup, error);
    return *memory != NULL;
}

static void mystery_close(void *memory) {
    parlor_player_free(memory);
}

static ParlorStatus weigh_mystery(const ParlorQuestion *question, double weights[]) {
    return pl_player_weigh(question->memory, question->state, question->turn, question->watch,
                           weights, question->error);
}

static bool supports(const ParlorRules *rules, ParlorError *error) {
    static const char *const known[] = {"goal", "bust", "big", "must-hold", NULL};
    return pl_rules_use_only(rules, known, "That strategy", error);
}

static const ParlorStrategy cautious = {
    .name = "cautious",
    .summary = "Holds after one good roll.",
    .weigh = weigh_cautious,
    .supports = supports,
};

static const ParlorStrategy all_in = {
    .name = "all-in",
    .summary = "Rolls until it has enough to win.",
    .weigh = weigh_all_in,
    .supports = supports,
};

static const ParlorStrategy hold = {
    .name = "hold",
    .summary = "Holds at a turn total of N or more.",
    .argument = "N",
    .min = 1,
    .max = PIG_MAX_GOAL,
    .sample = 20,
    .weigh = weigh_hold,
    .supports = supports,
};

static const ParlorStrategy keep_pace = {
    .name = "keep-pace",
    .summary = "Holds near 21, later when behind; races for the goal at the end.",
    .weigh = weigh_keep_pace,
    .supports = supports,
};

static const ParlorStrategy mystery = {
    .name = "mystery",
    .summary = "Plays a secret strategy for you to work out.",
    .weigh = weigh_mystery,
    .supports = supports,
    .open = mystery_open,
    .close = mystery_close,
    .traits = &(const PlayerTraits){.secrets = secrets},
};

const ParlorStrategy *const pl_pig_strategies[] = {&cautious,  &all_in,  &hold,
                                                   &keep_pace, &mystery, NULL};

bool pl_pig_ignores_rivals(const ParlorStrategy *strategy) {
    return strategy == &cautious || strategy == &all_in || strategy == &hold ||
           strategy == &pl_random_strategy;
}

/* When each level feels like holding. The weaker ones hold too early while all is well, and all get
 * greedy once they fall behind. */
static const struct {
    double nerve; /* how far towards the break-even total it goes, when not behind */
    double greed; /* how much later it holds for each point that it is behind */
    int dash;     /* it does not stop when this few points more would win */
} tempers[] = {
    [LEVEL_BEGINNER] = {0.35, 0.05, 0},
    [LEVEL_EASY] = {0.55, 0.1, 2},
    [LEVEL_MEDIUM] = {0.7, 0.15, 4},
    [LEVEL_HARD] = {0.95, 0.25, 6},
};

void pl_pig_weigh_by_feel(const Pig *pig, double timid, double break_even, Level level,
                          double appeal[]) {
    enum { WAVERING_RANGE = 8 }; /* of turn totals, over which it cannot make up its mind */
    const int own = pig->scores[pig->mover];
    const int behind = pl_max(best_rival_score(pig) - own, 0);
    const double enough =
        timid + tempers[level].nerve * (break_even - timid) + tempers[level].greed * behind;
    const double urge = 0.5 + (pig->turn_total - enough) / WAVERING_RANGE;
    const bool dashes = pig->goal - own - pig->turn_total <= tempers[level].dash;
    const double felt = dashes || urge < 0 ? 0 : urge > 1 ? 1 : urge;
    appeal[PIG_HOLD_INDEX] = pig_has_enough(pig) ? 1 : felt;
    appeal[PIG_ROLL_INDEX] = 1 - appeal[PIG_HOLD_INDEX];
}

void pl_pig_intuition(const ParlorState *state, const ParlorTurn *turn, int level,
                      double appeal[]) {
    (void)turn;
    const Pig *pig = pig_of(state);
    const int safe_faces_sum = PIG_FACES * (PIG_FACES + 1) / 2 - pig->bust;
    pl_pig_weigh_by_feel(pig, 0, safe_faces_sum, level, appeal);
}
