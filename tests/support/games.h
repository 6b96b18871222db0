/* Shorthand for setting up games in tests. Each call fails the test if it cannot do its job. */
#ifndef TESTS_SUPPORT_GAMES_H
#define TESTS_SUPPORT_GAMES_H

#include <parlor/parlor.h>

/* Rules from text such as "pig goal=20 players=3"; what it does not name stays PARLOR_AUTO. */
ParlorRules rules_from(const char *text);

/* `text` may be NULL, for the opening. */
ParlorState position_of(const char *rules_text, const char *text);

/* The position in `text` as Parlor writes it, or else the refusal, which does not fail the test. */
ParlorError reading(const char *rules_text, const char *text);
void assert_reads(const char *rules, const char *text, const char *meaning);

/* A match with nobody joined. `position` may be NULL. */
ParlorMatch *match_from(const char *rules, const char *position, uint64_t seed);

/* Plays moves given as words, such as "1 2 4". */
void play_moves(ParlorMatch *match, const char *moves);

/* A player for the rules of `match`. */
ParlorPlayer *player_for(const ParlorMatch *match, const char *spec);

/* Whether `seat` can force a win within `plies`, by minimax with no short cut. */
bool plainly_wins_within(const ParlorGame *game, const ParlorState *state, int seat, int plies);

#endif
