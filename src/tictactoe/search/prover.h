/* A depth-first search for whether the attacker can force a win. */
#ifndef PARLOR_TICTACTOE_SEARCH_PROVER_H
#define PARLOR_TICTACTOE_SEARCH_PROVER_H

#include "tictactoe/search/effort.h"
#include "tictactoe/search/position.h"
#include "tictactoe/search/table.h"

/* What the searches for one answer share. */
typedef struct Prover {
    Geometry geometry;
    Table table;
    Effort effort;
} Prover;

/* The terms on which the attacker must win. */
typedef struct Terms {
    uint8_t moves; /* the attacker's, or UNLIMITED */
    /* How many of those may be quiet, threatening no win by force. Unless this is UNLIMITED, a
     * defence that holds proves nothing. */
    uint8_t quiet;
    /* The defender's own lines count for nothing. This game is far simpler, and a defence that
     * holds in it holds in the real one; a win proves nothing. */
    bool blocking_only;
} Terms;

typedef enum Outcome { UNDECIDED, WON, HELD } Outcome;

typedef struct Verdict {
    /* When held for ever: the defence would hold even if the attacker were given every empty square
     * outside this zone. */
    Squares zone;
    Outcome outcome;
    uint8_t length; /* when won: the attacker's moves, at most */
    uint8_t move;   /* when won with the attacker to move: the first of them */
} Verdict;

/* Searches until the effort's slice is used up. `marks` are by side, and hold no finished line. */
Verdict pl_prove(Prover *prover, const Squares marks[2], Side mover, Terms terms);

#endif
