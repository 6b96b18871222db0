#include "games/pig/pig_ui.h"

#include "games/pig/pig_probe.h"
#include "games/pig/pig_turns.h"
#include "report/words.h"
#include "widgets/die.h"
#include "widgets/graph.h"

#include <parlor/internal/history.h>
#include <parlor/internal/support.h>
#include <parlor/internal/text.h>
#include <parlor/pig.h>

static const Binding move_keys[] = {
    {REQUEST_MOVE, {'r'}, "r", "roll", "Roll the die; so does a click on it.", PARLOR_PIG_ROLL},
    {REQUEST_MOVE,
     {'h'},
     "h",
     "hold",
     "Keep this turn's points and pass the die.",
     PARLOR_PIG_HOLD},
    {REQUEST_NONE},
};

static void keys(const Scene *scene, Keymap *keymap) {
    (void)scene;
    keymap_add(keymap, move_keys);
}

static bool handle(Cursor *cursor, const Scene *scene, Input input, ParlorMove *move) {
    (void)cursor;
    (void)scene;
    *move = input.value;
    return input.request == REQUEST_MOVE;
}

static void draw_race(const Scene *scene, Canvas canvas) {
    enum { FIGURES = 11 };
    const ParlorState *state = &scene->state;
    const int goal = parlor_pig_goal(state);
    const int players = parlor_pig_players(state);
    int name_width = 0;
    for (int seat = 0; seat < players; seat++) {
        name_width = pl_max(name_width, pl_text_width(scene_name(scene, seat)));
    }
    name_width = pl_min(name_width, canvas.width / 3);
    const Phrase finish = phrase(" %d", goal);
    const int left = 2 + name_width + FIGURES;
    const int length = canvas.width - left - pl_text_width(finish.text);

    for (int player = 0; player < players; player++) {
        const int seat = pl_match_seat_of(scene->record->match, player);
        const int y = player * (canvas.height >= 2 * players - 1 ? 2 : 1);
        const bool active = seat == scene->turn.seat;
        const int score = parlor_pig_score(state, seat);
        const int at_risk = active ? parlor_pig_turn_total(state) : 0;
        const Role role = seat_role(player);
        canvas_text(canvas, 0, y, ROLE_ACCENT, active ? "▸" : "");
        canvas_text(canvas_part(canvas, 2, y, name_width, 1), 0, 0, role, scene_name(scene, seat));
        const int x =
            canvas_text(canvas, 2 + name_width, y, ROLE_STRONG, phrase("%5d", score).text);
        canvas_text(canvas, x + 1, y, ROLE_ACCENT, at_risk > 0 ? phrase("+%d", at_risk).text : "");

        const int held = pl_min(score, goal) * length / goal;
        const int hoped = pl_min(score + at_risk, goal) * length / goal;
        canvas_repeat(canvas, left, y, length, ROLE_FAINT, "·");
        canvas_repeat(canvas, left, y, held, role, "▇");
        canvas_repeat(canvas, left + held, y, pl_max(hoped - held, at_risk > 0), role, "▒");
        canvas_text_right(canvas, y, ROLE_FAINT, finish.text);
    }
}

/* Two lines on the turn in progress, or on how the last one ended. */
static void draw_turn(const Scene *scene, const PigTurn *turn, Canvas canvas) {
    const ParlorState *state = &scene->state;
    const int total = parlor_pig_turn_total(state);
    if (total > 0) {
        int x = canvas_text(canvas, 0, 0, ROLE_FAINT, "This turn  ");
        if (turn->how == PIG_TURN_OPEN && total > parlor_pig_last_die(state) && turn->end > 0) {
            const Phrase rolls = pig_turn_rolls(scene, turn, " + ", canvas.width - x - 8);
            x = canvas_text(canvas, x, 0, ROLE_TEXT, phrase("%s = ", rolls.text).text);
        }
        canvas_text(canvas, x, 0, ROLE_STRONG, phrase("%d", total).text);
        const int banked = parlor_pig_score(state, scene->turn.seat) + total;
        canvas_text(canvas, 0, 1, scene->turn.count == 1 ? ROLE_GOOD : ROLE_TEXT,
                    scene->turn.count == 1 ? "That is enough: hold to win!"
                                           : phrase("Holding now makes %d.", banked).text);
    } else if (scene->tumble > 0) {
        canvas_text(canvas, 0, 0, ROLE_FAINT, "Rolling…");
    } else if (turn->end > 0 && turn->how == PIG_TURN_BUST) {
        const Phrase loss =
            turn->points > 0 ? phrase("loses %d", turn->points) : phrase("gets nothing");
        canvas_text(canvas, 0, 0, ROLE_ALARM,
                    phrase("  BUST!  %s %s.  ", scene_name(scene, turn->seat), loss.text).text);
    } else if (turn->end > 0) {
        canvas_text(canvas, 0, 0, ROLE_GOOD,
                    phrase("%s holds %d.", scene_name(scene, turn->seat), turn->points).text);
    } else if (scene->turn.phase != PARLOR_OVER) {
        canvas_text(canvas, 0, 0, ROLE_TEXT, "A turn starts with a roll.");
    }
}

