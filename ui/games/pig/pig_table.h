/* The optimum of two-player Pig, as CSV. */
#ifndef UI_GAMES_PIG_PIG_TABLE_H
#define UI_GAMES_PIG_PIG_TABLE_H

#include <parlor/advisor.h>

#include <stdio.h>

bool pig_write_table(FILE *out, const ParlorRules *rules, ParlorAdvisor *advisor,
                     ParlorError *error);

#endif
