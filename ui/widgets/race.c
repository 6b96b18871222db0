#include "widgets/race.h"

#include "base/support.h"
#include "base/text.h"
#include "text/layout.h"
#include "widgets/digits.h"

typedef struct LaneSize {
    int rows;
    int gap;
} LaneSize;

/* It goes by the goal, and not by the scores, so that nothing moves during a game. */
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

int race_rows(const Race *race, int width, int height) {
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
