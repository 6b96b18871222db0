#include "base/support.h"
#include "screens/menu/menu_draw.h"
#include "screens/screens.h"

static const MenuLink links[] = {
    {"Continue", "Go on with the latest unfinished game, match or tally of rematches."},
    {"Today's puzzle",
     "The same puzzle for everyone. Solve one each day to keep your streak.",
     {PLACE_PUZZLE, .puzzles = {PUZZLES_DAILY}}},
    {"Progress", "Your levels, streaks and results, and the leaderboard.", {PLACE_STATS}},
    {"Past games", "Replay, review or continue any saved game.", {PLACE_PAST_GAMES}},
    {"Custom table", "Choose the game, its rules and every player.", {PLACE_TABLE_FORM}, true},
    {"Bot arena", "Run a tournament, and see which strategy is best.", {PLACE_ARENA_FORM}, true},
    {"Probe a bot", "Map how a bot plays, and find where it goes wrong.", {PLACE_PROBE_FORM}, true},
    {"Class contest", "Rank a folder of submissions, live.", {PLACE_CONTEST_FORM}, true},
    {"Settings", "Animation speed, the coach, the tutor and the colours.", {PLACE_SETTINGS}},
    {"Help", "The rules of each game, the ways to play and learn, and the keys.", {PLACE_HELP}},
};

static const Binding menu_keys[] = {
    {REQUEST_CHOOSE, {PRESS_ENTER, ' '}, "Enter", "choose", "Choose; so do Space and a click."},
    {REQUEST_SWITCH, {PRESS_TAB, PRESS_BACK_TAB}, "Tab", NULL, "Go from one list to the other."},
    {REQUEST_NONE},
};
static const Binding enter_offers_keys[] = {
    {REQUEST_RIGHT,
     {PRESS_RIGHT, 'l'},
     "→",
     "level and more",
     "Choose a level, or another way to play."},
    {REQUEST_NONE},
};
static const Binding level_keys[] = {
    {REQUEST_LEFT, {PRESS_LEFT, 'h'}, "←→", "level", "Make the computer easier or harder."},
    {REQUEST_RIGHT, {PRESS_RIGHT, 'l'}},
    {REQUEST_NONE},
};
static const Binding leave_offers_keys[] = {
    {REQUEST_BACK,
     {PRESS_ESCAPE, PRESS_LEFT, 'h'},
     "Esc",
     "games",
     "Go back to the list of games."},
    {REQUEST_NONE},
};

static bool is_on_continue(const Menu *self) {
    return self->entry.cursor == self->game_count;
}

static bool is_on_level(const Menu *self) {
    return self->in_offers && self->offer.cursor == 0 && offer_has_level(self->offers[0]);
}

/* Puts the cursor on an entry, and for a game on the table last played there. */
static void select_entry(Menu *self, int entry) {
    self->entry.cursor = entry;
    self->in_offers = false;
    self->offer = (Chooser){0};
    self->offer_count = menu_game(self) != NULL ? game_offers(menu_game(self), self->offers) : 0;
    const int last = ready_table_last_played(&self->screen.app->settings);
    for (int i = 0; i < self->offer_count; i++) {
        self->offer.cursor = self->offers[i] == last ? i : self->offer.cursor;
    }
}

static int last_game_index(const Menu *self) {
    const ParlorGame *game = ready_table_game(ready_table_last_played(&self->screen.app->settings));
    int index = 0;
    while (parlor_game_at(index) != game) {
        index++;
    }
    return index;
}

static void leave_continue(Menu *self) {
    if (!self->touched && is_on_continue(self)) {
        select_entry(self, last_game_index(self));
    }
}

static ParlorStatus search(void *context, const ParlorWatch *watch) {
    Menu *self = context;
    return record_folder_find_unfinished(&self->latest, watch, &self->search_error);
}

static void searched(void *context, ParlorStatus status) {
    Menu *self = context;
    self->searched = true;
    self->search_failed = status == PARLOR_FAILED;
    self->found = status == PARLOR_OK && self->latest.record != NULL;
    if (self->found) {
        self->latest_label = menu_continue_label(self->latest.record);
    }
    /* A tally alone is no reason to wait on Continue: two Enters should start a game. */
    const bool is_tally = self->found && parlor_match_over(self->latest.record->match) &&
                          self->latest.record->series.first_to == 0;
    pl_record_free(self->latest.record);
    self->latest.record = NULL;
    if (is_tally || !menu_can_continue(self)) {
        leave_continue(self);
    }
}

static void tick(Screen *screen) {
    Menu *self = (Menu *)screen;
    App *app = screen->app;
    if (!self->person_is_current || app->game_was_closed) {
        /* The Progress screen says what is wrong with a file that cannot be read. */
        progress_load(&self->person, settings_name(&app->settings, 0), NULL);
        self->person_is_current = true;
    }
    if (app->game_was_closed) {
        self->searched = false;
        if (app->game_was_left) {
            select_entry(self, self->game_count);
        }
        app->game_was_closed = app->game_was_left = false;
    }
    if (!self->searched && app->left_game == NULL) {
        background_start(&app->background, (Task){search, searched, self});
    }
}

