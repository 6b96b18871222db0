/* The levels below `expert`. Each plays by intuition among the moves that look best within its
 * sight, and on some turns looks less far than on others. docs/levels.md describes the method. */
#include "players/level.h"

#include "base/support.h"
#include "players/entrant.h"
#include "players/level_intuition.h"
#include "players/level_sight.h"

#include <stdlib.h>

/* The share of turns on which a level looks at least so many moves ahead. One move finds a win,
 * two a threat to block, three a double threat to make, and four one to prevent. */
static const double attention[LEVEL_EXPERT][SIGHT_MAX_PLIES + 2] = {
    [LEVEL_BEGINNER] = {1, 0.3, 0.05},
    [LEVEL_EASY] = {1, 0.8, 0.4},
    [LEVEL_MEDIUM] = {1, 1, 0.85, 0.4},
    [LEVEL_HARD] = {1, 1, 1, 0.9, 0.4},
};

typedef struct LevelPlayer {
    const ParlorGame *game;
    ParlorAdvisor *advisor;     /* NULL if the game has its own intuition */
    ParlorAdvisor *own_advisor; /* the same, unless that is borrowed */
} LevelPlayer;

/* The moves that a player still has in mind. The others have PROSPECT_LOSES. */
typedef struct MovesInMind {
    int count;
    double appeal[PARLOR_MAX_MOVES];
    Prospect prospects[PARLOR_MAX_MOVES];
} MovesInMind;

static bool level_open(void **memory, const ParlorPlayerSetup *setup, const char *argument,
                       ParlorError *error) {
    (void)argument;
    LevelPlayer *player = malloc(sizeof *player);
    if (player == NULL) {
        return pl_no_memory(error);
    }
    *player = (LevelPlayer){.game = setup->rules.game, .advisor = setup->advisor};
    if (player->game->intuition == NULL && player->advisor == NULL) {
        player->advisor = player->own_advisor = parlor_advisor_new(&setup->rules, error);
        if (player->advisor == NULL) {
            free(player);
            return false;
        }
    }
    *memory = player;
    return true;
}

static void level_close(void *memory) {
    LevelPlayer *player = memory;
    parlor_advisor_free(player->own_advisor);
    free(player);
}

/* The move in mind that appeals most among those not yet `examined`, or -1. */
static int next_to_examine(const MovesInMind *mind, const bool examined[]) {
    int next = -1;
    for (int i = 0; i < mind->count; i++) {
        if (!examined[i] && mind->prospects[i] == PROSPECT_OPEN &&
            (next < 0 || mind->appeal[i] > mind->appeal[next])) {
            next = i;
        }
    }
    return next;
}

/* Keeps the moves that look best at `plies`. Returns false if looking further can change nothing.
 * The deepest look is costly, so it passes over moves that appeal far less than a safe one. */
static bool look_further(const ParlorGame *game, const ParlorQuestion *question, int plies,
                         MovesInMind *mind) {
    static const double plausible = 0.05;
    Prospect seen[PARLOR_MAX_MOVES] = {PROSPECT_LOSES};
    bool examined[PARLOR_MAX_MOVES] = {false};
    Prospect best = PROSPECT_LOSES;
    double least_appeal = 0;
    for (int i = 0;
         (i = next_to_examine(mind, examined)) >= 0 && mind->appeal[i] >= least_appeal;) {
        examined[i] = true;
        seen[i] = pl_sight_prospect(game, question->state, question->turn->seat,
                                    question->turn->moves[i], plies);
        if (plies == SIGHT_MAX_PLIES && best == PROSPECT_LOSES && seen[i] != PROSPECT_LOSES) {
            least_appeal = plausible * mind->appeal[i];
        }
        best = seen[i] > best ? seen[i] : best;
    }
    /* If every move loses, those in mind already lose most slowly. */
    for (int i = 0; i < mind->count && best != PROSPECT_LOSES; i++) {
        mind->prospects[i] = seen[i] == best ? best : PROSPECT_LOSES;
    }
    return best == PROSPECT_OPEN;
}

