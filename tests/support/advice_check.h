/* Checks an advisor against the game's own rules, through the public headers alone. */
#ifndef TESTS_SUPPORT_ADVICE_CHECK_H
#define TESTS_SUPPORT_ADVICE_CHECK_H

#include <parlor/match.h>

/* Checks the advice on the last positions of a finished match, working back from the end until
 * the advisor gets slow. Then `expert` plays from the earliest of them. Adds the number of
 * positions to `checked`. Returns false at the first breach, and describes it. */
bool check_advice(const ParlorMatch *match, ParlorAdvisor *advisor, int *checked,
                  ParlorError *breach);

#endif
