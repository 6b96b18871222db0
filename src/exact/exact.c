#include "exact/exact.h"

#include "base/support.h"
#include "game/player.h"
#include "game/rules.h"

#include <stdlib.h>

void *pl_exact_open(const ExactMethod *method, const ParlorRules *rules, bool slow_bots,
                    ParlorError *error) {
    ParlorRules settled = *rules;
    if (!pl_rules_settle(&settled, error) ||
        (method->supports != NULL && !method->supports(&settled, slow_bots, error))) {
        return NULL;
    }
    /* cppcheck-suppress returnDanglingLifetime ; a model copies the rules */
    return method->open(&settled, error);
}

typedef struct PolicyPlayer {
    const ExactMethod *method;
    const void *model;
    const void *policy;
} PolicyPlayer;

static ParlorStatus weigh_by_policy(const ParlorQuestion *question, double weights[]) {
    const PolicyPlayer *self = question->memory;
    const int chosen = self->method->choose(self->model, self->policy, question->state);
    for (int i = 0; i < question->turn->count; i++) {
        weights[i] = i == chosen;
    }
    return PARLOR_OK;
}

ParlorPlayer *pl_policy_player(const ExactMethod *method, const void *model, const void *policy,
                               const ParlorPlayerSetup *setup, ParlorError *error) {
    static const ParlorStrategy strategy = {
        .name = "policy", .weigh = weigh_by_policy, .close = free};
    PolicyPlayer *memory = malloc(sizeof *memory);
    if (memory == NULL) {
        pl_no_memory(error);
        return NULL;
    }
    *memory = (PolicyPlayer){method, model, policy};
    ParlorPlayer *player = parlor_player_with(NULL, &strategy, NULL, setup, error);
    if (player == NULL) {
        free(memory);
        return NULL;
    }
    player->memory = memory;
    return player;
}
