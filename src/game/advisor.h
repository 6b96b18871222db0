/* Advisors for several threads that solve the rules only once. */
#ifndef PARLOR_GAME_ADVISOR_H
#define PARLOR_GAME_ADVISOR_H

#include <parlor/advisor.h>

/* An advisor for another thread. Free it before `original`. NULL when memory runs out. */
ParlorAdvisor *pl_advisor_share(const ParlorAdvisor *original, ParlorError *error);

#endif
