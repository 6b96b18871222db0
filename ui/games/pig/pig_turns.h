/* A game of Pig's history, read back as turns. */
#ifndef UI_GAMES_PIG_PIG_TURNS_H
#define UI_GAMES_PIG_PIG_TURNS_H

#include "report/scene.h"

typedef enum PigTurnEnd { PIG_TURN_OPEN, PIG_TURN_HELD, PIG_TURN_BUST } PigTurnEnd;

typedef struct PigTurn {
    int seat;
    size_t first; /* its steps are from here up to `end` */
    size_t end;
    PigTurnEnd how;
    int carried; /* points that an edited position began with */
    int points;  /* held, lost or at risk */
} PigTurn;

/* The turn whose last step is just before `end`, which is above zero. */
PigTurn pig_turn_before(const Scene *scene, size_t end);

/* The turn's faces joined by `separator`, dropping the earliest to fit `width` columns. */
Phrase pig_turn_rolls(const Scene *scene, const PigTurn *turn, const char *separator, int width);

/* "Ann rolled 4, 5 and held 9." */
Phrase pig_turn_story(const Scene *scene, const PigTurn *turn, int width);

/* "At 31-49, rolled 4, 5 and held 9." The scores are those before the turn, the mover's first. */
Phrase pig_turn_evidence(const Scene *scene, size_t end);

#endif
