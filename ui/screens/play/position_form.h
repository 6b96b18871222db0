/* The editor's form, for a game with no board to edit on: a field for each number of the position,
 * or failing that one field for its text. */
#ifndef UI_SCREENS_PLAY_POSITION_FORM_H
#define UI_SCREENS_PLAY_POSITION_FORM_H

#include "text/game_view.h"
#include "widgets/form.h"

typedef struct PositionForm {
    const GameView *view;
    const Record *record;
    Form form; /* it points into the members below, so this struct must not move */
    PositionNumber numbers[MAX_POSITION_NUMBERS];
    int count; /* of numbers; zero for text */
    int mover; /* a player */
    Notation text;
} PositionForm;

/* Fills the fields from the scene, whose record must last until the next call of this. */
void position_form_open(PositionForm *self, const GameView *view, const Scene *scene);

FormEvent position_form_handle(PositionForm *self, Input input);

/* The position that the fields give, which the game may yet refuse, with `mover` in its first seat.
 * Fails if a number is out of range. */
bool position_form_read(PositionForm *self, Notation *position, ParlorError *error);

#endif
