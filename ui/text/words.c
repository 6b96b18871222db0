#include "text/words.h"

#include "base/support.h"
#include "base/text.h"
#include "game/rules.h"
#include "store/series_files.h"

#include <limits.h>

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

/* An estimate that nobody has checked is good for an order, but not for a figure. */
static const char *impression(double value) {
    static const char *const impressions[] = {"poor", "risky", "even", "promising", "strong"};
    const int last = PL_COUNT(impressions) - 1;
    return impressions[pl_clamp((int)(value * (last + 1)), 0, last)];
}

Phrase words_worth(const GameView *view, const ParlorMoveAdvice *advice) {
    if (view->worth != NULL) {
        return view->worth(advice);
    }
    switch (pl_outcome(advice->value, advice->exact)) {
    case OUTCOME_WIN:
        if (advice->length == 0) {
            return phrase("forces a win");
        }
        return pl_own_moves(advice->length) == 1
                   ? phrase("wins now")
                   : phrase("forces a win in %d moves", pl_own_moves(advice->length));
    case OUTCOME_DRAW:
        return phrase("holds the draw");
    case OUTCOME_LOSS:
        return phrase("loses to best play");
    default:
        return advice->exact
                   ? phrase("scores %s on average", words_chance(advice->value, true).text)
                   : phrase("looks %s", impression(advice->value));
    }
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
