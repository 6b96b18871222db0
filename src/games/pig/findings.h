/* What a probe finds out about a Pig bot. */
#ifndef PARLOR_GAMES_PIG_FINDINGS_H
#define PARLOR_GAMES_PIG_FINDINGS_H

#include "game/rules.h"

enum { PIG_MAX_LEAKS = 5, PIG_NEVER_HOLDS = 0 };

/* A position where the bot gives value away. */
typedef struct PigLeak {
    Notation position;
    ParlorMove move;
    ParlorMove best;
    double cost;      /* each time */
    double frequency; /* times in a game against `expert` */
} PigLeak;

typedef struct PigFindings {
    int leak_count;
    PigLeak leaks[PIG_MAX_LEAKS]; /* by cost per game */

    /* Two maps, the bot's and then the optimum's: the lowest turn total at which each holds, at
     * [own * goal + rival]. */
    int goal;
    int16_t holds[];
} PigFindings;

static inline const int16_t *pig_optimal_holds(const PigFindings *findings) {
    return findings->holds + findings->goal * findings->goal;
}

#endif
