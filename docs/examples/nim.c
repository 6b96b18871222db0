#include "nim.h"

#include <parlor/advisor.h>

#include <stdio.h>
#include <stdlib.h>

enum { MOST_TAKEN = 3, MOST_STONES = 99 };
enum { OPTION_STONES, OPTION_MISERE, OPTION_TAKE };
enum { TAKE_ANY, TAKE_ODD };

typedef struct Heap {
    int stones;
    int mover;
    int misere;
    int take;
} Heap;

static const Heap *heap_of(const ParlorState *state) {
    return (const Heap *)(const void *)state->bytes;
}

static bool read_number(const char *text, int max, int *number, ParlorError *error) {
    char *end = NULL;
    const long value = strtol(text, &end, 10);
    if (end == text || *end != '\0' || value < 0 || value > max) {
        return parlor_fail(error, "Give a number of stones, up to %d.", max);
    }
    *number = (int)value;
    return true;
}

/* A position is just the number of stones. */
static bool start(ParlorState *state, ParlorRules *rules, const char *position,
                  ParlorError *error) {
    Heap *heap = (Heap *)(void *)state->bytes;
    heap->stones = rules->options[OPTION_STONES];
    heap->misere = rules->options[OPTION_MISERE];
    heap->take = rules->options[OPTION_TAKE];
    return position == NULL || read_number(position, MOST_STONES, &heap->stones, error);
}

static void describe_turn(const ParlorState *state, ParlorTurn *turn) {
    const Heap *heap = heap_of(state);
    turn->phase = heap->stones > 0 ? PARLOR_CHOICE : PARLOR_OVER;
    turn->seat = heap->mover;
    turn->winner = heap->stones > 0 ? PARLOR_NOBODY : heap->misere ? heap->mover : !heap->mover;
    turn->count = 0;
    for (int taken = 1; taken <= MOST_TAKEN && taken <= heap->stones; taken++) {
        if (heap->take == TAKE_ANY || taken % 2 == 1) {
            turn->moves[turn->count++] = taken;
        }
    }
}

static void apply(ParlorState *state, ParlorMove move) {
    Heap *heap = (Heap *)(void *)state->bytes;
    heap->stones -= move;
    heap->mover = !heap->mover;
}

static void write_position(const ParlorState *state, char text[PARLOR_TEXT_SIZE]) {
    snprintf(text, PARLOR_TEXT_SIZE, "%d", heap_of(state)->stones);
}

static void write_move(ParlorMove move, char text[PARLOR_TEXT_SIZE]) {
    snprintf(text, PARLOR_TEXT_SIZE, "%d", move);
}

static bool read_move(const ParlorState *state, const char *text, ParlorMove *move,
                      ParlorError *error) {
    (void)state;
    return read_number(text, MOST_TAKEN, move, error);
}

static const char *const take_names[] = {[TAKE_ANY] = "any", [TAKE_ODD] = "odd"};

static const ParlorOption options[] = {
    {.name = "stones",
     .label = "Stones",
     .help = "Stones in the heap (default 21).",
     .min = 1,
     .max = MOST_STONES,
     .fallback = 21},
    {.name = "misere",
     .label = "Misere",
     .help = "Whoever takes the last stone loses.",
     .max = 1,
     .is_switch = true},
    {.name = "take",
     .label = "Take",
     .help = "Any number up to three (the default), or an odd one.",
     .max = TAKE_ODD,
     .values = take_names},
    {NULL},
};

const ParlorGame nim = {
    .name = "nim",
    .title = "Nim",
    .summary = "Take the last stone.",
    .rules = "Take turns to remove one, two or three stones. Whoever takes the last one wins.",
    .min_players = 2,
    .max_players = 2,
    .options = options,
    .start = start,
    .turn = describe_turn,
    .apply = apply,
    .write_position = write_position,
    .write_move = write_move,
    .read_move = read_move,
    .advisor = &parlor_tree_search, /* gives it `expert`, the levels and a coach */
    .released_options = 1,
};
