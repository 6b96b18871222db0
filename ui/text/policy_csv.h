/* The optimal policy of a game with `scoring`, as CSV. */
#ifndef UI_TEXT_POLICY_CSV_H
#define UI_TEXT_POLICY_CSV_H

#include <parlor/advisor.h>

#include <stdio.h>

/* Writes a row for every two-player position, with the value of each move. It stops if `out`
 * fails. */
bool policy_write_csv(FILE *out, const ParlorRules *rules, ParlorAdvisor *advisor,
                      ParlorError *error);

#endif
