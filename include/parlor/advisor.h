/* An advisor says what a position and its moves are worth. A value is an expected result:
 * 1 for a win, 0.5 for a draw, 0 for a loss. */
#ifndef PARLOR_ADVISOR_H
#define PARLOR_ADVISOR_H

#include <parlor/game.h>

#ifdef __cplusplus
extern "C" {
#endif

/* One thread at a time may use an advisor. */
typedef struct ParlorAdvisor ParlorAdvisor;

/* How much to find out. Each level includes those before it, and may cost more. */
typedef enum ParlorDetail {
    PARLOR_ONE_BEST,  /* the position's value, and at least one best move */
    PARLOR_ALL_BEST,  /* every move known to be as good */
    PARLOR_EVERY_MOVE /* each move's value and length, and the plan */
} ParlorDetail;

typedef struct ParlorInquiry {
    ParlorDetail detail;
    /* A time limit. Zero asks for an answer that depends on the position and the inquiry alone: not
     * on the clock, the machine or earlier questions. That is a fixed effort of about a second at
     * most or, in a game with an opening book, a full proof, which seldom takes longer. */
    double seconds;
    const ParlorWatch *watch; /* optional */
    /* Prove values and a best move, but not how long the game lasts, which can be much quicker.
     * Each `length` is then zero, and a best move need not be the quickest win. */
    bool value_only;
    int threads;  /* the most to use under a time limit; zero means one for each usable core */
    bool no_book; /* search as if the game had no opening book */
} ParlorInquiry;

typedef struct ParlorMoveAdvice {
    ParlorMove move;
    bool best;    /* a perfect player, or failing a proof this advisor, might play it */
    bool exact;   /* `value` is proved, not estimated */
    int length;   /* moves by all players to the end, this one included; 0 when unknown */
    double value; /* the mover's */
} ParlorMoveAdvice;

typedef struct ParlorAdvice {
    bool exact;                      /* `values` are proved, not estimated */
    double values[PARLOR_MAX_SEATS]; /* by seat; they sum to 1 */
    char plan[PARLOR_TEXT_SIZE];     /* a sentence that looks past this move, or empty */
    int count;                       /* the legal moves, in the order of the game's `turn` */
    ParlorMoveAdvice moves[PARLOR_MAX_MOVES];
    uint64_t nodes; /* positions searched for this answer; 0 when unknown */
} ParlorAdvice;

/* What a game supplies. */
struct ParlorAdvisorMethod {
    /* Optional. Returns what `advise` keeps between calls, or NULL when memory runs out. It must
     * be quick: solving belongs in `advise`, which can be cancelled. */
    void *(*open)(const ParlorRules *rules);
    /* Values a position where a player has the move. `advice` arrives with the legal moves
     * listed and all else zero. */
    ParlorStatus (*advise)(void *memory, const ParlorState *state, const ParlorInquiry *inquiry,
                           ParlorAdvice *advice, ParlorError *error);
    void (*close)(void *memory); /* optional */
    /* Optional: whether it is right under these settled rules. Without it, it is right under all.
     */
    bool (*supports)(const ParlorRules *rules, ParlorError *error);
    /* Optional: like `open`, but for another thread to use while sharing what is costly in
     * `memory`, which is closed last. */
    void *(*open_shared)(void *memory);
};

/* A Monte Carlo tree search that any game may name as its advisor. It proves what it can, and
 * estimates the rest. With a time limit it calls the game's functions from several threads. */
extern const ParlorAdvisorMethod parlor_tree_search;

/* An advisor for positions under `rules`, in which PARLOR_AUTO means the default. Returns NULL if
 * the game has none, the rules are wrong or it does not support them, or memory runs out. */
ParlorAdvisor *parlor_advisor_new(const ParlorRules *rules, ParlorError *error);
void parlor_advisor_free(ParlorAdvisor *advisor);

/* Values `state`, which must be under the advisor's rules. It may be over, but not waiting for
 * dice. */
ParlorStatus parlor_advise(ParlorAdvisor *advisor, const ParlorState *state,
                           const ParlorInquiry *inquiry, ParlorAdvice *advice, ParlorError *error);

#ifdef __cplusplus
}
#endif

#endif
