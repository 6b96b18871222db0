/* Working out a mystery bot's strategy, over as many tries as it takes. */
#ifndef PARLOR_ROOM_GUESSING_H
#define PARLOR_ROOM_GUESSING_H

#include "room/session.h"

/* It starts zeroed. */
typedef struct Guessing {
    unsigned generation; /* the session's: every game has a secret of its own */
    const char *const *choices;
    int count;
    const char *secret;
    uint64_t ruled_out; /* a bit for each choice */
    bool revealed;
} Guessing;

/* Starts afresh, unless it is already about the session's game, which must have a mystery bot. */
void guessing_follow(Guessing *guessing, const Session *session);

/* Returns whether the choice is right, which reveals the secret. */
bool guessing_try(Guessing *guessing, int choice);

bool guessing_is_ruled_out(const Guessing *guessing, int choice);
int guessing_wrong_tries(const Guessing *guessing);

/* The mystery bot's seat. */
int guessing_seat(const Session *session);

#endif
