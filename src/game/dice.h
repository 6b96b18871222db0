/* The dice of one seat: a seeded stream, overruled where a record says that they fell otherwise. */
#ifndef PARLOR_GAME_DICE_H
#define PARLOR_GAME_DICE_H

#include "base/random.h"
#include "game/history.h"

typedef struct Dice {
    uint64_t stream;
    uint32_t rolls;  /* made so far */
    FixedDie *fixed; /* in order of roll */
    size_t fixed_count;
    size_t fixed_capacity;
} Dice;

/* The index of the first fixed die that has not been rolled yet. */
size_t pl_dice_first_ahead(const Dice *dice);

/* The fixed outcome of the next roll if there is one and `turn` lists it; otherwise `seeded`. */
ParlorMove pl_dice_overrule(const Dice *dice, const ParlorTurn *turn, ParlorMove seeded);

bool pl_dice_fix(Dice *dice, FixedDie die, ParlorError *error);

/* Which of the turn's outcomes the next roll gives. */
static inline ParlorMove pl_dice_peek(const Dice *dice, const ParlorTurn *turn) {
    const uint64_t bits = pl_random(dice->stream, dice->rolls);
    const ParlorMove seeded = turn->moves[pl_random_below(bits, (uint32_t)turn->count)];
    return dice->fixed_count == 0 ? seeded : pl_dice_overrule(dice, turn, seeded);
}

#endif
