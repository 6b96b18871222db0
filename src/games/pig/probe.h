/* The probe of a Pig bot: its hold map, the strategy that it is most like, and its costliest
 * habits. */
#ifndef PARLOR_GAMES_PIG_PROBE_H
#define PARLOR_GAMES_PIG_PROBE_H

#include "exact/probe.h"

/* The `probe` of Pig's ExactMethod. */
ParlorStatus pl_pig_probe(Probe *probe, const Policy *policy, const Policy *optimal,
                          const ParlorPlayerSetup *setup, const ParlorWatch *watch,
                          ParlorError *error);

#endif
