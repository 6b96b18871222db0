/* One moment of a game, as words and displays are given it. */
#ifndef UI_TEXT_SCENE_H
#define UI_TEXT_SCENE_H

#include "coach/explanation.h"
#include "coach/review.h"
#include "record/record.h"
#include "text/layout.h"

typedef struct GameView GameView;

typedef struct Scene {
    const Record *record; /* NULL for a bare position, which can only be printed */
    const ParlorGame *game;
    const GameView *view;
    ParlorState state;
    ParlorTurn turn;
    const ParlorStep *steps; /* those that led here */
    size_t step_count;

    bool has_cursor;
    bool editing;
    bool welcome; /* the game has just begun, so spare room may explain it */
    int tumble;   /* counts the frames while a die is in the air; otherwise zero */
    /* While the next of `steps` is shown on its way, how far it has come, up to 1; otherwise zero.
     */
    double motion;
    bool coach;
    const ParlorAdvice *advice;     /* NULL until it is ready */
    const Explanation *explanation; /* set together with the advice */
    MoveList threats;               /* to mark even without the coach */
    const Review *review;           /* NULL until it is ready */
} Scene;

/* The game after `steps` of its history; SIZE_MAX means all. */
void scene_at(Scene *scene, const GameView *view, const Record *record, size_t steps);
/* A position with no game around it. */
void scene_of_position(Scene *scene, const GameView *view, const ParlorGame *game,
                       const ParlorState *state);
/* Moves on by the next move and its dice, and tells what happened. */
Phrase scene_advance(Scene *scene);

/* The name of whoever has `seat`. */
const char *scene_name(const Scene *scene, int seat);

#endif