static void keys(const Screen *screen, Keymap *keymap) {
    const Menu *self = (const Menu *)screen;
    if (is_on_level(self)) {
        keymap_add(keymap, level_keys);
    }
    if (self->in_offers) {
        keymap_add(keymap, leave_offers_keys);
    }
    keymap_add(keymap, menu_keys);
    if (!self->in_offers && self->offer_count > 0) {
        keymap_add(keymap, enter_offers_keys);
    }
    keymap_add(keymap, chooser_keys);
}

static void continue_latest(Menu *self) {
    App *app = self->screen.app;
    if (app->left_game != NULL) {
        app_go(app, (Destination){PLACE_LEFT_GAME});
    } else if (self->found) {
        app_go(app, (Destination){PLACE_GAME_FILE, .text = self->latest.path.text});
    } else if (self->search_failed) {
        app->problem = self->search_error;
    } else {
        parlor_fail(&app->problem, "There is no unfinished game. Choose a game to start one.");
    }
}

static Destination chosen_destination(Menu *self) {
    if (menu_game(self) != NULL) {
        const int offer = self->offers[self->offer.cursor];
        return offer_is_table(offer)
                   ? (Destination){PLACE_WELCOME, .index = offer}
                   : (Destination){PLACE_PUZZLE, .puzzles = offer_puzzles(offer, menu_game(self))};
    }
    const MenuLink *link = &links[self->entry.cursor - self->game_count];
    Destination to = link->to;
    to.kept = link->is_form ? &self->forms[to.place] : NULL;
    return to;
}

static void choose(Menu *self) {
    App *app = self->screen.app;
    if (is_on_continue(self)) {
        tick(&self->screen);
        background_wait(&app->background);
    }
    background_cancel(&app->background);
    if (is_on_continue(self)) {
        continue_latest(self);
    } else {
        app_go(app, chosen_destination(self));
    }
    /* Whatever was opened may change the records and the progress. */
    self->searched = app->top == &self->screen && !self->found;
    self->person_is_current = false;
    self->touched = false;
}

static void change_level(Menu *self, int step) {
    App *app = self->screen.app;
    const int level = settings_level(&app->settings, menu_game(self)) + step;
    self->offer.cursor = 0;
    if (level >= LEVEL_BEGINNER && level <= LEVEL_EXPERT) {
        settings_set_level(&app->settings, menu_game(self), level);
        app_save_settings(app);
    }
}

/* A click on a game only shows its offers. A click may come from a frame that is out of date. */
static void click(Menu *self, int value) {
    if (value < CLICK_EASIER) {
        select_entry(self, value);
        if (menu_game(self) == NULL) {
            choose(self);
        }
    } else if (value >= CLICK_OFFER && value - CLICK_OFFER < self->offer_count) {
        self->offer.cursor = value - CLICK_OFFER;
        choose(self);
    } else if (value < CLICK_OFFER && self->offer_count > 0) {
        change_level(self, value == CLICK_EASIER ? -1 : 1);
    }
}

static void move_cursor(Menu *self, Input input) {
    const int before = self->entry.cursor;
    if (self->in_offers) {
        chooser_handle(&self->offer, self->offer_count, input);
        return;
    }
    chooser_handle(&self->entry, self->game_count + self->link_count, input);
    if (self->entry.cursor != before) {
        select_entry(self, self->entry.cursor);
        self->touched = true;
    }
}

static bool handle(Screen *screen, Input input) {
    Menu *self = (Menu *)screen;
    switch (input.request) {
    case REQUEST_CHOOSE:
        choose(self);
        return true;
    case REQUEST_PICK:
        self->touched = true;
        click(self, input.value);
        return true;
    case REQUEST_LEFT:
    case REQUEST_RIGHT:
        if (is_on_level(self)) {
            change_level(self, input.request == REQUEST_LEFT ? -1 : 1);
        } else {
            self->in_offers = input.request == REQUEST_RIGHT && self->offer_count > 0;
        }
        return true;
    case REQUEST_SWITCH:
    case REQUEST_BACK:
        self->in_offers =
            input.request == REQUEST_SWITCH && !self->in_offers && self->offer_count > 0;
        return true;
    default:
        move_cursor(self, input);
        return false;
    }
}

static void release(Screen *screen) {
    for (int i = 0; i < PLACE_COUNT; i++) {
        screen_free(((Menu *)screen)->forms[i]);
    }
}

Screen *menu_screen(App *app, const Destination *to) {
    (void)to;
    static const ScreenType type = {keys, menu_draw, handle, tick, release};
    Menu *self = screen_new(app, &type, sizeof *self, "");
    if (self == NULL) {
        return NULL;
    }
    while (parlor_game_at(self->game_count) != NULL) {
        self->game_count++;
    }
    self->links = links;
    self->link_count = PL_COUNT(links);
    select_entry(self, self->game_count);
    self->searched = !record_folder_has_any();
    if (!menu_can_continue(self)) {
        leave_continue(self);
    }
    return &self->screen;
}
