#include "grading/form.h"

#include "base/support.h"
#include "games/catalog.h"
#include "games/list.h"
#include "grading/live.h"
#include "grading/report.h"
#include "screens/menu/draft.h"

#include <stdlib.h>

enum { MOST_YARDSTICKS = 4, MOST_GAMES = 1000000 };

typedef struct ContestForm {
    Screen screen;
    Form form;
    Draft draft; /* its seats are the yardsticks */
    Entrant yardsticks[MOST_YARDSTICKS];
    Path folder;
    Path out;
    Path with;
    Path build;
    Path run;
    int rank_by;
    int seats;
    int opponents;
    int games;
    int anonymous;
    int sandboxed;
    int shows_more;
    Screen *standings; /* kept, so that the contest goes on behind other screens */
} ContestForm;

static void list_text(ContestForm *self, const char *label, Path *text, const char *help) {
    form_text(&self->form, label, text->text, PATH_SIZE, PATH_SIZE)->help = help;
}

static void list_more_fields(ContestForm *self) {
    Form *form = &self->form;
    Draft *draft = &self->draft;
    const ParlorGame *game = draft->rules.game;
    form_choice(form, "Rank by", &self->rank_by, RANK_BY_SCORE, RANK_BY_WINS,
                self->rank_by == RANK_BY_WINS ? "opponents beaten" : "mean score");
    if (game->max_players > 2) {
        form_choice(form, "Seats", &self->seats, 2, game->max_players,
                    phrase("%d", self->seats).text)
            ->help = "At each table. With more than two, every result comes from played games.";
    }
    form_number(form, "Opponents", &self->opponents, 0, TOURNAMENT_MAX_ENTRIES)->help =
        "For each bot; 0 is all of them. Fewer gives ratings, sooner (--opponents).";
    form_number(form, "Games", &self->games, 1, MOST_GAMES)->help =
        "For each pairing that cannot be computed exactly (--games).";
    list_text(self, "Your files", &self->with, "A folder to lay beside each submission (--with).");
    list_text(self, "Build with", &self->build, "A command to replace the usual one (--build).");
    list_text(self, "Run with", &self->run, "A command to replace the usual one (--run).");
    form_choice(form, "Anonymous site", &self->anonymous, 0, 1, self->anonymous ? "yes" : "no")
        ->help = "Also write the pages under pseudonyms (--anonymous).";
    form_choice(form, "Sandbox", &self->sandboxed, 0, 1, self->sandboxed ? "on" : "off")->help =
        "With it off, every submission can do all that you can (--no-sandbox).";
    form_choice(form, "Yardsticks", &draft->count, 0, MOST_YARDSTICKS,
                phrase("%d", draft->count).text)
        ->help = "Other bots to rank among the submissions.";
    for (int seat = 0; seat < draft->count; seat++) {
        draft_seat_fields(draft, seat, phrase("  Bot %d", seat + 1).text, true, form);
    }
}

static void list_fields(ContestForm *self) {
    Form *form = &self->form;
    form->count = 0;
    list_text(self, "Submissions", &self->folder, "The folder with a file or folder for each bot.");
    list_text(self, "Results", &self->out, "The folder for the standings and pages (--out).");
    const int first_rule = form->count;
    draft_rule_fields(&self->draft, form);
    form->fields[first_rule].starts_group = true;
    Field *more = form_choice(form, "More choices", &self->shows_more, 0, 1,
                              self->shows_more ? "shown" : "hidden");
    more->help = "Yardsticks, the way to rank, and the way to build.";
    more->starts_group = true;
    if (self->shows_more) {
        list_more_fields(self);
    }
    form_button(form, "Start");
    if (self->standings != NULL) {
        form_button(form, "Back to the standings")->starts_group = false;
    }
}

static void reset_game(ContestForm *self) {
    draft_reset(&self->draft);
    self->seats = 2;
    for (int seat = 0; seat < MOST_YARDSTICKS; seat++) {
        draft_set_seat(&self->draft, seat, pl_default_opponent(&self->draft.rules));
    }
}

/* No shell has seen what was typed. */
static Path with_home(const Path *typed) {
    const char *home = getenv("HOME");
    const char *rest = pl_text_after(typed->text, "~/");
    Path path;
    return home != NULL && rest != NULL && path_join(&path, home, rest, NULL) ? path : *typed;
}

static const char *if_given(const Path *text) {
    return text->text[0] != '\0' ? text->text : NULL;
}

static void show_standings(ContestForm *self) {
    if (self->standings != NULL) {
        self->standings->kept = true;
        app_push(self->screen.app, self->standings);
    }
}

static void start(ContestForm *self) {
    App *app = self->screen.app;
    for (int seat = 0; seat < self->draft.count; seat++) {
        if (!draft_entrant(&self->draft, seat, false, &self->yardsticks[seat], &app->problem)) {
            return;
        }
    }
    const ParlorGame *game = self->draft.rules.game;
    const Path folder = with_home(&self->folder);
    const Path out = with_home(&self->out);
    const Path with = with_home(&self->with);
    const ContestRequest request = {.intake = {.folder = folder.text,
                                               .with = if_given(&with),
                                               .build = if_given(&self->build),
                                               .run = if_given(&self->run),
                                               .no_sandbox = !self->sandboxed},
                                    .plan = {.rules = self->draft.rules,
                                             .exact = pl_exact_method(game),
                                             .seed = fresh_seed(),
                                             .games = self->games,
                                             .opponents = self->opponents,
                                             .seats = self->seats,
                                             .rank_by = (RankBy)self->rank_by},
                                    .anonymous = self->anonymous,
                                    .out = out.text,
                                    .yardsticks = self->yardsticks,
                                    .yardstick_count = self->draft.count,
                                    .publish = report_outcome};
    if (driver_check(&request, &app->problem)) {
        screen_free(self->standings); /* it may hold the results folder */
        self->standings = contest_screen(app, &request);
        show_standings(self);
    }
}

static bool handle(Screen *screen, Input input) {
    ContestForm *self = (ContestForm *)screen;
    const FormEvent event = form_handle(&self->form, input);
    if (parlor_game_at(self->draft.game) != self->draft.rules.game) {
        reset_game(self);
    }
    const bool on_last = self->form.focus == self->form.count - 1;
    if (event == FORM_SUBMITTED && self->standings != NULL && on_last) {
        show_standings(self);
    } else if (event == FORM_SUBMITTED && form_check(&self->form, &screen->app->problem)) {
        start(self);
    }
    list_fields(self);
    return event != FORM_IDLE;
}

static void keys(const Screen *screen, Keymap *keymap) {
    form_keys(&((const ContestForm *)screen)->form, keymap);
}

static void draw(Screen *screen, Canvas canvas) {
    form_draw(&((ContestForm *)screen)->form, canvas);
}

static void release(Screen *screen) {
    screen_free(((ContestForm *)screen)->standings);
}

Screen *contest_form_screen(App *app) {
    static const ScreenType type = {keys, draw, handle, NULL, release};
    ContestForm *self = screen_new(app, &type, sizeof *self, "Class contest");
    if (self == NULL) {
        return NULL;
    }
    self->out = (Path){DEFAULT_RESULTS_FOLDER};
    self->sandboxed = 1;
    self->games = CONTEST_DEFAULT_GAMES;
    reset_game(self);
    list_fields(self);
    return &self->screen;
}
