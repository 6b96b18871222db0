/* A game's history, read back as turns: runs of steps by one seat. */
#ifndef UI_TEXT_TURNS_H
#define UI_TEXT_TURNS_H

#include "text/game_view.h"

/* The first step of the turn whose last step is just before `end`, which is above zero. */
size_t scene_turn_start(const Scene *scene, size_t end);

/* What was done in that turn. In a game with scoring: "At 31-49, rolled 4, 5 and held 9." */
Phrase turn_in_words(const Scene *scene, size_t end);

/* The rest is for a game with `scoring`. */

typedef enum DiceTurnEnd { DICE_TURN_OPEN, DICE_TURN_HELD, DICE_TURN_BUST } DiceTurnEnd;

typedef struct DiceTurn {
    int seat;
    size_t first; /* its steps are from here up to `end` */
    size_t end;
    DiceTurnEnd how;
    ParlorState before; /* its turn total is above zero only in an edited position */
    int rolls;
    int dice;   /* thrown in each roll */
    int points; /* held, lost or at risk */
    int wiped;  /* the score that a bust took as well */
} DiceTurn;

/* The turn whose last step is just before `end`, which is above zero. */
DiceTurn dice_turn_before(const Scene *scene, size_t end);

/* The rolls as gains, "4 + 5", or else as faces, "4, 5". The earliest go to fit `width` columns. */
Phrase dice_turn_rolls(const Scene *scene, const DiceTurn *turn, bool as_gains, int width);

/* "Ann rolled 4, 5 and held 9.", with as many of the rolls as fit `width` columns. */
Phrase dice_turn_story(const Scene *scene, const DiceTurn *turn, int width);

/* "31-49": the scores in `state`, which is from the scene's game, starting with that of `seat`. */
Phrase words_scores(const Scene *scene, const ParlorState *state, int seat);

#endif
