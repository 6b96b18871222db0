/* The forms that choose a game and its players: for a custom table, the arena and the probe. */
#include "base/support.h"
#include "exact/probe.h"
#include "game/rules.h"
#include "games/catalog.h"
#include "screens/screens.h"
#include "screens/shell/draft.h"

typedef struct SetupScreen {
    Screen screen;

    Draft draft;
    Form form;
    int first;
    int first_to;
    int exact;
    int games;
    Screen *arena; /* the last tournament, kept so that leaving it loses nothing */
} SetupScreen;

static void seat_defaults(SetupScreen *self) {
    Draft *draft = &self->draft;
    const ParlorGame *game = draft->rules.game;
    for (int seat = 0; seat < DRAFT_MAX_SEATS; seat++) {
        const bool is_host = self->screen.place == PLACE_TABLE_FORM && seat == 0;
        draft_set_seat(draft, seat, is_host ? pl_human.name : pl_default_opponent(&draft->rules));
    }
    draft->count = self->screen.place == PLACE_TABLE_FORM ? game->min_players : 1;
    if (self->screen.place != PLACE_ARENA_FORM) {
        return;
    }
    /* One of each that needs no command and keeps no secret; of the levels, only the top. */
    draft->count = 0;
    const ParlorStrategy *strategy = NULL;
    for (int i = 1; (strategy = pl_strategy_at(game, i)) != NULL; i++) {
        const PlayerTraits *traits = pl_traits(strategy);
        if (!traits->runs_command && traits->secrets == NULL &&
            (traits->level == LEVEL_NONE || traits->level == LEVEL_EXPERT) &&
            draft->count < DRAFT_MAX_SEATS) {
            draft->seats[draft->count++].strategy = i;
        }
    }
    draft->count = pl_max(draft->count, 2);
}

static void list_name_field(SetupScreen *self, int seat) {
    form_text(&self->form, "  Name", self->draft.seats[seat].name, NAME_SIZE, NAME_COLUMNS)->help =
        "Type a name, or just press Enter.";
}

