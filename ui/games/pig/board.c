/* Draws the race, the dice with the turn in progress beside them, and the log of turns. Each is as
 * large as its room allows. */
#include "widgets/board.h"
#include "base/support.h"
#include "base/text.h"
#include "game/match.h"
#include "games/pig/parts.h"
#include "src/games/pig/pig.h"
#include "text/game_view.h"
#include "widgets/art.h"

#include <parlor/pig.h>

enum { DIE_ROWS = 5 }; /* of the smallest die with pips; a smaller one shows a digit */

/* One player's lane. */
typedef struct Runner {
    const char *name;
    int score;
    int at_risk; /* points that are not theirs yet */
    bool active;
    int wiped; /* a score that they have just lost, or 0 */
} Runner;

typedef struct Race {
    int goal;
    int count;
    Runner runners[PARLOR_MAX_SEATS]; /* in the order of their colours */
} Race;

typedef struct DieSize {
    int rows;
    int width;
    int pip_rows; /* of a pip made of blocks; zero for one character */
} DieSize;

typedef struct DiceLayout {
    Canvas race;
    Canvas dice; /* with the words on the turn */
    const DieSize *die;
    Canvas notes; /* the coach, and then the log; it may be empty */
    Canvas graph; /* empty without the coach, or without room */
} DiceLayout;

static const DieSize die_sizes[] = {{15, 34, 3},       {12, 26, 2}, {9, 20, 1},
                                    {DIE_ROWS, 13, 0}, {3, 7, 0},   {1, 3, 0}};

