#include "screens/play/position_form.h"

#include "text/game_view.h"

static void list_fields(PositionForm *self) {
    const Table *table = &self->record->table;
    Form *form = &self->form;
    form->count = 0;
    for (PositionNumber *number = self->numbers; number < self->numbers + self->count; number++) {
        form_number(form, number->label, &number->value, 0, number->max)->help = number->help;
    }
    form_choice(form, "Who moves", &self->mover, 0, table->rules.players - 1,
                table->entrants[self->mover].name)
        ->help = "The player whose turn it is.";
    form_button(form, "Play from here")->help = "This starts a new game.";
}

void position_form_open(PositionForm *self, const GameView *view, const Scene *scene) {
    *self = (PositionForm){.view = view,
                           .record = scene->record,
                           .mover = parlor_match_player_at(scene->record->match, scene->turn.seat),
                           .text = pl_position_text(scene->game, &scene->state)};
    if (view->list_numbers != NULL) {
        self->count = view->list_numbers(scene, self->numbers);
        list_fields(self);
        return;
    }
    form_text(&self->form, "Position", self->text.text, sizeof self->text.text, PARLOR_TEXT_SIZE)
        ->help = scene->view->position_form;
    self->form.editing = true;
}

FormEvent position_form_handle(PositionForm *self, Input input) {
    const FormEvent event = form_handle(&self->form, input);
    if (self->count > 0) {
        list_fields(self);
    }
    return event;
}

bool position_form_read(PositionForm *self, Notation *position, ParlorError *error) {
    *position = self->count > 0 ? self->view->write_numbers(self->numbers, self->count, self->mover)
                                : self->text;
    return form_check(&self->form, error);
}
