/* The parts of Pig's advisor, for any dice. A game brings only its way to solve two players. */
#ifndef PARLOR_GAMES_PIG_ADVISOR_H
#define PARLOR_GAMES_PIG_ADVISOR_H

#include "games/pig/solver.h"

/* Completes `solution`, or returns at once if it is complete. */
typedef ParlorStatus PigSolver(PigSolution *solution, const ParlorWatch *watch, ParlorError *error);

/* Members of a ParlorAdvisorMethod. */
void *pl_pig_advisor_open(const ParlorRules *rules, PigSolver *solver);
void *pl_pig_advisor_open_shared(void *memory);
ParlorStatus pl_pig_advise(void *memory, const ParlorState *state, const ParlorInquiry *inquiry,
                           ParlorAdvice *advice, ParlorError *error);
void pl_pig_advisor_close(void *memory);

#endif
