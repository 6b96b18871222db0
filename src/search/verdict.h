/* Turns what searches of one position have found into advice. */
#ifndef PARLOR_SEARCH_VERDICT_H
#define PARLOR_SEARCH_VERDICT_H

#include "search/descent.h"

/* Fills `advice` from `count` descents, each with a graph of its own. */
void pl_search_verdict(const Descent descents[], int count, ParlorAdvice *advice);

#endif
