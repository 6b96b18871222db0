#include "games/ready_tables.h"

#include "base/text.h"
#include "game/rules.h"
#include "games/catalog.h"
#include "room/seating.h"

#include <string.h>

/* Every game has these first. The game's name goes before each id. */
static const ReadyTable common[] = {
    {"-computer",
     "Play the computer",
     "Beat one level, then try the next.",
     {"human", CHOSEN_LEVEL}},
    {"-friend", "Play a friend", "Two people at one keyboard.", {"human", "human"}},
    {"-match",
     "Play a match",
     "Several games, against the computer or a friend.",
     {"human", CHOSEN_LEVEL},
     .is_match = true},
};

/* The table at `index` and its game; NULL past the last. */
static const ReadyTable *find(int index, const ParlorGame **game) {
    for (int i = 0; (*game = parlor_game_at(i)) != NULL; i++) {
        if (index < PL_COUNT(common)) {
            return &common[index];
        }
        index -= PL_COUNT(common);
        const ReadyTable *table = view_of(*game)->tables;
        for (; table != NULL && table->id != NULL; table++) {
            if (index-- == 0) {
                return table;
            }
        }
    }
    return NULL;
}

static Phrase id_of(int index) {
    const char *id = ready_table(index)->id;
    return phrase("%s%s", id[0] == '-' ? ready_table_game(index)->name : "", id);
}

const ReadyTable *ready_table(int index) {
    const ParlorGame *game = NULL;
    return find(index, &game);
}

const ParlorGame *ready_table_game(int index) {
    const ParlorGame *game = NULL;
    find(index, &game);
    return game;
}

int game_offers(const ParlorGame *game, int offers[MAX_OFFERS]) {
    int count = 0;
    for (int i = 0; ready_table(i) != NULL && count < MAX_OFFERS - 2; i++) {
        if (ready_table_game(i) == game) {
            offers[count++] = i;
            if (count == PL_COUNT(common) && game->advisor != NULL) {
                offers[count++] = OFFER_PUZZLES;
                offers[count++] = OFFER_MISTAKES;
            }
        }
    }
    return count;
}

const char *offer_label(int offer) {
    return offer_is_table(offer)    ? ready_table(offer)->label
           : offer == OFFER_PUZZLES ? "Puzzles"
                                    : "Your mistakes";
}

const char *offer_summary(int offer) {
    if (offer_is_table(offer)) {
        return ready_table(offer)->summary;
    }
    return offer == OFFER_PUZZLES ? "Find the right move. They get harder as you go."
                                  : "Puzzles from your own past games.";
}

PuzzleRequest offer_puzzles(int offer, const ParlorGame *game) {
    return (PuzzleRequest){.source = offer == OFFER_MISTAKES ? PUZZLES_MISTAKES : PUZZLES_PRACTICE,
                           .game = game};
}

bool offer_has_level(int offer) {
    for (int i = 0; offer_is_table(offer) && i < PARLOR_MAX_SEATS; i++) {
        const char *spec = ready_table(offer)->specs[i];
        if (spec != NULL && strcmp(spec, CHOSEN_LEVEL) == 0) {
            return ready_table_game(offer)->advisor != NULL;
        }
    }
    return false;
}

void ready_table_lay(int index, const Settings *settings, int opponent, Table *table) {
    const ReadyTable *ready = ready_table(index);
    const ParlorGame *game = ready_table_game(index);
    pl_table_clear(table, game);
    const char *computer = game->advisor != NULL && opponent != OPPONENT_FRIEND
                               ? pl_level_spec(opponent)
                               : pl_default_opponent(&table->rules);
    const char *chosen = opponent == OPPONENT_FRIEND ? pl_human.name : computer;
    const char *spec = pl_human.name;
    for (int i = 0; i < game->max_players && (ready->specs[i] != NULL || i < game->min_players);
         i++) {
        spec = ready->specs[i] != NULL ? ready->specs[i] : spec;
        seating_add(table, settings, strcmp(spec, CHOSEN_LEVEL) == 0 ? chosen : spec, NULL);
    }
    for (int i = 0; i < PARLOR_MAX_OPTIONS && ready->options[i] != 0; i++) {
        table->rules.options[i] = ready->options[i];
    }
    pl_rules_settle(&table->rules, NULL);
}

void ready_table_remember(int index, int opponent, Settings *settings) {
    if (offer_has_level(index) && opponent != OPPONENT_FRIEND) {
        settings_set_level(settings, ready_table_game(index), opponent);
    }
    pl_text_fit(settings->last_table, sizeof settings->last_table, id_of(index).text,
                (int)sizeof settings->last_table);
}

int ready_table_last_played(const Settings *settings) {
    for (int i = 0; ready_table(i) != NULL; i++) {
        if (pl_text_equal(id_of(i).text, settings->last_table)) {
            return i;
        }
    }
    return 0;
}
