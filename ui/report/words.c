#include "report/words.h"

#include "store/series_files.h"

#include <parlor/internal/rules.h>
#include <parlor/internal/text.h>

#include <limits.h>
#include <math.h>

static const double SMALLEST_SHOWN_ESTIMATE = 0.005; /* any less rounds to "about 0" */

Phrase words_option(const ParlorOption *option, int value) {
    if (option->is_switch) {
        return phrase("%s", value != 0 ? "on" : "off");
    }
    return phrase("%s", pl_option_text(option, value).text);
}

Phrase words_players(const Table *table) {
    Phrase players = {""};
    for (int i = 0; i < table->rules.players; i++) {
        const char *separator = table->rules.players == 2 ? " v " : ", ";
        pl_text_append(players.text, sizeof players.text, "%s%s", i > 0 ? separator : "",
                       table->entrants[i].name);
    }
    return players;
}

Phrase words_result(const Record *record) {
    const ParlorMatch *match = record->match;
    const Entrant *entrants = record->table.entrants;
    const int winner = parlor_match_winner(match);
    const int forfeiter = parlor_match_forfeiter(match);
    if (!parlor_match_over(match)) {
        return phrase("Unfinished, with %s to move.", entrants[parlor_match_mover(match)].name);
    }
    if (winner != PARLOR_NOBODY) {
        return phrase("%s wins%s", entrants[winner].name,
                      forfeiter != PARLOR_NOBODY ? " by forfeit." : "!");
    }
    if (forfeiter != PARLOR_NOBODY) {
        return phrase("%s forfeits, and the others draw.", entrants[forfeiter].name);
    }
    if (moves_within(match, SIZE_MAX) >= PARLOR_MOVE_LIMIT) {
        return phrase("It's a draw: the game reached the limit of %d moves.", PARLOR_MOVE_LIMIT);
    }
    return phrase("It's a draw.");
}

Phrase words_on_quitting(const Session *session) {
    if (!session->save.held || session->unsaved || !record_is_unfinished(session->record)) {
        return phrase("%s", "");
    }
    Path folder;
    const char *path = session->save.path.text;
    const char *what = session->record->series.first_to > 0 ? "match" : "game";
    if (path_of_records(&folder, NULL) && path_is_in(path, folder.text)) {
        return phrase("Your %s is saved. To continue it: parlor resume\n", what);
    }
    Phrase shown;
    pl_text_fit(shown.text, sizeof shown.text / 2, path, INT_MAX);
    return phrase("Your %s is saved in %s. To continue it: parlor resume FILE\n", what, shown.text);
}

Phrase words_chance(double value, bool exact) {
    const double margin = exact ? 0.1 : 1;
    double percent = 100 * value;
    if (value > 0 && percent < margin) {
        percent = margin;
    } else if (value < 1 && percent > 100 - margin) {
        percent = 100 - margin;
    }
    return exact ? phrase("%.1f%%", percent) : phrase("about %.0f%%", percent);
}

Phrase words_worth(const GameWords *words, const ParlorMoveAdvice *advice) {
    if (words->worth != NULL) {
        return words->worth(advice);
    }
    if (!advice->exact || (advice->value != 0 && advice->value != 0.5 && advice->value != 1)) {
        return phrase("scores %s", words_chance(advice->value, advice->exact).text);
    }
    const char *verb = advice->value == 0.5 ? "draws" : advice->value == 1 ? "wins" : "loses";
    return advice->length > 0 ? phrase("%s in %d", verb, advice->length) : phrase("%s", verb);
}

/* An amount of winning chance in points, with a decimal only if it is small. */
static Phrase points(double value, bool exact) {
    const double size = fabs(100 * value);
    return phrase("%s%.*f", exact ? "" : "about ", exact && size < 9.95, size);
}

static bool is_nothing(double value) {
    return fabs(value) < 0.0005;
}

Phrase words_warning(const GameWords *words, const ParlorGame *game, const ParlorAdvice *advice,
                     ParlorMove move) {
    const ParlorMoveAdvice *best = pl_advice_best(advice);
    const ParlorMoveAdvice *chosen = pl_advice_on(advice, move);
    const Oversight oversight = pl_advice_oversight(advice, chosen);
    if (oversight == OVERSIGHT_MISSED_WIN && is_nothing(best->value - chosen->value)) {
        return phrase("Are you sure? You can win at once with %s%s.", words->move_prefix,
                      pl_move_text(game, best->move).text);
    }
    if (oversight == OVERSIGHT_LOSES_AT_ONCE && best->value < SMALLEST_SHOWN_ESTIMATE) {
        return phrase("Are you sure? That loses at once, but %s%s holds out longer.",
                      words->move_prefix, pl_move_text(game, best->move).text);
    }
    return phrase("Are you sure? That costs %s points: %s%s %s, but %s%s %s.",
                  points(best->value - chosen->value, best->exact && chosen->exact).text,
                  words->move_prefix, pl_move_text(game, move).text,
                  words_worth(words, chosen).text, words->move_prefix,
                  pl_move_text(game, best->move).text, words_worth(words, best).text);
}

