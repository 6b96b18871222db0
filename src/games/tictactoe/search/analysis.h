/* Finds out what it can about a position's moves, the most useful things first. */
#ifndef PARLOR_GAMES_TICTACTOE_SEARCH_ANALYSIS_H
#define PARLOR_GAMES_TICTACTOE_SEARCH_ANALYSIS_H

#include "games/tictactoe/search/estimate.h"
#include "games/tictactoe/search/question.h"

/* A move, standing for its mirror images too. Both questions are about the position after it. */
typedef struct Candidate {
    Squares squares;
    Question win;    /* the mover attacks */
    Question loss;   /* the opponent attacks */
    Chances chances; /* set unless both questions are decided */
    double promise;  /* orders the candidates */
} Candidate;

typedef struct Analysis {
    Prover prover;
    Question win; /* the mover attacks, from the position itself */
    int count;
    Candidate candidates[MAX_SQUARES]; /* the most promising first */
    bool estimated;
} Analysis;

static inline bool candidate_decided(const Candidate *candidate) {
    return question_decided(&candidate->win) && question_decided(&candidate->loss);
}

/* Analyses a game that is not over. The prover must have the board's geometry and an empty table.
 * If its effort ends up cancelled, the findings are incomplete. */
void pl_analyse(Analysis *analysis, const Board *board, const ParlorInquiry *inquiry);

/* Whether the position's value is proved. */
bool pl_analysis_exact(const Analysis *analysis);

#endif
