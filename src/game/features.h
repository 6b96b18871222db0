/* What a built-in game adds to its ParlorGame. Zero in any member picks a default for any game. */
#ifndef PARLOR_GAME_FEATURES_H
#define PARLOR_GAME_FEATURES_H

#include <parlor/game.h>

typedef struct ExactMethod ExactMethod;
typedef struct PuzzleMethod PuzzleMethod;

/* The points of a game where the mover rolls for more, or holds. The setters let the coach ask what
 * it would advise with other scores. */
typedef struct Scoring {
    int (*score)(const ParlorState *state, int seat);
    int (*turn_total)(const ParlorState *state);
    void (*set_score)(ParlorState *state, int seat, int score);
    void (*set_turn_total)(ParlorState *state, int total);
} Scoring;

typedef struct GameFeatures {
    const char *default_opponent; /* the spec of a fair opponent for a newcomer */
    const ExactMethod *exact;     /* ranks and probes its strategies without sampling */
    double large_mistake;         /* the loss of value from which the tutor questions a move */

    /* Whether a game from `start` is so short or lopsided that a win shows no skill. */
    bool (*is_trivial)(const ParlorState *start);

    /* Gives the move to the other of two players. It lets the coach speak of threats. */
    void (*pass)(ParlorState *state);
    /* For a game with no `pass`: lists at most `most` moves that would win at once for the
     * opponent, if it were let in to make them, and returns how many. The coach marks them. */
    int (*distant_threats)(const ParlorState *state, ParlorMove moves[], int most);
    /* The advisor's estimates were compared with results, so they may be shown as percentages. */
    bool estimates_checked;
    /* A timed question builds on the last one, and seconds often bring a proof. */
    bool proves_in_time;
    const Scoring *scoring;      /* lets the coach say what a roll risks and gains */
    const PuzzleMethod *puzzles; /* may stay NULL */
} GameFeatures;

#endif
