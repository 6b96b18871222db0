/* A game's options and rules, and its positions and moves as text, beyond the public interface. */
#ifndef PARLOR_GAME_RULES_H
#define PARLOR_GAME_RULES_H

#include <parlor/game.h>

/* A position, move or set of rules as text, returned by value. */
typedef struct Notation {
    char text[PARLOR_TEXT_SIZE];
} Notation;

typedef struct ParlorExactMethod ExactMethod;

/* The points of a game where the mover rolls for more, or holds. The setters let the coach ask what
 * it would advise with other scores. */
typedef struct ParlorScoring {
    int (*goal)(const ParlorState *state); /* the score that wins */
    int (*score)(const ParlorState *state, int seat);
    int (*turn_total)(const ParlorState *state);
    void (*set_score)(ParlorState *state, int seat, int score);
    void (*set_turn_total)(ParlorState *state, int total);
} Scoring;

/* The game's `large_mistake`, or the default. */
double pl_large_mistake(const ParlorGame *game);

Notation pl_position_text(const ParlorGame *game, const ParlorState *state);
Notation pl_move_text(const ParlorGame *game, ParlorMove move);
/* "goal=101 bust=6", as in records and bot headers. It leaves out an option that is PARLOR_AUTO,
 * and one added after the game's release that has its default. */
Notation pl_rules_text(const ParlorRules *rules);

int pl_option_count(const ParlorGame *game);
/* The index of an option, or -1. */
int pl_option_find(const ParlorGame *game, const char *name);
/* A value as it is written: its name, or else its number. */
Notation pl_option_text(const ParlorOption *option, int value);
/* The values that an option takes, as help shows them: "3..8" or "none|boards". */
Notation pl_option_range(const ParlorOption *option);
/* parlor_rules_set() for a value that is still text: a number, a name, or a switch's on or off. */
bool pl_rules_parse(ParlorRules *rules, const char *name, const char *value, ParlorError *error);
/* Checks `rules`, and gives whatever is PARLOR_AUTO its default. */
bool pl_rules_settle(ParlorRules *rules, ParlorError *error);
bool pl_rules_equal(const ParlorRules *a, const ParlorRules *b);

/* For a `supports` function: whether every option but those in `known`, which ends with NULL, has
 * its default. An option added later is thus refused until someone has thought about it. The
 * error is a sentence about `subject`, such as "The solver". */
bool pl_rules_use_only(const ParlorRules *rules, const char *const known[], const char *subject,
                       ParlorError *error);

/* For an advisor that is asked about a position under rules other than its own. */
ParlorStatus pl_refuse_other_rules(ParlorError *error);

#endif
