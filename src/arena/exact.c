#include "arena/exact.h"

#include <parlor/internal/rules.h>

void *pl_exact_open(const ExactMethod *method, const ParlorRules *rules, bool slow_bots,
                    ParlorError *error) {
    ParlorRules settled = *rules;
    if (!pl_rules_settle(&settled, error) ||
        (method->supports != NULL && !method->supports(&settled, slow_bots, error))) {
        return NULL;
    }
    return method->open(&settled, error);
}

ParlorStatus pl_policy_learn(const ExactMethod *method, const void *model, const char *spec,
                             const ParlorPlayerSetup *setup, void **policy,
                             const ParlorWatch *watch, ParlorError *error) {
    BotQuery query = {.game = setup->rules.game, .watch = watch, .error = error};
    query.bot = parlor_player_new(NULL, spec, setup, error);
    if (query.bot == NULL) {
        return PARLOR_FAILED;
    }
    const ParlorStatus status = method->learn(model, &query, policy);
    parlor_player_free(query.bot);
    return status;
}
