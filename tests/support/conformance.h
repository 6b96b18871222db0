/* What every game must do, checked by seeded random play through the public headers alone. */
#ifndef TESTS_SUPPORT_CONFORMANCE_H
#define TESTS_SUPPORT_CONFORMANCE_H

#include <parlor/game.h>

/* Fails the running cmocka test at the first breach. */
void check_conformance(const ParlorGame *game);

/* The part of that check which is about the advisor and `expert`, under each sample of rules that
 * the advisor supports. Returns false at the first breach, and describes it. */
bool advisor_conforms(const ParlorGame *game, ParlorError *breach);

#endif
