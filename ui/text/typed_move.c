#include "text/typed_move.h"

const char *words_typing(const Scene *scene) {
    const GameView *view = scene->view;
    return view->typing_for != NULL ? view->typing_for(&scene->state) : view->typing;
}

bool words_read_move(const Scene *scene, const char *text, ParlorMove *move, ParlorError *error) {
    return scene->view->read_move != NULL
               ? scene->view->read_move(&scene->state, text, move, error)
               : parlor_read_move(scene->game, &scene->state, text, move, error);
}
