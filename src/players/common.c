/* `random` and `expert`. */
#include "base/support.h"
#include "players/entrant.h"
#include "players/level.h"

#include <stdlib.h>

static ParlorStatus weigh_evenly(const ParlorQuestion *question, double weights[]) {
    for (int i = 0; i < question->turn->count; i++) {
        weights[i] = 1;
    }
    return PARLOR_OK;
}

const ParlorStrategy pl_random_strategy = {
    .name = "random",
    .summary = "Picks any legal move, evenly.",
    .weigh = weigh_evenly,
};

typedef struct Expert {
    ParlorAdvisor *advisor;
    bool borrowed;
    ParlorAdvice advice;
} Expert;

static bool expert_open(void **memory, const ParlorPlayerSetup *setup, const char *argument,
                        ParlorError *error) {
    (void)argument;
    Expert *expert = malloc(sizeof *expert);
    if (expert == NULL) {
        return pl_no_memory(error);
    }
    expert->borrowed = setup->advisor != NULL;
    expert->advisor = expert->borrowed ? setup->advisor : parlor_advisor_new(&setup->rules, error);
    if (expert->advisor == NULL) {
        free(expert);
        return false;
    }
    *memory = expert;
    return true;
}

static void expert_close(void *memory) {
    Expert *expert = memory;
    if (!expert->borrowed) {
        parlor_advisor_free(expert->advisor);
    }
    free(expert);
}

static ParlorStatus expert_weigh(const ParlorQuestion *question, double weights[]) {
    Expert *expert = question->memory;
    const ParlorInquiry inquiry = {.detail = PARLOR_ALL_BEST, .watch = question->watch};
    const ParlorStatus status =
        parlor_advise(expert->advisor, question->state, &inquiry, &expert->advice, question->error);
    for (int i = 0; status == PARLOR_OK && i < expert->advice.count; i++) {
        weights[i] = expert->advice.moves[i].best;
    }
    return status;
}

static bool expert_supports(const ParlorRules *rules, ParlorError *error) {
    const ParlorAdvisorMethod *advisor = rules->game->advisor;
    return advisor->supports == NULL || advisor->supports(rules, error);
}

const ParlorStrategy pl_expert = {
    .name = "expert",
    .summary = "Works out the best move and plays it.",
    .weigh = expert_weigh,
    .open = expert_open,
    .close = expert_close,
    .supports = expert_supports,
    .traits = &(const PlayerTraits){.level = LEVEL_EXPERT, .searches = true},
};
