#include "text/mistakes.h"

#include "base/text.h"
#include "games/catalog.h"
#include "text/reasons.h"
#include "text/stakes.h"
#include "text/words.h"

#include <string.h>

/* Sets `played` against the best move of the scene's advice. `tense` is "is" or "was". The name of
 * the played move goes before it. */
static Phrase comparison(const Scene *scene, ParlorMove played, Oversight oversight,
                         const char *tense) {
    const ParlorMoveAdvice *best = pl_advice_best(scene->advice);
    const Phrase better = words_opening(words_move(scene, best->move).text);
    Phrase harm = words_reason(scene, played);
    Phrase merit = words_reason(scene, best->move);
    if (scene->game->scoring != NULL) {
        const Gamble gamble = pl_gamble(scene->game, scene->game->scoring, &scene->state);
        return phrase("%s. %s %s. %s", harm.text, better.text, merit.text,
                      words_gamble(&gamble).text);
    }
    if (oversight == OVERSIGHT_MISSED_WIN) {
        harm = phrase("misses a win at once");
    } else if (pl_outcome(best->value, best->exact) == OUTCOME_LOSS) {
        merit = phrase("holds out longer");
    } else if (strcmp(harm.text, merit.text) == 0) {
        return phrase("looks a little weaker than %s.", words_move(scene, best->move).text);
    }
    if (!best->exact && !scene->game->estimates_checked) {
        /* Without a proof, only what the move does on the board is certain. */
        Scene bare = *scene;
        bare.advice = NULL;
        merit = words_reason(&bare, best->move);
        return phrase("%s. %s looks stronger%s%s.", harm.text, better.text,
                      merit.text[0] != '\0' ? ": it " : "", merit.text);
    }
    return phrase("%s. %s %s better: it %s.", harm.text, better.text, tense, merit.text);
}

Phrase words_warning(const GameView *view, const Turn *turn) {
    Scene scene;
    scene_at(&scene, view, turn->session->record, SIZE_MAX);
    scene.advice = turn_advice(turn);
    const Oversight oversight =
        pl_advice_oversight(scene.advice, pl_advice_on(scene.advice, turn->move));
    return phrase("Are you sure? %s %s", words_opening(words_move(&scene, turn->move).text).text,
                  comparison(&scene, turn->move, oversight, "is").text);
}

const char *words_mistakes_heading(const Review *review) {
    if (review->mistake_count > 0) {
        return "Worst mistakes";
    }
    return review->forfeiter != PARLOR_NOBODY ? "Nothing went wrong before the forfeit."
                                              : "No mistakes were found.";
}

Phrase words_mistake(const GameView *view, const Record *record, const Mistake *mistake) {
    Scene scene;
    scene_at(&scene, view, record, mistake->step);
    ParlorAdvice advice = {
        .exact = mistake->better.exact, .count = 2, .moves = {mistake->better, mistake->played}};
    advice.values[scene.turn.seat] = mistake->better.value;
    scene.advice = &advice;
    Phrase text = phrase("Move %zu, %s", moves_within(record->match, mistake->step) + 1,
                         record->table.entrants[mistake->player].name);
    if (view->situation != NULL) {
        pl_text_append(text.text, sizeof text.text, " (%s)", view->situation(&mistake->state).text);
    }
    return phrase("%s: %s %s", text.text, words_move(&scene, mistake->move).text,
                  comparison(&scene, mistake->move, mistake->oversight, "was").text);
}
