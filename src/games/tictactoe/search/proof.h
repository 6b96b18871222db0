/* What a search is asked, and what it answers. Numbers of moves are the attacker's. */
#ifndef PARLOR_GAMES_TICTACTOE_SEARCH_PROOF_H
#define PARLOR_GAMES_TICTACTOE_SEARCH_PROOF_H

#include "games/tictactoe/board.h"

/* The limits within which the attacker must win. */
typedef struct SearchLimits {
    int moves; /* or UNLIMITED */
    /* How many of those may be quiet, threatening no win by force. Unless this is UNLIMITED, NO_WIN
     * means only that no such win exists. */
    int quiet;
    /* If not zero, only so many attacks are tried at each turn. The other limits must be UNLIMITED.
     */
    int width;
} SearchLimits;

typedef enum ProofStatus { UNDECIDED, WON, NO_WIN } ProofStatus;

typedef struct Proof {
    /* For NO_WIN without limits: the defence would hold even if the attacker were given every empty
     * square outside this zone. */
    Squares zone;
    ProofStatus status;
    uint8_t length; /* when won: in at most so many moves */
    uint8_t move;   /* when won with the attacker to move: the first of them */
    bool partial;   /* for NO_WIN: the width left attacks untried, so nothing is proved */
} Proof;

static inline Proof proof_won(int length, int move) {
    return (Proof){.status = WON, .length = (uint8_t)length, .move = (uint8_t)move};
}

static inline Proof proof_no_win(Squares zone) {
    return (Proof){.status = NO_WIN, .zone = zone};
}

static inline Proof proof_undecided(void) {
    return (Proof){.status = UNDECIDED};
}

#endif
