#include "room/puzzle_context.h"

#include "games/catalog.h"

bool puzzle_context_use(PuzzleContext *context, const ParlorRules *rules, ParlorError *error) {
    ParlorRules settled = *rules;
    if (!pl_rules_settle(&settled, error)) {
        return false;
    }
    if (context->advisor == NULL || !pl_rules_equal(&context->rules, &settled)) {
        parlor_advisor_free(context->advisor);
        context->rules = settled;
        context->advisor = parlor_advisor_new(&settled, error);
    }
    return context->advisor != NULL;
}

void puzzle_context_clear(PuzzleContext *context) {
    parlor_advisor_free(context->advisor);
    *context = (PuzzleContext){0};
}