static void draw_die_and_turn(const Scene *scene, const PigTurn *turn, Canvas canvas) {
    const bool bust = turn->end > 0 && turn->how == PIG_TURN_BUST && scene->tumble == 0;
    const int face = scene->tumble > 0 ? die_tumbling_face(scene->tumble + (int)scene->step_count)
                                       : parlor_pig_last_die(&scene->state);
    const int indent = canvas.height >= DIE_ROWS ? canvas.width / 8 : 0;
    const Canvas place =
        canvas_part(canvas, indent + scene->tumble % 2, 0, canvas.width, canvas.height);
    const int width = die_draw(place, face,
                               bust                ? ROLE_BAD
                               : scene->tumble > 0 ? ROLE_FAINT
                                                   : ROLE_STRONG);
    canvas_on_click(canvas_part(place, 0, 0, width, place.height),
                    (Input){REQUEST_MOVE, PARLOR_PIG_ROLL});
    const int left = indent + width + (canvas.height >= DIE_ROWS ? 4 : 2);
    draw_turn(scene, turn,
              canvas_part(canvas, left, pl_max(0, (canvas.height - 2) / 2), canvas.width, 2));
}

static Phrase move_worth(const ParlorMoveAdvice *advice) {
    return phrase("%s %s", advice->move == PARLOR_PIG_ROLL ? "Roll" : "Hold",
                  words_worth(&pig_words, advice).text);
}

static void draw_coach(const Scene *scene, Canvas canvas) {
    enum { WORDS = 42, NARROWEST_GRAPH = 16 };
    const ParlorAdvice *advice = scene->advice;
    for (int i = 0, x = 0; advice != NULL && i < advice->count; i++) {
        const ParlorMoveAdvice *move = &advice->moves[i];
        const Role role = move->best ? ROLE_GOOD : ROLE_TEXT;
        if (canvas.height > 1) {
            x = canvas_text(canvas, 0, i, role, move_worth(move).text);
            canvas_text(canvas, x + 2, i, role, move->best && advice->count > 1 ? "◂ best" : "");
        } else {
            x = canvas_text(canvas, x, 0, role,
                            phrase("%s%s %s  ", move->best ? "▸" : "",
                                   move->move == PARLOR_PIG_ROLL ? "Roll" : "Hold",
                                   words_chance(move->value, move->exact).text)
                                .text);
        }
    }
    canvas_text(canvas, 0, 2, ROLE_FAINT, advice != NULL ? advice->plan : "");
    if (canvas.height > 1 && canvas.width >= WORDS + NARROWEST_GRAPH) {
        graph_draw_scene(scene, canvas_part(canvas, WORDS, 0, canvas.width, canvas.height));
    }
}

static void draw_recent_turns(const Scene *scene, const PigTurn *latest, Canvas canvas) {
    if (scene->welcome && wrap_count(parlor_pig.rules, canvas.width) <= canvas.height) {
        canvas_paragraph(canvas, 0, ROLE_FAINT, parlor_pig.rules);
    }
    size_t end = latest->how == PIG_TURN_OPEN ? latest->first : latest->end;
    for (int y = 0; y < canvas.height && end > 0; y++) {
        const PigTurn turn = pig_turn_before(scene, end);
        canvas_text(canvas, 0, y, y == 0 ? ROLE_TEXT : ROLE_FAINT,
                    pig_turn_story(scene, &turn, canvas.width).text);
        end = turn.first;
    }
}

static void draw(const Cursor *cursor, const Scene *scene, Canvas canvas) {
    enum { WIDEST = 100, TALLEST = 31, ROOMY = 30, COACH_ROWS = 3 };
    (void)cursor;
    const int margin = canvas.width >= 60 ? 2 : 0;
    const Canvas area = canvas_centre(canvas, pl_min(canvas.width - 2 * margin, WIDEST), TALLEST);
    const int players = parlor_pig_players(&scene->state);
    const bool roomy = area.height >= ROOMY;

    /* Rows go first to the race, then the coach, the die, the gaps and last the recent turns. */
    const int race_rows = roomy ? 2 * players - 1 : players;
    int spare = area.height - race_rows;
    const int wanted = spare >= COACH_ROWS + 2 ? COACH_ROWS + (spare >= 16) + 2 * roomy : 1;
    const int coach_rows = scene->coach ? wanted : 0;
    spare -= coach_rows;
    const int die_rows = roomy                                   ? LARGE_DIE_ROWS
                         : spare >= DIE_ROWS && area.width >= 50 ? DIE_ROWS
                                                                 : pl_clamp(spare, 1, 2);
    spare -= die_rows;
    const int gap = spare >= 4;

    const PigTurn turn =
        scene->step_count > 0 ? pig_turn_before(scene, scene->step_count) : (PigTurn){0};
    int y = spare >= 6;
    draw_race(scene, canvas_part(area, 0, y, area.width, race_rows));
    y += race_rows + gap;
    draw_die_and_turn(scene, &turn, canvas_part(area, 0, y, area.width, die_rows));
    y += die_rows + gap;
    if (scene->coach) {
        draw_coach(scene, canvas_part(area, margin, y, area.width, coach_rows));
        y += coach_rows + gap;
    }
    draw_recent_turns(scene, &turn, canvas_part(area, margin, y, area.width, area.height));
}

const GameDisplay pig_display = {
    .pauses_between_turns = true,
    .keys = keys,
    .draw = draw,
    .handle = handle,
    .draw_chart = pig_draw_maps,
};
