#include "games/tictactoe/search/question.h"

enum { SHORTEST_HUNT = 3, MOST_QUIET_MOVES = 3, LONG_HUNT_NODES = 100000 };

Question pl_question(Squares attacker, Squares defender, Side mover) {
    return (Question){
        .marks = {[ATTACKER] = attacker, [DEFENDER] = defender},
        .mover = mover,
        .won_in = UNLIMITED,
        .hunt = {.moves = SHORTEST_HUNT},
    };
}

/* Searches on `terms` and notes what that proves. Returns false if the slice ran out first. */
static bool ask(Question *question, Prover *prover, Terms terms) {
    const Verdict verdict = pl_prove(prover, question->marks, question->mover, terms);
    if (verdict.outcome == WON) {
        question->won_in = verdict.length;
        question->move = verdict.move;
    } else if (verdict.outcome == HELD && terms.quiet == UNLIMITED) {
        question->safe_for = terms.moves;
    }
    return verdict.outcome != UNDECIDED;
}

/* Tries every line of play, one move deeper each time, so the first win found is the quickest. */
static void deepen(Question *question, Prover *prover, int moves, uint64_t nodes) {
    pl_effort_slice(&prover->effort, nodes);
    while (question->safe_for < moves && !question_measured(question) &&
           ask(question, prover, (Terms){question->safe_for + 1, UNLIMITED})) {
    }
}

/* Tries only attacks made of threats, which finds long wins cheaply. Whenever those run out, the
 * attacker is allowed another quiet move. */
static void hunt(Question *question, Prover *prover, int moves, uint64_t nodes) {
    Terms *terms = &question->hunt;
    pl_effort_slice(&prover->effort, nodes);
    while (terms->quiet <= MOST_QUIET_MOVES && question->safe_for < moves &&
           !question_measured(question)) {
        if (terms->moves > moves || terms->moves >= question->won_in) {
            *terms = (Terms){SHORTEST_HUNT, terms->quiet + 1};
        } else if (terms->moves <= question->safe_for || ask(question, prover, *terms)) {
            terms->moves++;
        } else {
            return;
        }
    }
}

void pl_question_decide(Question *question, Prover *prover, uint64_t nodes) {
    if (!question_decided(question)) {
        pl_effort_slice(&prover->effort, nodes * 2);
        ask(question, prover, (Terms){UNLIMITED, UNLIMITED});
    }
    if (!question_decided(question)) {
        /* A win that a long hunt has missed is seldom there, so the share tapers off. */
        hunt(question, prover, LONGEST_HUNT,
             nodes < LONG_HUNT_NODES ? nodes / 2 : LONG_HUNT_NODES / 2 + nodes / 32);
    }
}

void pl_question_measure(Question *question, Prover *prover, int moves, uint64_t nodes) {
    deepen(question, prover, moves, nodes * 2);
    hunt(question, prover, moves, nodes);
}
