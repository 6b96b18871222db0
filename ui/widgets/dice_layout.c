#include "widgets/dice_layout.h"

#include "base/support.h"
#include "widgets/die.h"

enum { TURN_WORDS = 23, SHORTEST_GRAPH = 5 };

/* Under the race, the dice and the graph are on the left and the notes on the right. */
static DiceLayout in_two_columns(const Race *race, int dice, bool coach, Canvas area) {
    enum { GAP = 2, GUTTER = 4, TALLEST_GRAPH = 13, LANE_ROWS = 2 };
    const int top = race_rows(race, area.width, area.height * 5 / 9);
    const Canvas lower = canvas_below(area, top + GAP);
    const int left = lower.width * 11 / 20;
    const int for_graph = coach ? pl_max(SHORTEST_GRAPH, LANE_ROWS * race->count) + 2 : 0;
    const int rows = die_rows((left - GUTTER - TURN_WORDS - 4) / dice,
                              pl_max(lower.height - for_graph, DIE_ROWS));
    const int graph_rows = pl_min(lower.height - rows - 1, TALLEST_GRAPH);
    return (DiceLayout){.race = canvas_part(area, 0, 0, area.width, top),
                        .dice = canvas_part(lower, 0, 0, left - GUTTER, rows),
                        .die_rows = rows,
                        .notes = canvas_part(lower, left, 0, lower.width, lower.height),
                        .graph =
                            canvas_part(lower, 0, rows + 1, left - GUTTER,
                                        coach && graph_rows >= SHORTEST_GRAPH ? graph_rows : 0)};
}

/* Rows go first to a line for each player, then to the coach, a die with pips and the log. What is
 * left makes the scores and the dice larger. */
static DiceLayout in_one_column(const Race *race, int dice, bool coach, Canvas area) {
    enum { LOG_ROWS = 4, COACH_ROWS = 8, FEWEST_COACH_ROWS = 5, GRAPH = 34, BESIDE_GRAPH = 29 };
    const int notes = coach ? COACH_ROWS : LOG_ROWS;
    const int gap = area.height - race->count >= DIE_ROWS + FEWEST_COACH_ROWS + 2;
    const int top = race_rows(
        race, area.width, pl_min(area.height - DIE_ROWS - notes - 2 * gap, area.height * 5 / 9));
    const Canvas lower = canvas_below(area, top + gap);
    const int width = (area.width - TURN_WORDS - 2 + dice - 1) / dice; /* rounded up */
    const int least = pl_min(DIE_ROWS, lower.height - (coach ? FEWEST_COACH_ROWS : 0));
    const int rows = die_rows(width, pl_max(lower.height - gap - notes, least));
    const int taken = rows == 1 && least >= 2 ? 2 : rows;
    const bool has_graph = coach && rows >= SHORTEST_GRAPH &&
                           dice * die_width(rows) + BESIDE_GRAPH + GRAPH <= area.width;
    const int left = area.width - (has_graph ? GRAPH : 0);
    return (DiceLayout){.race = canvas_part(area, 0, 0, area.width, top),
                        .dice = canvas_part(lower, 0, 0, left - has_graph, taken),
                        .die_rows = rows,
                        .notes = canvas_below(lower, taken + gap),
                        .graph = canvas_part(lower, left, 0, GRAPH, has_graph ? taken + gap : 0)};
}

DiceLayout dice_layout(const Race *race, int dice, bool coach, Canvas canvas) {
    enum { WIDEST = 160, TALLEST = 48, WIDE = 110, TALL = 20, PADDED_FROM = 18, MARGINS_FROM = 60 };
    const int margins = canvas.width >= MARGINS_FROM ? 2 : 0;
    const Canvas area = canvas_centre(canvas_below(canvas, canvas.height >= PADDED_FROM),
                                      pl_min(canvas.width - margins, WIDEST), TALLEST);
    return area.width >= WIDE && area.height >= TALL ? in_two_columns(race, dice, coach, area)
                                                     : in_one_column(race, dice, coach, area);
}
