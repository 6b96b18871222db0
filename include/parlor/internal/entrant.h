/* Who takes part, as text: a name and a spec. Nothing here starts a player. */
#ifndef PARLOR_INTERNAL_ENTRANT_H
#define PARLOR_INTERNAL_ENTRANT_H

#include <parlor/player.h>

enum { NAME_COLUMNS = 24, NAME_SIZE = 256, SPEC_SIZE = 4096 };

typedef struct Entrant {
    char name[NAME_SIZE];
    char spec[SPEC_SIZE];
} Entrant;

/* A spec taken apart. `argument` points into the spec, or is NULL. */
typedef struct Spec {
    const ParlorStrategy *strategy;
    const char *argument;
    int number;
} Spec;

/* The strategies of every game. A human's has no `weigh`. */
extern const ParlorStrategy pl_human, pl_random_strategy, pl_expert, pl_outside_bot;

/* The ways to play `game`, from `human` at index 0; NULL past the last. */
const ParlorStrategy *pl_strategy_at(const ParlorGame *game, int index);

/* The command in the spec of an outside bot; NULL for any other spec. */
const char *pl_spec_command(const char *spec);
bool pl_spec_parse(const ParlorGame *game, const char *text, Spec *spec, ParlorError *error);
/* Checks what follows the colon of a spec (NULL if nothing does), and reads it if a number. */
bool pl_argument_parse(const ParlorStrategy *strategy, const char *argument, int *number,
                       ParlorError *error);
bool pl_name_check(const char *name, ParlorError *error);

/* Checks a name and a spec and stores them. A NULL name means the spec, cut to fit. */
bool pl_entrant_set(Entrant *entrant, const ParlorGame *game, const char *name, const char *spec,
                    ParlorError *error);
/* Reads SPEC or NAME=SPEC. */
bool pl_entrant_parse(Entrant *entrant, const ParlorGame *game, const char *text,
                      ParlorError *error);
bool pl_entrant_is_human(const Entrant *entrant);

/* Gives a number to each name that repeats an earlier one. */
void pl_entrants_number(Entrant entrants[], int count);

#endif
