/* The tree search, as an advisor that refuses one of Nim's options. The program that lists Nim
 * uses it, so that the tests see how such a refusal reaches users. */
#include <parlor/advisor.h>

static void *open_search(const ParlorRules *rules) {
    return parlor_tree_search.open(rules);
}

static ParlorStatus advise(void *memory, const ParlorState *state, const ParlorInquiry *inquiry,
                           ParlorAdvice *advice, ParlorError *error) {
    return parlor_tree_search.advise(memory, state, inquiry, advice, error);
}

static void close_search(void *memory) {
    parlor_tree_search.close(memory);
}

static bool supports(const ParlorRules *rules, ParlorError *error) {
    return parlor_rules_get(rules, "take") == 0 ||
           parlor_fail(error, "The solver does not support --take odd. Leave that option out.");
}

const ParlorAdvisorMethod choosy_search = {
    .open = open_search, .advise = advise, .close = close_search, .supports = supports};