/* Divides `share` among the moves in mind, by their appeal. */
static void add_share(const MovesInMind *mind, double share, double weights[]) {
    double total = 0;
    int count = 0;
    for (int i = 0; i < mind->count; i++) {
        if (mind->prospects[i] != PROSPECT_LOSES) {
            total += mind->appeal[i];
            count++;
        }
    }
    for (int i = 0; i < mind->count; i++) {
        if (mind->prospects[i] != PROSPECT_LOSES) {
            weights[i] += total > 0 ? share * mind->appeal[i] / total : share / count;
        }
    }
}

static ParlorStatus weigh(Level level, const ParlorQuestion *question, double weights[]) {
    const LevelPlayer *player = question->memory;
    const ParlorGame *game = player->game;
    MovesInMind mind;
    mind.count = question->turn->count;
    if (game->intuition != NULL) {
        game->intuition->weigh(question->state, question->turn, level, mind.appeal);
    } else {
        const ParlorStatus status =
            pl_default_intuition(game, player->advisor, level, question, mind.appeal);
        if (status != PARLOR_OK) {
            return status;
        }
    }
    for (int i = 0; i < mind.count; i++) {
        mind.prospects[i] = PROSPECT_OPEN;
        weights[i] = 0;
    }
    bool is_open = true;
    for (int plies = 0; attention[level][plies] > 0; plies++) {
        is_open = is_open && (plies == 0 || look_further(game, question, plies, &mind));
        add_share(&mind, attention[level][plies] - attention[level][plies + 1], weights);
    }
    return PARLOR_OK;
}

static ParlorStatus weigh_beginner(const ParlorQuestion *question, double weights[]) {
    return weigh(LEVEL_BEGINNER, question, weights);
}

static ParlorStatus weigh_easy(const ParlorQuestion *question, double weights[]) {
    return weigh(LEVEL_EASY, question, weights);
}

static ParlorStatus weigh_medium(const ParlorQuestion *question, double weights[]) {
    return weigh(LEVEL_MEDIUM, question, weights);
}

static ParlorStatus weigh_hard(const ParlorQuestion *question, double weights[]) {
    return weigh(LEVEL_HARD, question, weights);
}

static bool supports(const ParlorRules *rules, ParlorError *error) {
    return pl_expert.supports(rules, error);
}

static const ParlorStrategy strategies[] = {
    {
        .name = "beginner",
        .summary = "Is new to the game, and misses a lot.",
        .weigh = weigh_beginner,
        .open = level_open,
        .close = level_close,
        .supports = supports,
        .traits = &(const PlayerTraits){.level = LEVEL_BEGINNER, .searches = true},
    },
    {
        .name = "easy",
        .summary = "Knows the idea, but often overlooks a danger.",
        .weigh = weigh_easy,
        .open = level_open,
        .close = level_close,
        .supports = supports,
        .traits = &(const PlayerTraits){.level = LEVEL_EASY, .searches = true},
    },
    {
        .name = "medium",
        .summary = "Plays sensibly, but does not plan far.",
        .weigh = weigh_medium,
        .open = level_open,
        .close = level_close,
        .supports = supports,
        .traits = &(const PlayerTraits){.level = LEVEL_MEDIUM, .searches = true},
    },
    {
        .name = "hard",
        .summary = "Plays well, with a slip now and then.",
        .weigh = weigh_hard,
        .open = level_open,
        .close = level_close,
        .supports = supports,
        .traits = &(const PlayerTraits){.level = LEVEL_HARD, .searches = true},
    },
};

const ParlorStrategy *pl_level_strategy(int level) {
    return level == LEVEL_EXPERT ? &pl_expert : &strategies[level - LEVEL_BEGINNER];
}

const char *pl_level_spec(int level) {
    return pl_level_strategy(level)->name;
}

Level pl_level_find(const char *spec) {
    for (int level = LEVEL_BEGINNER; level <= LEVEL_EXPERT; level++) {
        if (pl_text_equal(spec, pl_level_spec(level))) {
            return (Level)level;
        }
    }
    return LEVEL_NONE;
}
