/* Asks a bot what it would do in many positions, with no game in progress. */
#ifndef PARLOR_ARENA_INTERVIEW_H
#define PARLOR_ARENA_INTERVIEW_H

#include <parlor/player.h>

/* The most positions in one call. */
enum { INTERVIEW_BATCH = 512 };

typedef struct Interview {
    const ParlorGame *game;
    ParlorPlayer *bot;
    const ParlorWatch *watch;
    ParlorError *error;
    size_t asked; /* positions so far */
} Interview;

/* Whether asking many positions in one call is much quicker than asking them singly. */
bool pl_interview_likes_batches(const Interview *interview);

/* Writes the chance of each move in each state, one state after another. Every state must offer
 * a choice. An outside bot is asked some of them twice, and fails if it changes its mind. */
ParlorStatus pl_interview(Interview *interview, const ParlorState states[], size_t count,
                          double chances[]);

#endif