static void list_table_fields(SetupScreen *self) {
    Draft *draft = &self->draft;
    Form *form = &self->form;
    const ParlorGame *game = draft->rules.game;
    if (game->max_players > game->min_players) {
        form_choice(form, "Players", &draft->count, game->min_players, game->max_players,
                    phrase("%d", draft->count).text)
            ->help = "People and computers, all told.";
    }
    for (int seat = 0; seat < draft->count; seat++) {
        draft_seat_fields(draft, seat, phrase("Seat %d", seat + 1).text, false, form)
            ->starts_group = true;
        list_name_field(self, seat);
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

static void list_arena_fields(SetupScreen *self) {
    enum { MOST_GAMES = 10000000 };
    Draft *draft = &self->draft;
    Form *form = &self->form;
    form_choice(form, "Method", &self->exact, 0, 1, self->exact ? "compute exactly" : "play games")
        ->help = "Played games give a score with a margin of error. Exact values have none.";
    if (!self->exact) {
        Field *games = form_number(form, "Games", &self->games, 1, MOST_GAMES);
        games->help = "For each pairing. Half are played from each seat, with the same dice.";
        const PlayerTraits *traits[DRAFT_MAX_SEATS];
        for (int seat = 0; seat < draft->count; seat++) {
            traits[seat] = draft_traits(draft, seat);
        }
        games->fallback = pl_arena_default_games(&draft->rules, traits, draft->count);
    }
    Field *count = form_choice(form, "Bots", &draft->count, 2, DRAFT_MAX_SEATS,
                               phrase("%d", draft->count).text);
    count->help = "The command 'parlor arena' takes up to 64.";
    count->starts_group = true;
    for (int seat = 0; seat < draft->count; seat++) {
        draft_seat_fields(draft, seat, phrase("Bot %d", seat + 1).text, true, form);
        if (draft_traits(draft, seat)->runs_command) {
            list_name_field(self, seat);
        }
    }
    form_button(form, "Start");
    if (self->arena != NULL) {
        form_button(form, "Last results")->starts_group = false;
    }
}

static void list_fields(SetupScreen *self) {
    self->form.count = 0;
    draft_refresh_names(&self->draft, &self->screen.app->settings);
    draft_rule_fields(&self->draft, &self->form);
    if (self->screen.place == PLACE_TABLE_FORM) {
        list_table_fields(self);
    } else if (self->screen.place == PLACE_ARENA_FORM) {
        list_arena_fields(self);
    } else {
        draft_seat_fields(&self->draft, 0, "Bot", true, &self->form)->starts_group = true;
        form_button(&self->form, "Probe it");
    }
}

static void start_table(SetupScreen *self) {
    App *app = self->screen.app;
    Table table = {.rules = self->draft.rules, .first = self->first};
    table.rules.players = self->draft.count;
    for (int seat = 0; seat < self->draft.count; seat++) {
        if (!draft_entrant(&self->draft, seat, true, &table.entrants[seat], &app->problem)) {
            return;
        }
    }
    app->settings.custom = table;
    app_go(app, (Destination){PLACE_NEW_GAME, .table = &table, .first_to = self->first_to});
}

static void start_arena(SetupScreen *self, const ParlorRules *rules) {
    App *app = self->screen.app;
    Entrant bots[DRAFT_MAX_SEATS];
    for (int seat = 0; seat < self->draft.count; seat++) {
        if (!draft_entrant(&self->draft, seat, draft_traits(&self->draft, seat)->runs_command,
                           &bots[seat], &app->problem)) {
            return;
        }
    }
    const TournamentPlan plan = {.rules = *rules,
                                 .is_arena = true,
                                 .count = self->draft.count,
                                 .exact = self->exact ? pl_exact_method(rules->game) : NULL,
                                 .games = pl_max(self->games, 0),
                                 .seed = fresh_seed()};
    Screen *arena = NULL;
    app_go(app, (Destination){PLACE_ARENA, .kept = &arena, .plan = &plan, .bot = bots});
    /* cppcheck-suppress knownConditionTrueFalse ; app_go() sets it */
    if (arena != NULL) {
        screen_free(self->arena);
        self->arena = arena;
    }
}

static void submit(SetupScreen *self) {
    App *app = self->screen.app;
    if (self->arena != NULL && self->form.focus == self->form.count - 1) {
        app_go(app, (Destination){PLACE_ARENA, .kept = &self->arena});
        return;
    }
    ParlorPlayerSetup setup = {.rules = self->draft.rules, .seed = fresh_seed()};
    Entrant bot;
    if (!form_check(&self->form, &app->problem) || !pl_rules_settle(&setup.rules, &app->problem)) {
        return;
    }
    if (self->screen.place == PLACE_TABLE_FORM) {
        start_table(self);
    } else if (self->screen.place == PLACE_ARENA_FORM) {
        start_arena(self, &setup.rules);
    } else if (draft_entrant(&self->draft, 0, false, &bot, &app->problem)) {
        app_go(app, (Destination){PLACE_PROBE, .bot = &bot, .setup = &setup});
    }
}

static bool handle(Screen *screen, Input input) {
    SetupScreen *self = (SetupScreen *)screen;
    Draft *draft = &self->draft;
    const FormEvent event = form_handle(&self->form, input);
    for (int seat = 0; event == FORM_CHANGED && seat < draft->count; seat++) {
        if (self->form.fields[self->form.focus].text == draft->seats[seat].name) {
            draft->seats[seat].named = true;
        }
    }
    if (parlor_game_at(draft->game) != draft->rules.game) {
        draft_reset(draft);
        seat_defaults(self);
    }
    if (event == FORM_SUBMITTED) {
        submit(self); /* this screen is kept, so it outlives being popped */
    }
    list_fields(self);
    return event != FORM_IDLE;
}

static void keys(const Screen *screen, Keymap *keymap) {
    form_keys(&((const SetupScreen *)screen)->form, keymap);
}

static void draw(Screen *screen, Canvas canvas) {
    form_draw(&((SetupScreen *)screen)->form, canvas);
}

static void release(Screen *screen) {
    screen_free(((SetupScreen *)screen)->arena);
}

/* The caller must keep this screen. */
Screen *setup_screen(App *app, const Destination *to) {
    static const ScreenType type = {keys, draw, handle, NULL, release};
    static const char *const titles[PLACE_COUNT] = {[PLACE_TABLE_FORM] = "Custom table",
                                                    [PLACE_ARENA_FORM] = "Bot arena",
                                                    [PLACE_PROBE_FORM] = "Probe a bot"};
    SetupScreen *self = screen_new(app, &type, sizeof *self, titles[to->place]);
    if (self == NULL) {
        return NULL;
    }
    self->screen.place = to->place;
    self->games = PARLOR_AUTO;
    const Table *last = &app->settings.custom;
    const bool reuse_last = to->place == PLACE_TABLE_FORM && last->rules.game != NULL;
    while (reuse_last && parlor_game_at(self->draft.game) != last->rules.game) {
        self->draft.game++;
    }
    draft_reset(&self->draft);
    seat_defaults(self);
    if (reuse_last) {
        draft_from_table(&self->draft, last, &app->settings);
        self->first = last->first;
    }
    list_fields(self);
    return &self->screen;
}
