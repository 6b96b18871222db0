#include "text/typed_move.h"

const char *words_typing(const Scene *scene) {
    const GameWords *words = scene->words;
    return words->typing_for != NULL ? words->typing_for(&scene->state) : words->typing;
}

bool words_read_move(const Scene *scene, const char *text, ParlorMove *move, ParlorError *error) {
    return scene->words->read_move != NULL
               ? scene->words->read_move(&scene->state, text, move, error)
               : parlor_read_move(scene->game, &scene->state, text, move, error);
}
