#include "text/solution.h"

#include "base/text.h"
#include "game/rules.h"
#include "text/json.h"
#include "text/reasons.h"

#include <string.h>

/* Whether every number to be printed is proved. */
static bool is_exact(const Solution *solution) {
    return solution->advice.exact &&
           (!solution->every_move || pl_advice_proves_every_move(&solution->advice));
}

static const char *winner_name(const Solution *solution) {
    const char *const *sides = solution->scene.view->sides;
    const int winner = solution->scene.turn.winner;
    return sides != NULL && winner != PARLOR_NOBODY ? sides[winner] : NULL;
}

static Phrase reason(const Solution *solution) {
    if (solution->scene.turn.phase != PARLOR_OVER) {
        return words_hint(&solution->scene);
    }
    if (solution->scene.turn.winner == PARLOR_NOBODY) {
        return phrase("The game is over: it is a draw.");
    }
    const char *winner = winner_name(solution);
    return phrase("The game is over: %s has won.", winner ? winner : "the first player listed");
}

void write_solution_json(FILE *out, const Solution *solution) {
    const ParlorGame *game = solution->rules.game;
    const ParlorAdvice *advice = &solution->advice;
    const ParlorMoveAdvice *best = pl_advice_best(advice);
    Json json = json_begin(out);
    json_string(&json, "game", game->name);
    json_string(&json, "position", pl_position_text(game, &solution->scene.state).text);
    json_bool(&json, "over", best == NULL);
    if (best == NULL) {
        json_string(&json, "winner", winner_name(solution));
    }
    json_bool(&json, "exact", is_exact(solution));
    json_number(&json, "value", advice->values[solution->scene.turn.seat]);
    json_string(&json, "best", best != NULL ? pl_move_text(game, best->move).text : NULL);
    json_string(&json, "reason", reason(solution).text);
    if (advice->nodes > 0) {
        json_integer(&json, "nodes", advice->nodes);
    }
    if (best != NULL && best->length > 0) {
        json_integer(&json, "length", (uint64_t)best->length);
    }
    if (solution->every_move) {
        json_array(&json, "moves");
        for (int i = 0; i < advice->count; i++) {
            json_object(&json, NULL);
            json_string(&json, "move", pl_move_text(game, advice->moves[i].move).text);
            json_number(&json, "value", advice->moves[i].value);
            json_bool(&json, "exact", advice->moves[i].exact);
            if (advice->moves[i].length > 0) {
                json_integer(&json, "length", (uint64_t)advice->moves[i].length);
            }
            json_close(&json);
        }
        json_close(&json);
    }
    json_close(&json);
}

static bool ranks_above(const ParlorMoveAdvice *a, const ParlorMoveAdvice *b) {
    if (a->best != b->best) {
        return a->best;
    }
    if (a->value != b->value) {
        return a->value > b->value;
    }
    return a->value > 0.5 ? a->length < b->length : a->length > b->length;
}

/* Moves of equal worth share a line, which keeps a large board's list short. */
static void report_every_move(FILE *out, const Scene *scene) {
    const ParlorAdvice *advice = scene->advice;
    bool listed[PARLOR_MAX_MOVES] = {false};
    for (;;) {
        const ParlorMoveAdvice *top = NULL;
        for (int i = 0; i < advice->count; i++) {
            if (!listed[i] && (top == NULL || ranks_above(&advice->moves[i], top))) {
                top = &advice->moves[i];
            }
        }
        if (top == NULL) {
            break;
        }
        const Phrase worth = words_worth(scene->game, top);
        Phrase moves = {""};
        for (int i = 0; i < advice->count; i++) {
            const ParlorMoveAdvice *move = &advice->moves[i];
            if (move->best == top->best &&
                strcmp(words_worth(scene->game, move).text, worth.text) == 0) {
                const bool first = moves.text[0] == '\0';
                pl_text_append(moves.text, sizeof moves.text, "%s%s", first ? "" : ", ",
                               (first ? words_move : words_bare_move)(scene, move->move).text);
                listed[i] = true;
            }
        }
        print_wrapped(out,
                      phrase("%s: %s%s", words_opening(moves.text).text, worth.text,
                             top->best ? " (best)" : "")
                          .text,
                      2, PAGE_WIDTH);
    }
}

void report_solution(FILE *out, const Solution *solution) {
    const ParlorGame *game = solution->rules.game;
    const GameView *view = solution->scene.view;
    const ParlorAdvice *advice = &solution->advice;
    fprintf(out, "%s: %s\nPosition: %s\n\n", game->title, view->caption(&solution->rules).text,
            pl_position_text(game, &solution->scene.state).text);
    if (view->sides != NULL) {
        view->print(&solution->scene, out);
        fputc('\n', out);
    }
    const ParlorMoveAdvice *best = pl_advice_best(advice);
    if (best == NULL) {
        fprintf(out, "%s\n", reason(solution).text);
        return;
    }
    fprintf(out, "Best move: %s, which %s.\nValue for the mover: %.*f (%s)\n\n",
            words_move(&solution->scene, best->move).text, words_worth(game, best).text,
            advice->exact ? 9 : 3, advice->values[solution->scene.turn.seat],
            advice->exact ? "exact" : "an estimate");
    print_wrapped(out, reason(solution).text, 0, PAGE_WIDTH);
    if (solution->every_move) {
        fputc('\n', out);
        report_every_move(out, &solution->scene);
    }
}
