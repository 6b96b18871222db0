/* What follows from the Scoring of a game. */
#ifndef PARLOR_GAME_SCORING_H
#define PARLOR_GAME_SCORING_H

#include "game/rules.h"

/* Whether `mover`, the seat whose turn it is, would win by holding. */
bool pl_scoring_has_enough(const Scoring *scoring, const ParlorState *state, int mover);

/* Whether a mover with enough to win may still roll. It is false in a game with no `scoring`. */
bool pl_scoring_must_hold(const ParlorRules *rules);

#endif
