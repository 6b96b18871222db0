/* Draws the race, the dice with the turn in progress beside them, and the log of turns. */
#include "games/pig/board.h"

#include "base/support.h"
#include "base/text.h"
#include "game/match.h"
#include "src/games/pig/pig.h"
#include "text/turns.h"
#include "widgets/coach_panel.h"
#include "widgets/dice.h"
#include "widgets/digits.h"
#include "widgets/graph.h"

#include <parlor/pig.h>

static void draw_open_turn(const Scene *scene, const DiceTurn *turn, Canvas canvas) {
    enum { ROOM_FOR_SUM = 34, TOTAL_COLUMNS = 7 };
    const int total = parlor_pig_turn_total(&scene->state);
    const bool stacked = canvas.width < ROOM_FOR_SUM && canvas.height >= 3;
    int x = canvas_text(canvas, 0, 0, ROLE_FAINT, "This turn  ");
    x = stacked ? 0 : x;
    const bool has_several_parts = turn->rolls > 1 || parlor_pig_turn_total(&turn->before) > 0;
    if (turn->end > 0 && turn->how == DICE_TURN_OPEN && has_several_parts) {
        const Phrase rolls = dice_turn_sum(scene, turn, canvas.width - x - TOTAL_COLUMNS);
        x = canvas_text(canvas, x, stacked, ROLE_TEXT, phrase("%s = ", rolls.text).text);
    }
    canvas_text(canvas, x, stacked, ROLE_STRONG, phrase("%d", total).text);
    const int banked = parlor_pig_score(&scene->state, scene->turn.seat) + total;
    canvas_paragraph(canvas, 1 + stacked, scene->turn.count == 1 ? ROLE_GOOD : ROLE_TEXT,
                     scene->turn.count == 1 ? "That is enough: hold to win!"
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
    for (int y = 0; y < banner.height; y++) {
        canvas_repeat(banner, 0, y, banner.width, ROLE_ALARM, " ");
    }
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

/* `rows` is the size of a die. One of a single row may be given two, for the words. */
static void draw_dice(const Scene *scene, const DiceTurn *turn, int rows, Canvas canvas) {
    const Pig *pig = pig_of(&scene->state);
    const bool tumbling = scene->tumble > 0;
    const bool bust = turn->end > 0 && turn->how == DICE_TURN_BUST;
    const int pitch = die_width(rows) + 1;
    for (int die = 0; die < pig->dice; die++) {
        const int fallen = die + 1 < pig->dice ? pig->first_die : pig->last_die;
        const int face =
            tumbling ? die_tumbling_face(scene->tumble + (int)scene->step_count + 2 * die) : fallen;
        const Canvas place =
            canvas_part(canvas, die * pitch + scene->tumble % 2, 0, die_width(rows), rows);
        die_draw(place, rows, face,
                 tumbling || face == 0 ? ROLE_FAINT
                 : bust                ? ROLE_BAD
                                       : ROLE_STRONG);
        canvas_on_click(place, (Input){REQUEST_MOVE, PARLOR_PIG_ROLL});
    }
    draw_turn(
        scene, turn,
        canvas_part(canvas, pig->dice * pitch + 1 + rows / 4, 0, canvas.width, canvas.height));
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
    draw_dice(scene, &turn, layout.die_rows, layout.dice);
    if (layout.graph.height > 0) {
        graph_draw(scene, SIZE_MAX, layout.graph);
    }
    const int said = coach_panel_draw(scene, layout.notes);
    draw_log(scene, &turn, canvas_below(layout.notes, said + (said > 0)));
}
