/* The inside of a player, and what each kind of player needs from the code that runs it. */
#ifndef PARLOR_GAME_PLAYER_H
#define PARLOR_GAME_PLAYER_H

#include "base/text.h"

#include <parlor/player.h>

typedef enum FaultKind {
    FAULT_OTHER,
    FAULT_CRASH,
    FAULT_TIMEOUT,
    FAULT_ILLEGAL_MOVE,
    FAULT_NONSENSE,
    FAULT_FLOOD
} FaultKind;

/* Code asks these, never which player it has. All zero describes an ordinary strategy: quick,
 * trusted, and a function of the position. */
typedef struct ParlorPlayerTraits {
    bool is_human;
    /* Its argument is a command, which a person must agree to before a file may start it. */
    bool runs_command;
    /* It may remember what it was asked. One instance must play all its games, in a fixed order. */
    bool has_memory;
    /* A failure is its own fault, and forfeits a game. Any other player's failure ends the run. */
    bool may_fault;
    bool is_slow;    /* every answer costs far more than a move of the game does */
    bool searches;   /* an answer costs more where there are more moves to choose from */
    int descriptors; /* the most files that it has open at once */
    int level;       /* its Level, or 0 if it is not one of the levels */
    /* It plays as one of these specs, which end with NULL, and does not say which. */
    const char *const *secrets;

    /* The functions are optional. `memory` is from the strategy's `open`. */
    bool (*check_argument)(const char *argument, ParlorError *error);
    /* Gets a legal move for each state, much faster than one question at a time. `answered` gets
     * how many it had answered, whatever the outcome. */
    ParlorStatus (*choose_many)(void *memory, const ParlorState states[], size_t count,
                                ParlorMove moves[], size_t *answered, const ParlorWatch *watch,
                                ParlorError *error);
    /* Tells it that it will be closed soon, so that several can prepare at the same time. */
    void (*announce_close)(void *memory);
    FaultKind (*last_fault)(const void *memory);
} PlayerTraits;

/* The traits of a strategy; never NULL. */
const PlayerTraits *pl_traits(const ParlorStrategy *strategy);

/* The strategy of a person. It has no `weigh`: its moves are posted. */
extern const ParlorStrategy pl_human;

/* Checks what follows the colon of a spec (NULL if nothing does), and reads it if a number. */
bool pl_argument_parse(const ParlorStrategy *strategy, const char *argument, int *number,
                       ParlorError *error);

/* Call this on each of several players before freeing any, so that they finish at the same time.
 * NULL is ignored. */
void pl_player_announce_close(ParlorPlayer *player);

/* How a player that has just failed did so. */
FaultKind pl_player_last_fault(const ParlorPlayer *player);

struct ParlorPlayer {
    const ParlorStrategy *strategy;
    void *memory;
    int number;
    bool posted; /* a human has posted `move`, and the match has not yet taken it */
    ParlorMove move;
    char name[NAME_SIZE];
};

/* Asks a computer for its weights where `turn` offers a choice of two moves or more. */
static inline ParlorStatus pl_player_weigh(const ParlorPlayer *player, const ParlorState *state,
                                           const ParlorTurn *turn, const ParlorWatch *watch,
                                           double weights[], ParlorError *error) {
    const ParlorQuestion question = {state, turn, player->number, player->memory, watch, error};
    return player->strategy->weigh(&question, weights);
}

#endif