Phrase words_forfeit(const Record *record, const Review *review) {
    const Phrase cost =
        is_nothing(review->forfeit_cost)
            ? phrase("in a lost position")
            : phrase("which cost %s points", points(review->forfeit_cost, review->exact).text);
    return phrase("%s forfeited at move %zu, %s.", record->table.entrants[review->forfeiter].name,
                  moves_within(record->match, SIZE_MAX) + 1, cost.text);
}

const char *words_mistakes_heading(const Review *review) {
    if (review->mistake_count > 0) {
        return "Worst mistakes (a point is 1% of a win)";
    }
    return review->forfeiter != PARLOR_NOBODY ? "Nothing went wrong before the forfeit."
                                              : "No mistakes were found.";
}

/* What gave `player` their `received`. */
static Phrase gifts(const Record *record, const Review *review, int player) {
    const bool is_duel = record->table.rules.players == 2;
    const char *whose = is_duel ? "The opponent's" : "Others'";
    if (review->forfeiter == PARLOR_NOBODY || review->forfeiter == player ||
        is_nothing(review->forfeit_cost)) {
        return phrase("%s mistakes", whose);
    }
    double mistakes = -review->forfeit_cost;
    for (int other = 0; other < record->table.rules.players; other++) {
        mistakes += other != player ? review->ledgers[other].given : 0;
    }
    return is_nothing(mistakes) ? phrase("The forfeit")
                                : phrase("%s mistakes and the forfeit", whose);
}

Phrase words_verdict(const Record *record, const Review *review, int player) {
    const Ledger *ledger = &review->ledgers[player];
    const Entrant *entrant = &record->table.entrants[player];
    const bool is_you = pl_entrant_is_human(entrant) && pl_table_humans(&record->table) == 1;
    const char *who = is_you ? "you" : entrant->name;
    const double lost = ledger->given - (player == review->forfeiter ? review->forfeit_cost : 0);
    const Phrase given = is_nothing(lost) ? phrase("nothing") : points(lost, review->exact);
    Phrase verdict;
    if (review->has_dice) {
        verdict = phrase("The dice %s %s %s points of winning chance; %s choices cost %s.",
                         ledger->luck < 0 ? "cost" : "gave", who,
                         points(ledger->luck, review->exact).text, is_you ? "your" : "their own",
                         given.text);
    } else {
        verdict = phrase("%s%s choices cost %s%s.", is_you ? "Your" : who, is_you ? "" : "'s",
                         given.text, is_nothing(lost) ? "" : " points of winning chance");
    }
    if (ledger->received > 0 && !is_nothing(ledger->received)) {
        pl_text_append(verdict.text, sizeof verdict.text, " %s gave %s %s.",
                       gifts(record, review, player).text, is_you ? "you" : "them",
                       points(ledger->received, review->exact).text);
    }
    return verdict;
}

Phrase words_mistake(const GameWords *words, const Record *record, const Review *review,
                     const Mistake *mistake) {
    const ParlorGame *game = record->table.rules.game;
    const Phrase harm =
        mistake->costly
            ? phrase("cost %s", points(mistake->cost, review->exact).text)
            : phrase("%s", mistake->oversight == OVERSIGHT_MISSED_WIN ? "missed a win at once"
                                                                      : "allowed a loss at once");
    Phrase text = phrase("Move %zu, %s: %s%s %s; %s%s was better",
                         moves_within(record->match, mistake->step) + 1,
                         record->table.entrants[mistake->player].name, words->move_prefix,
                         pl_move_text(game, mistake->move).text, harm.text, words->move_prefix,
                         pl_move_text(game, mistake->best).text);
    if (words->situation != NULL) {
        pl_text_append(text.text, sizeof text.text, " (%s)",
                       words->situation(&mistake->state).text);
    }
    return phrase("%s.", text.text);
}

int viewpoint(const Table *table) {
    for (int i = 0; i < table->rules.players; i++) {
        if (pl_entrant_is_human(&table->entrants[i])) {
            return i;
        }
    }
    return 0;
}

size_t moves_within(const ParlorMatch *match, size_t steps) {
    size_t count = 0;
    const ParlorStep *history = parlor_match_steps(match, &count);
    size_t moves = 0;
    for (size_t i = 0; i < count && i < steps; i++) {
        moves += !history[i].chance;
    }
    return moves;
}

Phrase words_spec_pattern(const ParlorStrategy *strategy) {
    return strategy->argument != NULL ? phrase("%s:%s", strategy->name, strategy->argument)
                                      : phrase("%s", strategy->name);
}
