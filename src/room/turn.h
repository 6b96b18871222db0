/* One turn at a table, from asking for a move to making it: the tutor's question and a bot's
 * forfeit included. The full screen and line mode only present its stages. */
#ifndef PARLOR_ROOM_TURN_H
#define PARLOR_ROOM_TURN_H

#include "room/coach.h"
#include "room/session.h"

typedef enum TurnStage {
    TURN_AWAITS_HUMAN,    /* call turn_offer() */
    TURN_AWAITS_TUTOR,    /* run turn_task(), then call turn_update() */
    TURN_AWAITS_ANSWER,   /* the tutor questions `move`: call turn_answer() */
    TURN_AWAITS_COMPUTER, /* run turn_task() */
    TURN_DECIDED,         /* call turn_commit() */
    TURN_GAME_OVER
} TurnStage;

/* No task of the turn or its coach may be running when the game is changed. */
typedef struct Turn {
    Session *session;    /* borrowed */
    unsigned generation; /* the session's, as last seen */
    Coach coach;
    TurnStage stage;
    ParlorMove move;
    bool computer_failed;
    ParlorError failure;
    Notice notice; /* why the tutor let a move pass unchecked; the front end shows and clears it */
    bool tutor_explained;
} Turn;

void turn_open(Turn *turn, Session *session);
void turn_close(Turn *turn);

/* Starts afresh, after the session's game was changed by anything but turn_commit(). */
void turn_begin(Turn *turn);

/* Takes a human's move, for the tutor to check if `tutor` is on. An illegal one changes nothing. */
bool turn_offer(Turn *turn, ParlorMove move, bool tutor, ParlorError *error);
/* The slow work that the stage waits for; empty if none. */
Task turn_task(Turn *turn);
/* Lets the tutor decide, once the coach has the advice. */
void turn_update(Turn *turn);
/* Keeps the offered move, or withdraws it. */
void turn_answer(Turn *turn, bool keep);

/* Makes the move, or else the forfeit of a computer that failed, and begins the next turn. */
bool turn_commit(Turn *turn, ParlorError *error);

/* The advice on the present position, or NULL until the coach has it. */
const ParlorAdvice *turn_advice(const Turn *turn);

#endif
