#include "text/verdict.h"

#include "games/catalog.h"
#include "text/words.h"

#include <math.h>

static const double SMALLEST_SHOWN = 0.0005; /* any less rounds to 0.0% */
static const double CLEAR_LUCK = 0.1;

/* A player's mistakes that are worth a word: proved to change the result, plain, or large. */
typedef struct Slips {
    int count;
    size_t worst_move; /* counting from 1 */
} Slips;

static Slips slips_of(const Record *record, const Review *review, int player) {
    const double large = pl_large_mistake(record->table.rules.game);
    Slips slips = {0};
    for (size_t i = 0; i < review->mistake_count; i++) {
        const Mistake *mistake = &review->mistakes[i];
        if (mistake->player == player &&
            (mistake->cost >= large || mistake->oversight != OVERSIGHT_NONE) &&
            slips.count++ == 0) {
            slips.worst_move = moves_within(record->match, mistake->step) + 1;
        }
    }
    return slips;
}

/* "no mistakes" is said only when that is proved. */
static const char *no_mistakes(const Review *review, int player) {
    bool flawless = review->exact;
    for (size_t i = 0; i < review->mistake_count; i++) {
        flawless = flawless && review->mistakes[i].player != player;
    }
    return flawless ? "no mistakes" : "no big mistakes";
}

bool review_has_percentages(const Record *record, const Review *review) {
    return record->table.rules.game->estimates_checked || (review->exact && review->has_dice);
}

int verdict_subject(const Record *record) {
    const Table *table = &record->table;
    const int winner = parlor_match_winner(record->match);
    const bool against_computer = table->rules.players == 2 && pl_table_humans(table) == 1;
    return winner == PARLOR_NOBODY || against_computer ? viewpoint(table) : winner;
}

static Phrase on_a_win(const Record *record, const Review *review, int player) {
    const Entrant *entrant = &record->table.entrants[player];
    const bool clean = slips_of(record, review, player).count == 0;

    if (!pl_entrant_is_human(entrant)) {
        const bool lucky = review->ledgers[player].luck > CLEAR_LUCK;
        return clean ? phrase("%s made %s%s.", entrant->name, no_mistakes(review, player),
                              lucky ? ", and had the luck" : "")
                     : phrase("%s won, though not with perfect play.", entrant->name);
    }
    if (clean) {
        return phrase("Well played, %s! You made %s.", entrant->name, no_mistakes(review, player));
    }
    return phrase("Well played, %s! You %s.", entrant->name,
                  review->has_dice ? "got there first" : "saw your chance and took it");
}

Phrase words_verdict(const Record *record, const Review *review) {
    const int player = verdict_subject(record);
    const int winner = parlor_match_winner(record->match);
    const Entrant *entrant = &record->table.entrants[player];
    if (review->forfeiter != PARLOR_NOBODY) {
        return words_forfeit(record, review);
    }
    if (winner == player) {
        return on_a_win(record, review, player);
    }
    if (winner == PARLOR_NOBODY && review->mistake_count == 0 && review->exact) {
        return phrase("Well played: nobody made a mistake.");
    }
    if (pl_table_humans(&record->table) != 1) {
        return phrase("An even game. The review shows how it went.");
    }
    const Slips slips = slips_of(record, review, player);
    const Phrase greeting =
        phrase("%s, %s.", winner == PARLOR_NOBODY ? "Well held" : "Good try", entrant->name);
    if (slips.count > 0) {
        return phrase("%s The review shows a better choice at move %zu.", greeting.text,
                      slips.worst_move);
    }
    return phrase("%s You made %s%s.", greeting.text, no_mistakes(review, player),
                  review->ledgers[player].luck < -CLEAR_LUCK ? ": the dice were against you" : "");
}

/* A part of a win, with a decimal only if it is small and exact. */
static Phrase share(double value, bool exact) {
    const double size = fabs(100 * value);
    if (!exact && size < 1) {
        return phrase("under 1%%");
    }
    if (size < 0.05) {
        return phrase("nothing");
    }
    return phrase("%s%.*f%%", exact ? "" : "about ", exact && size < 9.95, size);
}

Phrase words_assessment(const Record *record, const Review *review, int player) {
    const char *name = record->table.entrants[player].name;
    const Slips slips = slips_of(record, review, player);
    const Phrase play =
        slips.count == 0   ? phrase("%s made %s.", name, no_mistakes(review, player))
        : slips.count == 1 ? phrase("%s made one big mistake, at move %zu.", name, slips.worst_move)
                           : phrase("%s made %d big mistakes, the worst at move %zu.", name,
                                    slips.count, slips.worst_move);
    if (!review->has_dice) {
        return play;
    }
    const Ledger *ledger = &review->ledgers[player];
    if (!review_has_percentages(record, review)) {
        return phrase("%s The dice were %s.", play.text,
                      fabs(ledger->luck) < CLEAR_LUCK ? "fair"
                      : ledger->luck > 0              ? "kind"
                                                      : "unkind");
    }
    const double lost = ledger->given - (player == review->forfeiter ? review->forfeit_cost : 0);
    return phrase("%s The dice %s %s %s their chance to win; their choices cost %s.", play.text,
                  ledger->luck < 0 ? "took" : "added", share(ledger->luck, review->exact).text,
                  ledger->luck < 0 ? "from" : "to",
                  lost < SMALLEST_SHOWN ? "nothing" : share(lost, review->exact).text);
}

Phrase words_forfeit(const Record *record, const Review *review) {
    const bool was_lost = review->exact && review->forfeit_cost < SMALLEST_SHOWN;
    return phrase("%s forfeited at move %zu%s.", record->table.entrants[review->forfeiter].name,
                  moves_within(record->match, SIZE_MAX) + 1,
                  was_lost ? ", in a lost position" : "");
}
