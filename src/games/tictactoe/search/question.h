/* A standing question: how soon can the attacker force a win, if ever? No one kind of search is
 * best at that, so several take turns, and the table carries each from one turn to the next. */
#ifndef PARLOR_GAMES_TICTACTOE_SEARCH_QUESTION_H
#define PARLOR_GAMES_TICTACTOE_SEARCH_QUESTION_H

#include "games/tictactoe/search/prover.h"

enum { LONGEST_HUNT = 10 }; /* in moves: a longer win is left to the search without limits */

/* Numbers of moves are the attacker's. */
typedef struct Question {
    Squares marks[2]; /* by side */
    Side mover;
    int safe_for; /* there is no win in so many; UNLIMITED once there is known to be none */
    int won_in;   /* there is a win in at most so many; UNLIMITED until one is known */
    int move;     /* the first move of that win, if the attacker is to move */
    Terms hunt;   /* of the next search through threats */
} Question;

static inline bool question_won(const Question *question) {
    return question->won_in != UNLIMITED;
}

static inline bool question_held(const Question *question) {
    return question->safe_for == UNLIMITED;
}

static inline bool question_decided(const Question *question) {
    return question_won(question) || question_held(question);
}

/* Whether the quickest win is known. */
static inline bool question_measured(const Question *question) {
    return question_won(question) && question->safe_for + 1 == question->won_in;
}

Question pl_question(Squares attacker, Squares defender, Side mover);

/* Spends a few times `nodes` on whether there is a win. */
void pl_question_decide(Question *question, Prover *prover, uint64_t nodes);

/* Spends a few times `nodes` on the quickest win, if that takes at most `moves`. */
void pl_question_measure(Question *question, Prover *prover, int moves, uint64_t nodes);

#endif
