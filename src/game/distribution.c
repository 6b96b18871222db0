#include "game/distribution.h"

#include "base/random.h"
#include "base/support.h"

#include <stdlib.h>
#include <string.h>

enum { FIRST_SLOT_COUNT = 16 }; /* a power of two */

/* The slot that holds `state`, or else the free one where it belongs. */
static size_t *find_slot(const StateDistribution *distribution, const ParlorState *state) {
    for (size_t at = (size_t)pl_hash_words(state->bytes, sizeof state->bytes);; at++) {
        size_t *slot = &distribution->slots[at & (distribution->slot_count - 1)];
        if (*slot == 0 || memcmp(distribution->items[*slot - 1].state.bytes, state->bytes,
                                 sizeof state->bytes) == 0) {
            return slot;
        }
    }
}

/* Makes room for one more item, with at least half of the slots free. */
static bool reserve(StateDistribution *distribution) {
    WeightedState *items = pl_grow(distribution->items, &distribution->capacity,
                                   distribution->count + 1, sizeof *items);
    if (items == NULL) {
        return false;
    }
    distribution->items = items;
    if (2 * distribution->count < distribution->slot_count) {
        return true;
    }
    const size_t slot_count = distribution->count > 0 ? 4 * distribution->count : FIRST_SLOT_COUNT;
    size_t *slots = calloc(slot_count, sizeof *slots);
    if (slots == NULL) {
        return false;
    }
    free(distribution->slots);
    distribution->slots = slots;
    distribution->slot_count = slot_count;
    for (size_t i = 0; i < distribution->count; i++) {
        *find_slot(distribution, &items[i].state) = i + 1;
    }
    return true;
}

static bool add_state(StateDistribution *distribution, const ParlorState *state,
                      double probability) {
    if (!reserve(distribution)) {
        return false;
    }
    size_t *slot = find_slot(distribution, state);
    if (*slot == 0) {
        distribution->items[distribution->count++] = (WeightedState){*state, probability};
        *slot = distribution->count;
    } else {
        distribution->items[*slot - 1].probability += probability;
    }
    return true;
}

/* Rolls one die. Each result goes to `rolling` if it needs another die, or else to `outcomes`. */
static ParlorStatus roll_die(const ParlorGame *game, const WeightedState *from,
                             StateDistribution *rolling, StateDistribution *outcomes,
                             ParlorError *error) {
    ParlorTurn die;
    game->turn(&from->state, &die);
    for (int i = 0; i < die.count; i++) {
        ParlorState state = from->state;
        game->apply(&state, die.moves[i]);
        ParlorTurn turn;
        game->turn(&state, &turn);
        if (!add_state(turn.phase == PARLOR_CHANCE ? rolling : outcomes, &state,
                       from->probability / die.count)) {
            pl_no_memory(error);
            return PARLOR_FAILED;
        }
    }
    return PARLOR_OK;
}

ParlorStatus pl_distribution_after_dice(StateDistribution *outcomes, const ParlorGame *game,
                                        const ParlorState *state, const ParlorWatch *watch,
                                        ParlorError *error) {
    StateDistribution level = {0};
    ParlorStatus status = roll_die(game, &(WeightedState){*state, 1}, &level, outcomes, error);
    while (status == PARLOR_OK && level.count > 0) {
        StateDistribution next = {0};
        for (size_t i = 0; i < level.count && status == PARLOR_OK; i++) {
            status = parlor_keep_going(watch, -1)
                         ? roll_die(game, &level.items[i], &next, outcomes, error)
                         : PARLOR_CANCELLED;
        }
        pl_distribution_clear(&level);
        level = next;
    }
    pl_distribution_clear(&level);
    return status;
}

void pl_distribution_clear(StateDistribution *distribution) {
    free(distribution->items);
    free(distribution->slots);
    *distribution = (StateDistribution){0};
}
