/* Reports of what the advisor thinks. */
#include "base/text.h"
#include "game/rules.h"
#include "text/chart.h"
#include "text/mistakes.h"
#include "text/reasons.h"
#include "text/reports.h"
#include "text/verdict.h"
#include "text/words.h"

#include <string.h>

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
void report_every_move(FILE *out, const Scene *scene) {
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
        const Phrase worth = words_worth(scene->view, top);
        Phrase moves = {""};
        for (int i = 0; i < advice->count; i++) {
            const ParlorMoveAdvice *move = &advice->moves[i];
            if (move->best == top->best &&
                strcmp(words_worth(scene->view, move).text, worth.text) == 0) {
                const Phrase name = words_move(scene, move->move);
                const char *bare = pl_text_after(name.text, scene->view->move_prefix);
                const bool first = moves.text[0] == '\0';
                pl_text_append(moves.text, sizeof moves.text, "%s%s", first ? "" : ", ",
                               first || bare == NULL ? name.text : bare);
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

void report_hint(FILE *out, const GameView *view, const Record *record, const Coach *coach) {
    Scene scene;
    scene_at(&scene, view, record, SIZE_MAX);
    scene.advice = coach_advice(coach, &scene.state);
    scene.explanation = coach_explanation(coach, &scene.state);
    print_wrapped(out,
                  phrase("Hint: %s%s", words_hint(&scene).text,
                         scene_has_winning_line(&scene) ? " Type w for the winning line." : "")
                      .text,
                  0, PAGE_WIDTH);
}

void report_winning_line(FILE *out, const GameView *view, const Record *record,
                         const WinningLine *line) {
    Scene scene;
    scene_at(&scene, view, record, SIZE_MAX);
    print_wrapped(out, words_line_heading(&scene, line).text, 0, PAGE_WIDTH);
    for (int i = 0; i < line->count; i++) {
        print_wrapped(out, words_line_move(&scene, line, line->moves[i]).text, 2, PAGE_WIDTH);
        scene.game->apply(&scene.state, line->moves[i]);
        scene.game->turn(&scene.state, &scene.turn);
    }
}

static const char line_symbols[PARLOR_MAX_SEATS + 1] = "*o+x#&%~";

/* Where lines meet, no player's symbol is shown: two in turn would read as marks on a board. */
static char symbol_at(const Chart *chart, int column, int row) {
    char symbol = ' ';
    for (int player = 0; player < chart->record->table.rules.players; player++) {
        if (chart_row(chart, column, player) == row) {
            symbol = (char)(symbol == ' ' ? line_symbols[player] : '=');
        }
    }
    return symbol;
}

static void print_chart(FILE *out, const GameView *view, const Record *record,
                        const Review *review) {
    enum { ROWS_FOR_RESULTS = 5, ROWS_FOR_CHANCES = 9, COLUMNS = 70 };
    const Chart chart = chart_new(view, record, review, SIZE_MAX, COLUMNS,
                                  review->has_dice ? ROWS_FOR_CHANCES : ROWS_FOR_RESULTS);
    Phrase key = phrase("Chances of");
    for (int player = 0; player < record->table.rules.players; player++) {
        pl_text_append(key.text, sizeof key.text, " %s (%c),", record->table.entrants[player].name,
                       line_symbols[player]);
    }
    print_wrapped(
        out,
        phrase("%s move by move%s; = is level", key.text, review->exact ? "" : " (estimates)").text,
        0, PAGE_WIDTH);
    for (int row = 0; row < chart.rows; row++) {
        Phrase line = {""};
        for (int column = 0; column < chart.columns; column++) {
            pl_text_append(line.text, sizeof line.text, "%c", symbol_at(&chart, column, row));
        }
        pl_text_trim(line.text);
        fprintf(out, "%6s |%s\n", chart_label(&chart, row), line.text);
    }
}

void report_review(FILE *out, const GameView *view, const Record *record, const Review *review) {
    enum { MOST_MISTAKES = 10 };
    const Table *table = &record->table;
    print_chart(out, view, record, review);
    fputs("\nVerdict\n", out);
    for (int i = 0; i < table->rules.players; i++) {
        print_wrapped(out, words_assessment(record, review, i).text, 2, PAGE_WIDTH);
    }
    if (review->forfeiter != PARLOR_NOBODY) {
        print_wrapped(out, words_forfeit(record, review).text, 2, PAGE_WIDTH);
    }
    fprintf(out, "\n%s\n", words_mistakes_heading(review));
    for (size_t i = 0; i < review->mistake_count && i < MOST_MISTAKES; i++) {
        const Mistake *mistake = &review->mistakes[i];
        print_wrapped(out, words_mistake(view, record, mistake).text, 2, PAGE_WIDTH);
        fprintf(out, "    Position: %s\n",
                pl_position_text(table->rules.game, &mistake->state).text);
    }
}
