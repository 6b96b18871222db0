/* A match plays one game: it checks moves, rolls the dice and keeps the history.
 *
 * A *player* is an index into the list of those taking part; a *seat* is a place in the game's
 * turn order. They differ when someone other than player 0 starts. */
#ifndef PARLOR_MATCH_H
#define PARLOR_MATCH_H

#include <parlor/player.h>

#ifdef __cplusplus
extern "C" {
#endif

/* A game still going after this many players' moves ends as a draw. */
enum { PARLOR_MOVE_LIMIT = 100000 };

typedef struct ParlorMatch ParlorMatch;

/* One entry of the history: a player's move, or a die that fell for that seat. */
typedef struct ParlorStep {
    ParlorMove move;
    int8_t seat;
    bool chance;
} ParlorStep;

/* A match from `position` (NULL for the opening), where player `first` has the move. A die depends
 * only on the seed, the seat and how often that seat has rolled. Returns NULL on failure. */
ParlorMatch *parlor_match_new(const ParlorRules *rules, const char *position, int first,
                              uint64_t seed, ParlorError *error);
void parlor_match_free(ParlorMatch *match);

/* Starts again from the same position with the same players. `first` is taken modulo the
 * number of players, so a rising count of games lets each start in turn. */
void parlor_match_restart(ParlorMatch *match, int first, uint64_t seed);

/* Says who is asked for the moves of `player`. The match only borrows `who`. */
void parlor_match_join(ParlorMatch *match, int player, ParlorPlayer *who);

/* Makes a move for the mover and rolls any dice it calls for. An illegal move changes nothing. */
bool parlor_match_play(ParlorMatch *match, ParlorMove move, ParlorError *error);

/* Asks the mover for a move without making it, so a worker thread may call this while another
 * reads the match. It uses the mover's player, and empties a human's mailbox. PARLOR_WAITING means
 * that the mailbox was empty, or that nobody has joined there. */
ParlorStatus parlor_match_ask(const ParlorMatch *match, const ParlorWatch *watch, ParlorMove *move,
                              ParlorError *error);

/* Asks and plays until the game is over (PARLOR_OK) or cannot go on. PARLOR_FAILED means that a
 * computer has forfeited, which ends the game; that a human's move was refused; or that the
 * system lacked resources, for which nobody forfeits. */
ParlorStatus parlor_match_run(ParlorMatch *match, const ParlorWatch *watch, ParlorError *error);

/* Ends the game as a loss for the mover. The others share it; if only one is left, that one wins.
 */
void parlor_match_forfeit(ParlorMatch *match);

/* Takes back a forfeit, or else the last move with its dice, which will fall the same way again.
 * Returns false at the start. */
bool parlor_match_undo(ParlorMatch *match);

/* What these return belongs to the match, and changes as it does. */
const ParlorRules *parlor_match_rules(const ParlorMatch *match);
const ParlorState *parlor_match_state(const ParlorMatch *match);
const ParlorTurn *parlor_match_turn(const ParlorMatch *match); /* over after a forfeit, too */

/* The history; `count` gets its length. Valid until the match next changes. */
const ParlorStep *parlor_match_steps(const ParlorMatch *match, size_t *count);

/* The state after the first `count` steps. */
ParlorState parlor_match_state_at(const ParlorMatch *match, size_t count);

int parlor_match_player_at(const ParlorMatch *match, int seat);
int parlor_match_mover(const ParlorMatch *match);
bool parlor_match_over(const ParlorMatch *match);
int parlor_match_winner(const ParlorMatch *match);    /* a player, or PARLOR_NOBODY */
int parlor_match_forfeiter(const ParlorMatch *match); /* a player, or PARLOR_NOBODY */

/* The player's share of a finished game: 1 for a win, 0 for a loss, an equal part of a draw.
 * It is 0 before the end, and for anyone not playing. */
double parlor_match_result(const ParlorMatch *match, int player);

#ifdef __cplusplus
}
#endif

#endif
