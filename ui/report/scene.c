#include "games/view.h"

#include "report/words.h"
#include "widgets/graph.h"

static void settle_turn(Scene *scene) {
    const ParlorMatch *match = scene->record->match;
    size_t count = 0;
    parlor_match_steps(match, &count);
    if (scene->step_count == count) {
        scene->turn = *parlor_match_turn(match); /* which knows of forfeits */
    } else {
        parlor_match_rules(match)->game->turn(&scene->state, &scene->turn);
    }
}

void scene_at(Scene *scene, const Record *record, size_t steps) {
    *scene = (Scene){.record = record};
    size_t count = 0;
    scene->steps = parlor_match_steps(record->match, &count);
    scene->step_count = steps < count ? steps : count;
    scene->state = steps < count ? parlor_match_state_at(record->match, steps)
                                 : *parlor_match_state(record->match);
    settle_turn(scene);
}

Phrase scene_advance(Scene *scene) {
    const ParlorGame *game = scene->record->table.rules.game;
    size_t count = 0;
    scene->steps = parlor_match_steps(scene->record->match, &count);
    const Scene before = *scene;
    do {
        game->apply(&scene->state, scene->steps[scene->step_count++].move);
    } while (scene->step_count < count && scene->steps[scene->step_count].chance);
    settle_turn(scene);
    return view_of(game)->narrate(&before, scene, scene->steps[before.step_count].move);
}

const char *scene_name(const Scene *scene, int seat) {
    return pl_record_name(scene->record, seat);
}

Role scene_role(const Scene *scene, int seat) {
    /* Where the seats have names the colour goes with them, so that X is always the same. */
    const bool by_seat = view_of(scene->record->table.rules.game)->sides != NULL;
    return seat_role(by_seat ? seat : parlor_match_player_at(scene->record->match, seat));
}

void scene_draw_graph(const Scene *scene, Canvas canvas) {
    if (scene->review == NULL) {
        return;
    }
    const Table *table = &scene->record->table;
    const int mover = parlor_match_player_at(scene->record->match, scene->turn.seat);
    const int player = pl_entrant_is_human(&table->entrants[mover]) ? mover : viewpoint(table);
    canvas_text(canvas, 0, 0, ROLE_FAINT,
                phrase("%s of %s", scene->review->exact ? "Chances" : "Est. chances",
                       table->entrants[player].name)
                    .text);
    graph_draw(canvas_below(canvas, 1), scene->review, player, scene->step_count, SIZE_MAX);
}
