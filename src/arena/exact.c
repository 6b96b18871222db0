#include "arena/exact.h"

#include <parlor/internal/rules.h>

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
