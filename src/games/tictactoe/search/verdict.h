/* What a search is asked, and what it answers. Numbers of moves are the attacker's. */
#ifndef PARLOR_GAMES_TICTACTOE_SEARCH_VERDICT_H
#define PARLOR_GAMES_TICTACTOE_SEARCH_VERDICT_H

#include "games/tictactoe/board.h"

/* The terms on which the attacker must win. */
typedef struct Terms {
    int moves; /* or UNLIMITED */
    /* How many of those may be quiet, threatening no win by force. Unless this is UNLIMITED, a
     * defence that holds proves nothing. */
    int quiet;
} Terms;

typedef enum Outcome { UNDECIDED, WON, HELD } Outcome;

typedef struct Verdict {
    /* When held for ever: the defence would hold even if the attacker were given every empty square
     * outside this zone. */
    Squares zone;
    Outcome outcome;
    uint8_t length; /* when won: in at most so many moves */
    uint8_t move;   /* when won with the attacker to move: the first of them */
} Verdict;

static inline Verdict verdict_won(int length, int move) {
    return (Verdict){.outcome = WON, .length = (uint8_t)length, .move = (uint8_t)move};
}

static inline Verdict verdict_held(Squares zone) {
    return (Verdict){.outcome = HELD, .zone = zone};
}

static inline Verdict verdict_undecided(void) {
    return (Verdict){.outcome = UNDECIDED};
}

#endif
