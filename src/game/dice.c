#include "game/dice.h"

#include "base/support.h"

size_t pl_dice_first_ahead(const Dice *dice) {
    size_t low = 0;
    size_t high = dice->fixed_count;
    while (low < high) {
        const size_t middle = low + (high - low) / 2;
        if (dice->fixed[middle].roll < dice->rolls) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

ParlorMove pl_dice_overrule(const Dice *dice, const ParlorTurn *turn, ParlorMove seeded) {
    const size_t next = pl_dice_first_ahead(dice);
    if (next < dice->fixed_count && dice->fixed[next].roll == dice->rolls) {
        for (int i = 0; i < turn->count; i++) {
            if (turn->moves[i] == dice->fixed[next].outcome) {
                return turn->moves[i];
            }
        }
    }
    return seeded;
}

bool pl_dice_fix(Dice *dice, FixedDie die, ParlorError *error) {
    if (die.roll < dice->rolls ||
        (dice->fixed_count > 0 && die.roll <= dice->fixed[dice->fixed_count - 1].roll)) {
        return parlor_fail(error, "Dice to come must follow those already listed, in order.");
    }
    FixedDie *fixed =
        pl_grow(dice->fixed, &dice->fixed_capacity, dice->fixed_count + 1, sizeof *fixed);
    if (fixed == NULL) {
        return pl_no_memory(error);
    }
    dice->fixed = fixed;
    dice->fixed[dice->fixed_count++] = die;
    return true;
}
