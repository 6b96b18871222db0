/* The forms that choose the bots for an arena and for a probe. */
#include "base/support.h"
#include "games/catalog.h"
#include "screens/screens.h"
#include "screens/shell/draft.h"

typedef struct ArenaForm {
    DraftScreen base;
    int exact;
    int games;
    Entrant bots[DRAFT_MAX_SEATS];
} ArenaForm;

/* Seats one of each bot that needs no command and keeps no secret; of the levels, only the top. */
static void seat_arena(DraftScreen *screen) {
    Draft *draft = &screen->draft;
    draft->count = 0;
    const ParlorStrategy *strategy = NULL;
    for (int i = 1; (strategy = pl_strategy_at(draft->rules.game, i)) != NULL; i++) {
        const PlayerTraits *traits = pl_traits(strategy);
        if (!traits->runs_command && traits->secrets == NULL &&
            (traits->level == LEVEL_NONE || traits->level == LEVEL_EXPERT) &&
            draft->count < DRAFT_MAX_SEATS) {
            draft->seats[draft->count++].strategy = i;
        }
    }
    draft->count = pl_max(draft->count, 2);
}

static void list_arena_fields(DraftScreen *screen) {
    enum { MOST_GAMES = 10000000 };
    ArenaForm *self = (ArenaForm *)screen;
    Draft *draft = &screen->draft;
    Form *form = &screen->form;
    draft_rule_fields(draft, form);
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
            draft_name_field(draft, seat, form);
        }
    }
    form_button(form, "Start");
}

static void start_arena(DraftScreen *screen, const ParlorRules *rules) {
    ArenaForm *self = (ArenaForm *)screen;
    App *app = screen->screen.app;
    Draft *draft = &screen->draft;
    for (int seat = 0; seat < draft->count; seat++) {
        if (!draft_entrant(draft, seat, draft_traits(draft, seat)->runs_command, &self->bots[seat],
                           &app->problem)) {
            return;
        }
    }
    const TournamentPlan plan = {.rules = *rules,
                                 .is_arena = true,
                                 .count = draft->count,
                                 .exact = self->exact ? pl_exact_method(rules->game) : NULL,
                                 .games = pl_max(self->games, 0),
                                 .seed = fresh_seed()};
    /* The last results are lost only if the new arena starts. */
    Screen *arena = NULL;
    app_go(app, (Destination){PLACE_ARENA, .kept = &arena, .plan = &plan, .bot = self->bots});
    /* cppcheck-suppress knownConditionTrueFalse ; app_go() sets it */
    if (arena != NULL) {
        screen_free(screen->results);
        screen->results = arena;
    }
}

Screen *arena_form_screen(App *app, const Destination *to) {
    (void)to;
    static const DraftScreenType type = {.title = "Bot arena",
                                         .size = sizeof(ArenaForm),
                                         .seat_players = seat_arena,
                                         .list_fields = list_arena_fields,
                                         .submit = start_arena,
                                         .results_label = "Last results"};
    ArenaForm *self = draft_screen_new(app, &type, parlor_game_at(0));
    if (self == NULL) {
        return NULL;
    }
    self->games = PARLOR_AUTO;
    return &self->base.screen;
}

static void list_probe_fields(DraftScreen *self) {
    draft_rule_fields(&self->draft, &self->form);
    draft_seat_fields(&self->draft, 0, "Bot", true, &self->form)->starts_group = true;
    form_button(&self->form, "Probe it");
}

static void start_probe(DraftScreen *self, const ParlorRules *rules) {
    App *app = self->screen.app;
    const ParlorPlayerSetup setup = {.rules = *rules, .seed = fresh_seed()};
    Entrant bot;
    if (draft_entrant(&self->draft, 0, false, &bot, &app->problem)) {
        app_go(app, (Destination){PLACE_PROBE, .bot = &bot, .setup = &setup});
    }
}

Screen *probe_form_screen(App *app, const Destination *to) {
    (void)to;
    static const DraftScreenType type = {.title = "Probe a bot",
                                         .size = sizeof(DraftScreen),
                                         .list_fields = list_probe_fields,
                                         .submit = start_probe};
    return draft_screen_new(app, &type, parlor_game_at(0));
}
