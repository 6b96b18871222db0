/* Advice on one game, worked out in the background. Screens ask on every tick, and get an answer
 * once there is one. */
#ifndef UI_ROOM_COACH_H
#define UI_ROOM_COACH_H

#include "screens/background.h"

#include <parlor/internal/review.h>

/* Start with `advisor` and `match` set, and the rest zero. Cancel the background before changing
 * the match, and call coach_forget() afterwards. */
typedef struct Coach {
    ParlorAdvisor *advisor; /* borrowed; NULL if the game has none */
    const ParlorMatch *match;
    bool failed;
    ParlorError error;

    ParlorState asked;
    bool advised;
    ParlorAdvice advice;

    Study study;
    Review *review; /* the last one made, which a graph may show until the next is ready */
    bool reviewed;  /* it covers the whole match */
} Coach;

/* Whether asking can bring an answer. */
bool coach_works(const Coach *coach);

/* Starts on every move's worth in `state`, if that is not known and the background is free. */
void coach_ask(Coach *coach, Background *background, const ParlorState *state);
/* The advice on `state`, or NULL until it is known. */
const ParlorAdvice *coach_advice(const Coach *coach, const ParlorState *state);

/* Starts on the review, if it is not up to date and the background is free. */
void coach_ask_review(Coach *coach, Background *background);

/* Notes that the match has changed, or is now another. */
void coach_forget(Coach *coach, const ParlorMatch *match, bool another);
void coach_release(Coach *coach);

#endif
