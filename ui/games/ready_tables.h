/* What the menus offer: the ready-made tables of every game, as one list, and puzzles. */
#ifndef UI_GAMES_READY_TABLES_H
#define UI_GAMES_READY_TABLES_H

#include "games/list.h"
#include "room/puzzle_supply.h"
#include "store/settings.h"

/* The table at `index` in that list, and its game. Both are NULL past the last. */
const ReadyTable *ready_table(int index);
const ParlorGame *ready_table_game(int index);

enum { OPPONENT_FRIEND = LEVEL_EXPERT + 1 };

/* Fills `table`, with its rules settled and the humans under their remembered names. `opponent`,
 * a Level or OPPONENT_FRIEND, sits in place of CHOSEN_LEVEL. */
void ready_table_lay(int index, const Settings *settings, int opponent, Table *table);

/* An offer is what a menu lists under a game: the index of a ready-made table, or puzzles. */
enum { OFFER_MISTAKES = -2, OFFER_PUZZLES = -1, MAX_OFFERS = 24, USUAL_MATCH_WINS = 3 };

static inline bool offer_is_table(int offer) {
    return offer >= 0;
}

/* Lists the game's offers, and returns how many there are: at least one. */
int game_offers(const ParlorGame *game, int offers[MAX_OFFERS]);
const char *offer_label(int offer);
const char *offer_summary(int offer);
/* The puzzles of an offer that is not a table. */
PuzzleRequest offer_puzzles(int offer, const ParlorGame *game);
/* Whether the person chooses the level of its computer. */
bool offer_has_level(int offer);

/* Notes in `settings` that the table was played, and its level if it has one. */
void ready_table_remember(int index, int opponent, Settings *settings);
/* The index of the table last played, or else of the first. */
int ready_table_last_played(const Settings *settings);

#endif
