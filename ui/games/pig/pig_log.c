#include "games/pig/pig_log.h"

void pig_draw_log(const Scene *scene, const PigTurn *latest, Canvas canvas) {
    if (scene->welcome && wrap_count(scene->game->rules, canvas.width) <= canvas.height) {
        canvas_paragraph(canvas, 0, ROLE_FAINT, scene->game->rules);
    }
    size_t end = latest->how == PIG_TURN_OPEN ? latest->first : latest->end;
    for (int y = 0; y < canvas.height && end > 0; y++) {
        const PigTurn turn = pig_turn_before(scene, end);
        canvas_text(canvas, 0, y, y == 0 ? ROLE_TEXT : ROLE_FAINT,
                    pig_turn_story(scene, &turn, canvas.width).text);
        end = turn.first;
    }
}
