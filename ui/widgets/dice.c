#include "widgets/dice.h"

#include "base/support.h"
#include "base/text.h"
#include "text/layout.h"
#include "widgets/digits.h"

typedef struct DieSize {
    int rows;
    int width;
    int pip_rows; /* of a pip made of blocks; zero for one character */
} DieSize;

static const DieSize die_sizes[] = {{15, 34, 3},       {12, 26, 2}, {9, 20, 1},
                                    {DIE_ROWS, 13, 0}, {3, 7, 0},   {1, 3, 0}};

static const DieSize *size_that_fits(int width, int height) {
    const DieSize *size = die_sizes;
    while (size->rows > 1 && (size->rows > height || size->width > width)) {
        size++;
    }
    return size;
}

/* The rows that the largest die takes in this room. */
static int die_rows(int width, int height) {
    return size_that_fits(width, height)->rows;
}

int die_width(int rows) {
    return size_that_fits(die_sizes[0].width, rows)->width;
}

static void draw_pip(Canvas canvas, const DieSize *size, int column, int row, Role role) {
    const int rows = size->pip_rows;
    if (rows == 0) {
        canvas_text(canvas, 3 + 3 * column, 1 + row, role, "●");
        return;
    }
    const int margin = 4;
    const int x = margin + column * (size->width - 2 * margin - 2 * rows) / 2;
    const int top = 2 + row * (rows + 1);
    for (int y = 0; y < rows; y++) {
        const bool rounded = rows > 2 && (y == 0 || y == rows - 1) && canvas_has_blocks(canvas);
        canvas_repeat(canvas, x, top + y, 2 * rows, role, !rounded ? "█" : y == 0 ? "▄" : "▀");
        canvas_repeat(canvas, x + 1, top + y, 2 * rows - 2, role, "█");
    }
}

void die_draw(Canvas canvas, int rows, int face, Role role) {
    /* One octal digit for each row of three places. */
    static const unsigned pips[] = {0, 0020, 0104, 0124, 0505, 0525, 0555};
    const DieSize *size = size_that_fits(die_sizes[0].width, rows);
    const Canvas die = canvas_part(canvas, 0, 0, size->width, size->rows);
    if (size->rows < DIE_ROWS || face == 0) {
        const Phrase digit = face > 0 ? phrase("%d", face) : phrase("?");
        canvas_text_centred(die, size->rows / 2, role,
                            size->rows > 1 ? digit.text : phrase("[%s]", digit.text).text);
    }
    if (size->rows > 1) {
        canvas_outline(die, role, outline_round);
    }
    for (int place = 0; size->rows >= DIE_ROWS && place < 9; place++) {
        if ((pips[face] >> (8 - place) & 1) != 0) {
            draw_pip(die, size, place % 3, place / 3, role);
        }
    }
}

int die_tumbling_face(int frame) {
    static const int faces[] = {3, 6, 2, 5, 1, 4};
    return faces[frame % 6];
}

typedef struct LaneSize {
    int rows;
    int gap;
} LaneSize;

/* The room for a score goes by the goal, so that nothing moves during a game. */
static int score_width(const Race *race, int rows) {
    return digits_width(phrase("%d", pl_max(race->goal, 100)).text, rows);
}

static int rows_of(const Race *race, LaneSize size) {
    return race->count * (size.rows + size.gap) - size.gap;
}

static LaneSize lane_that_fits(const Race *race, int width, int height) {
    static const LaneSize sizes[] = {{10, 2}, {5, 1}, {3, 1}, {3, 0}, {1, 1}};
    for (int i = 0; i < PL_COUNT(sizes); i++) {
        if (rows_of(race, sizes[i]) <= height &&
            5 * score_width(race, sizes[i].rows) <= 2 * width) {
            return sizes[i];
        }
    }
    return (LaneSize){1, 0};
}

/* The rows that the largest lanes take in this room; never fewer than one for each runner. */
static int race_rows(const Race *race, int width, int height) {
    return rows_of(race, lane_that_fits(race, width, height));
}

