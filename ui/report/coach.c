/* Reports of what the advisor thinks. */
#include "report/reports.h"

#include "report/words.h"

#include <parlor/internal/rules.h>
#include <parlor/internal/support.h>
#include <parlor/internal/text.h>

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

/* Moves of equal worth share a line, which keeps a large board's hint short enough to listen to. */
void report_advice(FILE *out, const GameWords *words, const ParlorGame *game,
                   const ParlorAdvice *advice) {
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
        const Phrase worth = words_worth(words, top);
        Phrase moves = {""};
        for (int i = 0; i < advice->count; i++) {
            const ParlorMoveAdvice *move = &advice->moves[i];
            if (move->best == top->best && strcmp(words_worth(words, move).text, worth.text) == 0) {
                pl_text_append(moves.text, sizeof moves.text, "%s%s",
                               moves.text[0] != '\0' ? ", " : words->move_prefix,
                               pl_move_text(game, move->move).text);
                listed[i] = true;
            }
        }
        print_wrapped(
            out,
            phrase("%s: %s%s", capitalised(moves.text).text, worth.text, top->best ? " (best)" : "")
                .text,
            2, PAGE_WIDTH);
    }
    print_wrapped(out, advice->plan, 2, PAGE_WIDTH);
}

static void print_graph(FILE *out, const Review *review, int player) {
    enum { ROWS = 5, MOST_COLUMNS = 70 };
    static const char *const labels[ROWS] = {"100%", "", "50%", "", "0%"};
    const int last = (int)review->point_count - 1;
    const int columns = pl_min(last + 1, MOST_COLUMNS);
    for (int row = 0; row < ROWS; row++) {
        char line[MOST_COLUMNS + 1] = "";
        for (int column = 0; column < columns; column++) {
            const int at = column * last / pl_max(columns - 1, 1);
            const int level = (int)((1 - review->points[at].values[player]) * (ROWS - 1) + 0.5);
            line[column] = level == row ? '*' : ' ';
        }
        pl_text_trim(line);
        fprintf(out, "%6s |%s\n", labels[row], line);
    }
}

void report_review(FILE *out, const GameWords *words, const Record *record, const Review *review) {
    enum { MOST_MISTAKES = 10 };
    const Table *table = &record->table;
    const int player = viewpoint(table);
    fprintf(out, "Chances of %s, move by move%s\n", table->entrants[player].name,
            review->exact ? "" : " (estimates)");
    print_graph(out, review, player);
    fputs("\nVerdict\n", out);
    for (int i = 0; i < table->rules.players; i++) {
        print_wrapped(out, words_verdict(record, review, i).text, 2, PAGE_WIDTH);
    }
    if (review->forfeiter != PARLOR_NOBODY) {
        print_wrapped(out, words_forfeit(record, review).text, 2, PAGE_WIDTH);
    }
    fprintf(out, "\n%s\n", words_mistakes_heading(review));
    for (size_t i = 0; i < review->mistake_count && i < MOST_MISTAKES; i++) {
        const Mistake *mistake = &review->mistakes[i];
        print_wrapped(out, words_mistake(words, record, review, mistake).text, 2, PAGE_WIDTH);
        fprintf(out, "    Position: %s\n",
                pl_position_text(table->rules.game, &mistake->state).text);
    }
}
