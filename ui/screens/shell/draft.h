/* A game, its rules and its players while a form is being filled in, when they need not be valid.
 */
#ifndef UI_SCREENS_SHELL_DRAFT_H
#define UI_SCREENS_SHELL_DRAFT_H

#include "store/settings.h"
#include "widgets/form.h"

enum { DRAFT_MAX_SEATS = 16 };

typedef struct SeatDraft {
    int strategy; /* for pl_strategy_at() */
    int number;
    char command[SPEC_SIZE - 16];
    char name[NAME_SIZE];
    bool named; /* by the user; until then the name follows the strategy */
} SeatDraft;

typedef struct Draft {
    int game; /* for parlor_game_at() */
    ParlorRules rules;
    int count;
    SeatDraft seats[DRAFT_MAX_SEATS];
} Draft;

/* Starts on the chosen game with its default rules and no players. */
void draft_reset(Draft *draft);
/* Copies the rules and players of a table of the chosen game. */
void draft_from_table(Draft *draft, const Table *table, const Settings *settings);

/* `spec` must be one of the game's. */
void draft_set_seat(Draft *draft, int seat, const char *spec);

const PlayerTraits *draft_traits(const Draft *draft, int seat);

/* Gives each seat that the user has not named its default name. */
void draft_refresh_names(Draft *draft, const Settings *settings);

/* Adds fields for the game and its options. */
void draft_rule_fields(Draft *draft, Form *form);
/* Adds a field for a seat's strategy, and one for its argument if it takes one. */
Field *draft_seat_fields(Draft *draft, int seat, const char *label, bool bots_only, Form *form);

/* With `named` false, the entrant is called by its spec. */
bool draft_entrant(Draft *draft, int seat, bool named, Entrant *entrant, ParlorError *error);

#endif
