/* The inside of a player, for the match and the arena. */
#ifndef PARLOR_GAME_PLAYER_H
#define PARLOR_GAME_PLAYER_H

#include "base/text.h"
#include "game/traits.h"

struct ParlorPlayer {
    const ParlorStrategy *strategy;
    void *memory;
    int number;
    bool posted; /* a human's mailbox holds `move` */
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
