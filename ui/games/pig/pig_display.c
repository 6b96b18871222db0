#include "base/support.h"
#include "base/text.h"
#include "game/history.h"
#include "games/pig/pig_die_row.h"
#include "games/pig/pig_log.h"
#include "games/pig/pig_probe.h"
#include "games/pig/pig_ui.h"
#include "src/games/pig/pig.h"
#include "widgets/coach_panel.h"
#include "widgets/dice_layout.h"
#include "widgets/graph.h"

#include <parlor/pig.h>

static const Binding move_keys[] = {
    {REQUEST_MOVE, {'r'}, "r", "roll", "Roll; so does a click on a die.", PARLOR_PIG_ROLL},
    {REQUEST_MOVE,
     {'h'},
     "h",
     "hold",
     "Keep this turn's points and end the turn.",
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
        const PigTurn turn = pig_turn_before(scene, end);
        race->runners[parlor_match_player_at(scene->record->match, turn.seat)].wiped = turn.wiped;
        end = turn.first;
    }
}

static void draw(const Cursor *cursor, const Scene *scene, Canvas canvas) {
    (void)cursor;
    Race race = race_of(scene);
    mark_wipes(scene, &race);
    const DiceLayout layout = dice_layout(&race, pig_of(&scene->state)->dice, scene->coach, canvas);
    const PigTurn turn =
        scene->step_count > 0 ? pig_turn_before(scene, scene->step_count) : (PigTurn){0};
    race_draw(&race, layout.race);
    pig_draw_die_row(scene, &turn, layout.die_rows, layout.dice);
    if (layout.graph.height > 0) {
        graph_draw_scene(scene, layout.graph);
    }
    const int said = coach_panel_draw(scene, layout.notes);
    pig_draw_log(scene, &turn, canvas_below(layout.notes, said + (said > 0)));
}

/* Each player's score, and then the turn total. */
static int list_numbers(const Scene *scene, PositionNumber numbers[]) {
    const int most_gain = pl_pig_most_gain(scene->game, &scene->state);
    const Race race = race_of(scene);
    for (int player = 0; player < race.count; player++) {
        numbers[player] =
            (PositionNumber){race.runners[player].name, "The points that this player has held.",
                             pl_min(race.runners[player].score, race.goal - 1), race.goal - 1};
    }
    const int total = parlor_pig_turn_total(&scene->state);
    numbers[race.count] =
        (PositionNumber){"Turn total", "The points that the mover has rolled, and not yet held.",
                         total, pl_max(total, race.goal - 1 + most_gain)};
    return race.count + 1;
}

static Notation write_numbers(const PositionNumber numbers[], int count, int mover) {
    const int players = count - 1;
    Notation text = {""};
    for (int i = 0; i < players; i++) {
        pl_text_append(text.text, sizeof text.text, "%d ", numbers[(mover + i) % players].value);
    }
    pl_text_append(text.text, sizeof text.text, "%d", numbers[players].value);
    return text;
}

const GameDisplay pig_display = {
    .pauses_between_turns = true,
    .keys = keys,
    .draw = draw,
    .handle = handle,
    .list_numbers = list_numbers,
    .write_numbers = write_numbers,
    .draw_chart = pig_draw_maps,
};
