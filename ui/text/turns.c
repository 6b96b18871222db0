#include "text/turns.h"

#include "base/text.h"

size_t scene_turn_start(const Scene *scene, size_t end) {
    size_t first = end - 1;
    while (first > 0 && scene->steps[first - 1].seat == scene->steps[end - 1].seat) {
        first--;
    }
    return first;
}

Phrase turn_in_words(const Scene *scene, size_t end) {
    if (scene->view->tell_turn != NULL) {
        return scene->view->tell_turn(scene, end);
    }
    Scene then;
    scene_at(&then, scene->view, scene->record, scene_turn_start(scene, end));
    Phrase story = scene_advance(&then);
    while (then.step_count < end) {
        pl_text_append(story.text, sizeof story.text, " %s", scene_advance(&then).text);
    }
    return story;
}
