#include "text/chart.h"

#include "base/support.h"
#include "text/verdict.h"

enum { FEWEST_MOVES = 5 }; /* a shorter game does not stretch across the whole width */

Chart chart_new(const GameView *view, const Record *record, const Review *review, size_t steps,
                int width, int rows) {
    Chart chart = {.view = view, .record = record, .review = review, .points = 1, .rows = rows};
    while ((size_t)chart.points < review->point_count &&
           review->points[chart.points].steps <= steps) {
        chart.points++;
    }
    const int wanted = pl_max(record->table.rules.players,
                              width * pl_min(chart.points - 1, FEWEST_MOVES) / FEWEST_MOVES);
    chart.columns = pl_min(width, wanted);
    return chart;
}

const char *chart_label(const Chart *chart, int row) {
    static const char *const percentages[] = {"100%", "50%", "0%"};
    static const char *const results[] = {"win", "draw", "loss"};
    static const char *const impressions[] = {"good", "even", "poor"};
    const char *const *labels = chart->review->exact ? results : impressions;
    if (review_has_percentages(chart->record, chart->review)) {
        labels = percentages;
    }
    if (row == 0 || row == chart->rows - 1) {
        return labels[row == 0 ? 0 : 2];
    }
    return 2 * row == chart->rows - 1 ? labels[1] : "";
}

/* Between two moves, the line runs straight from one value to the next. */
double chart_value(const Chart *chart, int column, int player) {
    const int last = chart->points - 1;
    const double place = chart->columns > 1 ? (double)column * last / (chart->columns - 1) : last;
    const int before = (int)place;
    const double from = chart->review->points[before].values[player];
    const double to = chart->review->points[pl_min(before + 1, last)].values[player];
    return from + (to - from) * (place - before);
}

int chart_row(const Chart *chart, int column, int player) {
    const double value = chart_value(chart, column, player);
    return pl_clamp((int)((1 - value) * (chart->rows - 1) + 0.5), 0, chart->rows - 1);
}

int chart_column(const Chart *chart, size_t steps) {
    int point = 0;
    while (point + 1 < chart->points && chart->review->points[point].steps < steps) {
        point++;
    }
    return (int)((int64_t)point * (chart->columns - 1) / pl_max(1, chart->points - 1));
}
