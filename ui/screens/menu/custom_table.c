/* The form for a custom table: any game, rules and players. */
#include "base/support.h"
#include "screens/screens.h"
#include "screens/shell/draft.h"

typedef struct TableForm {
    DraftScreen base;
    int first;
    int first_to;
    Table table;
} TableForm;

static void seat_players(DraftScreen *screen) {
    draft_set_seat(&screen->draft, 0, pl_human.name);
    screen->draft.count = screen->draft.rules.game->min_players;
}

static void list_fields(DraftScreen *screen) {
    TableForm *self = (TableForm *)screen;
    Draft *draft = &screen->draft;
    Form *form = &screen->form;
    const ParlorGame *game = draft->rules.game;
    draft_rule_fields(draft, form);
    if (game->max_players > game->min_players) {
        form_choice(form, "Players", &draft->count, game->min_players, game->max_players,
                    phrase("%d", draft->count).text)
            ->help = "People and computers, all told.";
    }
    for (int seat = 0; seat < draft->count; seat++) {
        draft_seat_fields(draft, seat, phrase("Seat %d", seat + 1).text, false, form)
            ->starts_group = true;
        draft_name_field(draft, seat, form);
    }
    self->first = pl_min(self->first, draft->count - 1);
    form_choice(form, "Who starts", &self->first, 0, draft->count - 1,
                draft->seats[self->first].name)
        ->starts_group = true;
    form_choice(form, "Match", &self->first_to, 0, SERIES_MAX_WINS,
                self->first_to > 0 ? phrase("first to %d", self->first_to).text : "no, one game")
        ->help = "A match goes on until someone has this many wins. It has no undo.";
    form_button(form, self->first_to > 0 ? "Start the match" : "Start the game");
}

static void start_game(DraftScreen *screen, const ParlorRules *settled) {
    (void)settled; /* the settings remember which options were left open */
    TableForm *self = (TableForm *)screen;
    App *app = screen->screen.app;
    Draft *draft = &screen->draft;
    Table *table = &self->table;
    pl_table_clear(table, draft->rules.game);
    table->rules = draft->rules;
    table->rules.players = draft->count;
    table->first = self->first;
    for (int seat = 0; seat < draft->count; seat++) {
        if (!draft_entrant(draft, seat, true, &table->entrants[seat], &app->problem)) {
            return;
        }
    }
    app->settings.custom = *table;
    Session *session =
        session_begin_remembered(table, self->first_to, &app->settings, &app->problem);
    app_go(app, (Destination){PLACE_NEW_GAME, .session = session});
}

Screen *table_form_screen(App *app, const Destination *to) {
    (void)to;
    static const DraftScreenType type = {.title = "Custom table",
                                         .size = sizeof(TableForm),
                                         .seat_players = seat_players,
                                         .list_fields = list_fields,
                                         .submit = start_game};
    const Table *last = &app->settings.custom;
    const bool has_last = last->rules.game != NULL;
    TableForm *self = draft_screen_new(app, &type, has_last ? last->rules.game : parlor_game_at(0));
    if (self == NULL) {
        return NULL;
    }
    if (has_last) {
        draft_from_table(&self->base.draft, last, &app->settings);
        self->first = last->first;
        draft_screen_refresh(&self->base);
    }
    return &self->base.screen;
}