/* The largest die that fits, or the smallest if none does. */
static const DieSize *size_that_fits(int width, int height) {
    const DieSize *size = die_sizes;
    while (size->rows > 1 && (size->rows > height || size->width > width)) {
        size++;
    }
    return size;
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

/* `die` is its room. Face 0, for no roll yet, is a question mark. */
static void die_draw(Canvas die, const DieSize *size, int face, Role role) {
    /* One octal digit for each row of three places. */
    static const unsigned pips[] = {0, 0020, 0104, 0124, 0505, 0525, 0555};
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

static void race_draw(const Race *race, Canvas canvas) {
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
    const DieSize *die = size_that_fits((left - GUTTER - TURN_WORDS - 4) / dice,
                                        pl_max(lower.height - for_graph, DIE_ROWS));
    const int graph_rows = pl_min(lower.height - die->rows - 1, TALLEST_GRAPH);
    return (DiceLayout){.race = canvas_part(area, 0, 0, area.width, top),
                        .dice = canvas_part(lower, 0, 0, left - GUTTER, die->rows),
                        .die = die,
                        .notes = canvas_part(lower, left, 0, lower.width, lower.height),
                        .graph =
                            canvas_part(lower, 0, die->rows + 1, left - GUTTER,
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
    const DieSize *die = size_that_fits(width, pl_max(lower.height - gap - notes, least));
    const int taken = die->rows == 1 && least >= 2 ? 2 : die->rows;
    const bool has_graph = coach && die->rows >= SHORTEST_GRAPH &&
                           dice * die->width + BESIDE_GRAPH + GRAPH <= area.width;
    const int left = area.width - (has_graph ? GRAPH : 0);
    return (DiceLayout){.race = canvas_part(area, 0, 0, area.width, top),
                        .dice = canvas_part(lower, 0, 0, left - has_graph, taken),
                        .die = die,
                        .notes = canvas_below(lower, taken + gap),
                        .graph = canvas_part(lower, left, 0, GRAPH, has_graph ? taken + gap : 0)};
}

/* For `dice` dice side by side. */
static DiceLayout dice_layout(const Race *race, int dice, bool coach, Canvas canvas) {
    enum { WIDEST = 160, TALLEST = 48, WIDE = 110, TALL = 20, PADDED_FROM = 18, MARGINS_FROM = 60 };
    const int margins = canvas.width >= MARGINS_FROM ? 2 : 0;
    const Canvas area = canvas_centre(canvas_below(canvas, canvas.height >= PADDED_FROM),
                                      pl_min(canvas.width - margins, WIDEST), TALLEST);
    return area.width >= WIDE && area.height >= TALL ? in_two_columns(race, dice, coach, area)
                                                     : in_one_column(race, dice, coach, area);
}

static void draw_open_turn(const Scene *scene, const DiceTurn *turn, Canvas canvas) {
    enum { ROOM_FOR_SUM = 34, TOTAL_COLUMNS = 7 };
    const int total = parlor_pig_turn_total(&scene->state);
    const bool stacked = canvas.width < ROOM_FOR_SUM && canvas.height >= 3;
    int x = canvas_text(canvas, 0, 0, ROLE_FAINT, "This turn  ");
    x = stacked ? 0 : x;
    const bool has_several_parts = turn->rolls > 1 || parlor_pig_turn_total(&turn->before) > 0;
    if (turn->end > 0 && turn->how == DICE_TURN_OPEN && has_several_parts) {
        const Phrase rolls = dice_turn_rolls(scene, turn, true, canvas.width - x - TOTAL_COLUMNS);
        x = canvas_text(canvas, x, stacked, ROLE_TEXT, phrase("%s = ", rolls.text).text);
    }
    canvas_text(canvas, x, stacked, ROLE_STRONG, phrase("%d", total).text);
    const int banked = parlor_pig_score(&scene->state, scene->turn.seat) + total;
    const bool enough = pig_has_enough(pig_of(&scene->state));
    canvas_paragraph(canvas, 1 + stacked, enough ? ROLE_GOOD : ROLE_TEXT,
                     enough ? "That is enough: hold to win!"
                            : phrase("Holding now makes %d.", banked).text);
}

static void draw_bust(const Scene *scene, const DiceTurn *turn, Canvas canvas) {
    const Phrase loss = turn->points > 0
                            ? phrase("%s loses %d.", scene_name(scene, turn->seat), turn->points)
                            : phrase("%s gets nothing.", scene_name(scene, turn->seat));
    const Phrase banner = phrase("  BUST!  %s  ", loss.text);
    if (pl_text_width(banner.text) <= canvas.width || canvas.height == 1) {
        canvas_text(canvas, 0, 0, ROLE_ALARM, banner.text);
    } else {
        canvas_text(canvas, 0, 0, ROLE_ALARM, "  BUST!  ");
        canvas_paragraph(canvas, 1, ROLE_BAD, loss.text);
    }
}

/* The whole of its room is a banner, so that it cannot be taken for a bust. */
static void draw_wipe(const Scene *scene, const DiceTurn *turn, Canvas canvas) {
    enum { WIDEST = 44, TALLEST = 5 };
    const Canvas banner =
        canvas_part(canvas, 0, pl_max(0, (canvas.height - TALLEST) / 2), WIDEST, TALLEST);
    const int top = pl_max(0, (banner.height - 3) / 2);
    const Phrase fall = phrase("from %d to 0", turn->wiped);
    canvas_fill(banner, ROLE_ALARM);
    if (banner.height >= 3) {
        canvas_text_centred(banner, top, ROLE_ALARM, "WIPED OUT!");
        canvas_text_centred(banner, top + 1, ROLE_ALARM,
                            phrase("%s falls", scene_name(scene, turn->seat)).text);
        canvas_text_centred(banner, top + 2, ROLE_ALARM, fall.text);
    } else {
        canvas_text_centred(banner, 0, ROLE_ALARM, phrase("WIPED OUT, %s!", fall.text).text);
    }
}

static void draw_words(const Scene *scene, const DiceTurn *turn, Canvas canvas) {
    if (parlor_pig_turn_total(&scene->state) > 0) {
        draw_open_turn(scene, turn, canvas);
    } else if (scene->tumble > 0) {
        canvas_text(canvas, 0, 0, ROLE_FAINT, "Rolling…");
    } else if (turn->end > 0 && turn->how == DICE_TURN_BUST) {
        draw_bust(scene, turn, canvas);
    } else if (turn->end > 0) {
        canvas_paragraph(canvas, 0, ROLE_GOOD,
                         phrase("%s holds %d.", scene_name(scene, turn->seat), turn->points).text);
    } else if (scene->turn.phase != PARLOR_OVER) {
        canvas_paragraph(canvas, 0, ROLE_TEXT, "A turn starts with a roll.");
    }
}

/* Beside a large die, the turn total stands above the words in large figures. */
static void draw_turn(const Scene *scene, const DiceTurn *turn, Canvas canvas) {
    enum { WORD_ROWS = 4, TALLEST_FIGURES = 5 };
    if (turn->wiped > 0 && scene->tumble == 0) {
        draw_wipe(scene, turn, canvas);
        return;
    }
    const int total = parlor_pig_turn_total(&scene->state);
    const Phrase figures = phrase("+%d", total);
    const int rows = digits_rows(figures.text, canvas.width,
                                 pl_min(canvas.height - WORD_ROWS - 2, TALLEST_FIGURES));
    int y = pl_max(0, (canvas.height - 2) / 2);
    if (total > 0 && rows > 1) {
        y = (canvas.height - rows - WORD_ROWS + 1) / 2;
        digits_draw(canvas_below(canvas, y), 0, rows, ROLE_ACCENT, figures.text);
        y += rows + 1;
    }
    draw_words(scene, turn, canvas_below(canvas, y));
}

/* Beside dice of a single row, the canvas may have two, for the words. */
static void draw_dice(const Scene *scene, const DiceTurn *turn, const DieSize *size,
                      Canvas canvas) {
    static const int tumbling_faces[] = {3, 6, 2, 5, 1, 4}; /* one for each frame, in turn */
    const Pig *pig = pig_of(&scene->state);
    const bool tumbling = scene->tumble > 0;
    const Role landed = turn->end > 0 && turn->how == DICE_TURN_BUST ? ROLE_BAD : ROLE_STRONG;
    const int pitch = size->width + 1;
    for (int die = 0; die < pig->dice; die++) {
        const int fallen = die + 1 < pig->dice ? pig->first_die : pig->last_die;
        const int frame = scene->tumble + (int)scene->step_count + 2 * die;
        const int face = tumbling ? tumbling_faces[frame % PL_COUNT(tumbling_faces)] : fallen;
        const Canvas place =
            canvas_part(canvas, die * pitch + scene->tumble % 2, 0, size->width, size->rows);
        die_draw(place, size, face, tumbling || face == 0 ? ROLE_FAINT : landed);
        canvas_on_click(place, (Input){REQUEST_MOVE, PARLOR_PIG_ROLL});
    }
    const int left = pig->dice * pitch + 1 + size->rows / 4;
    draw_turn(scene, turn, canvas_part(canvas, left, 0, canvas.width, canvas.height));
}

/* The latest turn first. Before the first move it shows the rules instead, if they fit. */
static void draw_log(const Scene *scene, const DiceTurn *latest, Canvas canvas) {
    if (scene->welcome && wrap_count(scene->game->rules, canvas.width) <= canvas.height) {
        canvas_paragraph(canvas, 0, ROLE_FAINT, scene->game->rules);
    }
    size_t end = latest->how == DICE_TURN_OPEN ? latest->first : latest->end;
    for (int y = 0; y < canvas.height && end > 0; y++) {
        const DiceTurn turn = dice_turn_before(scene, end);
        canvas_text(canvas, 0, y, y == 0 ? ROLE_TEXT : ROLE_FAINT,
                    dice_turn_story(scene, &turn, canvas.width).text);
        end = turn.first;
    }
}

static Race race_of(const Scene *scene) {
    const ParlorState *state = &scene->state;
    Race race = {.goal = parlor_pig_goal(state), .count = parlor_pig_players(state)};
    for (int player = 0; player < race.count; player++) {
        const int seat = pl_match_seat_of(scene->record->match, player);
        const bool active = seat == scene->turn.seat;
        race.runners[player] = (Runner){scene_name(scene, seat), parlor_pig_score(state, seat),
                                        active ? parlor_pig_turn_total(state) : 0, active};
    }
    return race;
}

/* A wipe stays on its lane until that player rolls again. */
static void mark_wipes(const Scene *scene, Race *race) {
    size_t end = pig_of(&scene->state)->dice > 1 ? scene->step_count : 0;
    for (int i = 0; i < race->count && end > 0; i++) {
        const DiceTurn turn = dice_turn_before(scene, end);
        race->runners[parlor_match_player_at(scene->record->match, turn.seat)].wiped = turn.wiped;
        end = turn.first;
    }
}

void pig_draw(const Cursor *cursor, const Scene *scene, Canvas canvas) {
    (void)cursor;
    Race race = race_of(scene);
    mark_wipes(scene, &race);
    const DiceLayout layout = dice_layout(&race, pig_of(&scene->state)->dice, scene->coach, canvas);
    const DiceTurn turn =
        scene->step_count > 0 ? dice_turn_before(scene, scene->step_count) : (DiceTurn){0};
    race_draw(&race, layout.race);
    draw_dice(scene, &turn, layout.die, layout.dice);
    graph_draw(scene, SIZE_MAX, layout.graph);
    const int said = coach_panel_draw(scene, layout.notes);
    draw_log(scene, &turn, canvas_below(layout.notes, said + (said > 0)));
}
