/* A game of Pig's history, read back as turns. */
#ifndef UI_GAMES_PIG_PIG_TURNS_H
#define UI_GAMES_PIG_PIG_TURNS_H

#include "text/game_view.h"

typedef enum PigTurnEnd { PIG_TURN_OPEN, PIG_TURN_HELD, PIG_TURN_BUST } PigTurnEnd;

typedef struct PigTurn {
    int seat;
    size_t first; /* its steps are from here up to `end` */
    size_t end;
    PigTurnEnd how;
    ParlorState before; /* its turn total is above 0 only in an edited position */
    int points;         /* held, lost or at risk */
    int wiped;          /* the score that a bust took as well */
} PigTurn;

/* The turn whose last step is just before `end`, which is above zero. */
PigTurn pig_turn_before(const Scene *scene, size_t end);

/* "4 + 5": what each roll of an open turn gained, dropping the earliest to fit `width` columns. */
Phrase pig_turn_sum(const Scene *scene, const PigTurn *turn, int width);

/* "Ann rolled 4, 5 and held 9." */
Phrase pig_turn_story(const Scene *scene, const PigTurn *turn, int width);

/* "At 31-49, rolled 4, 5 and held 9." The scores are those before the turn, the mover's first. */
Phrase pig_turn_evidence(const Scene *scene, size_t end);

#endif
