/* What a probe's causes are called, in text and on a page. */
#ifndef UI_TEXT_CAUSES_H
#define UI_TEXT_CAUSES_H

#include "exact/probe.h"
#include "text/layout.h"

/* Whether the cause at `index` is worth reading: it is among the first few, which cover most of the
 * loss, or only a weak rival brings it out. */
bool cause_is_shown(const Probe *probe, int index);

/* "It gives away 7.9% of a win ... The 3 causes below explain 91% of that." */
Phrase causes_summary(const Probe *probe);
/* "2.1%" */
Phrase cause_cost(const Cause *cause);
/* "At 41 49 14 it plays hold, where roll is best." */
Phrase cause_example(const ParlorGame *game, const Cause *cause);

#endif