static void draw_track(const Runner *runner, int goal, Role role, Canvas canvas) {
    const int held = pl_min(runner->score, goal) * canvas.width / goal;
    const int hoped = pl_min(runner->score + runner->at_risk, goal) * canvas.width / goal;
    for (int y = 0; y < canvas.height; y++) {
        canvas_repeat(canvas, 0, y, canvas.width, ROLE_FAINT, "·");
        canvas_repeat(canvas, 0, y, held, role, y == 0 ? "▇" : "█");
        canvas_repeat(canvas, held, y, pl_max(hoped - held, runner->at_risk > 0), role, "▒");
    }
    if (runner->wiped > 0) {
        canvas_text(canvas, 0, 0, ROLE_ALARM, phrase(" WIPED -%d ", runner->wiped).text);
    }
}

static Phrase at_risk(const Runner *runner) {
    return runner->at_risk > 0 ? phrase("+%d", runner->at_risk) : phrase("%s", "");
}

static void draw_small_lane(const Race *race, int index, Canvas row) {
    enum { FIGURES = 11 };
    const Runner *runner = &race->runners[index];
    int name_width = 0;
    for (int i = 0; i < race->count; i++) {
        name_width = pl_max(name_width, pl_text_width(race->runners[i].name));
    }
    name_width = pl_min(name_width, row.width / 3);
    canvas_text(row, 0, 0, ROLE_ACCENT, runner->active ? "▸" : "");
    canvas_text(canvas_part(row, 2, 0, name_width, 1), 0, 0, seat_role(index), runner->name);
    const int x =
        canvas_text(row, 2 + name_width, 0, ROLE_STRONG, phrase("%5d", runner->score).text);
    canvas_text(row, x + 1, 0, ROLE_ACCENT, at_risk(runner).text);

    const Phrase finish = phrase(" %d", race->goal);
    const int left = 2 + name_width + FIGURES;
    draw_track(runner, race->goal, seat_role(index),
               canvas_part(row, left, 0, row.width - left - pl_text_width(finish.text), 1));
    canvas_text_right(row, 0, ROLE_FAINT, finish.text);
}

static void draw_large_lane(const Race *race, int index, Canvas lane) {
    const Runner *runner = &race->runners[index];
    const Role role = seat_role(index);
    const Phrase score = phrase("%d", runner->score);
    const int right = score_width(race, lane.height);
    const int width = digits_width(score.text, lane.height);
    digits_draw(lane, pl_max(0, right - width), lane.height, role, score.text);

    const int left = pl_max(right, width) + 2 + lane.height / 3;
    const int track_rows = pl_max(1, lane.height * 2 / 5);
    const Canvas track = canvas_part(lane, left, lane.height - track_rows, lane.width, track_rows);
    draw_track(runner, race->goal, role, track);

    const Canvas label =
        canvas_part(lane, left, lane.height - track_rows - 1 - lane.height / 5, lane.width, 1);
    const Phrase standing = phrase(" %d of %d", runner->score, race->goal);
    const Canvas name = canvas_part(label, 0, 0, label.width - pl_text_width(standing.text), 1);
    int x = canvas_text(name, 0, 0, ROLE_ACCENT, runner->active ? "▸ " : "");
    x = canvas_text(name, x, 0, role, runner->name);
    canvas_text(name, x + 2, 0, ROLE_ACCENT, at_risk(runner).text);
    canvas_text_right(label, 0, ROLE_FAINT, standing.text);
}

void race_draw(const Race *race, Canvas canvas) {
    const LaneSize size = lane_that_fits(race, canvas.width, canvas.height);
    for (int i = 0; i < race->count; i++) {
        const Canvas lane =
            canvas_part(canvas, 0, i * (size.rows + size.gap), canvas.width, size.rows);
        if (size.rows > 1) {
            draw_large_lane(race, i, lane);
        } else {
            draw_small_lane(race, i, lane);
        }
    }
}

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
