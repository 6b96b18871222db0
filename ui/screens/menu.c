#include "screens/screens.h"

#include "games/ready_tables.h"
#include "report/words.h"
#include "store/record_folder.h"
#include "widgets/chooser.h"

#include <parlor/internal/support.h>

enum { MAX_ITEMS = 64, CONTINUE = 0, FIRST_TABLE = 1, COLUMN_WIDTH = 24, COLUMN_GAP = 2 };

typedef struct MenuLink {
    const char *label;
    const char *summary;
    Place place;
    bool is_form; /* which the menu keeps, with what was typed in it */
} MenuLink;

static const MenuLink links[] = {
    {"Custom table", "Choose the game, its rules and every player.", PLACE_TABLE_FORM, true},
    {"Past games", "Replay, review or continue any saved game.", PLACE_PAST_GAMES},
    {"Statistics", "Results by player, game and opponent.", PLACE_STATS},
    {"Bot arena", "Run a tournament, and see which strategy is best.", PLACE_ARENA_FORM, true},
    {"Probe a bot", "Map how a bot plays, and find where it goes wrong.", PLACE_PROBE_FORM, true},
    {"Settings", "Animation speed, the coach and the tutor.", PLACE_SETTINGS},
    {"Help", "The rules of each game, and the keys.", PLACE_HELP},
};

typedef struct MenuItem {
    const char *group; /* its heading; items of one group share the pointer */
    const char *label;
    const char *summary;
} MenuItem;

typedef struct Menu {
    Screen screen;
    MenuItem items[MAX_ITEMS];
    int count;
    Chooser chooser;
    int first_row; /* of the list, when it scrolls */
    bool touched;  /* the user has moved the cursor, so it must not be moved for them */
    Screen *forms[PLACE_COUNT];

    /* Records are searched in the background, so the first screen never waits for them. */
    bool searched;
    bool found;
    bool search_failed;
    ParlorError search_error;
    UnfinishedGame latest;
    Phrase latest_label;
} Menu;

static const Binding menu_keys[] = {
    {REQUEST_CHOOSE, {PRESS_ENTER, ' '}, "Enter", "choose", "Choose; so do Space and a click."},
    {REQUEST_FIRST, {PRESS_HOME}},
    {REQUEST_LAST, {PRESS_END}},
    {REQUEST_NONE},
};

static Phrase describe_game(const Record *record) {
    return phrase("Continue %s: %s", record->table.rules.game->title,
                  words_players(&record->table).text);
}

static bool can_continue(const Menu *self) {
    return self->screen.app->left_game != NULL || self->found || !self->searched;
}

static ParlorStatus search(void *context, const ParlorWatch *watch) {
    Menu *self = context;
    return record_folder_find_unfinished(&self->latest, watch, &self->search_error);
}

static void leave_continue_if_idle(Menu *self) {
    if (!can_continue(self) && !self->touched && self->chooser.cursor == CONTINUE) {
        self->chooser.cursor = FIRST_TABLE + ready_table_last_played(&self->screen.app->settings);
    }
}

static void searched(void *context, ParlorStatus status) {
    Menu *self = context;
    self->searched = true;
    self->search_failed = status == PARLOR_FAILED;
    self->found = status == PARLOR_OK && self->latest.record != NULL;
    if (self->found) {
        self->latest_label = describe_game(self->latest.record);
    }
    pl_record_free(self->latest.record);
    self->latest.record = NULL;
    leave_continue_if_idle(self);
}

static void tick(Screen *screen) {
    Menu *self = (Menu *)screen;
    App *app = screen->app;
    if (app->game_was_closed) {
        self->searched = false;
        self->chooser.cursor = app->game_was_left ? CONTINUE : self->chooser.cursor;
        app->game_was_closed = app->game_was_left = false;
    }
    if (!self->searched && app->left_game == NULL) {
        background_start(&app->background, (Task){search, searched, self});
    }
}

static void keys(const Screen *screen, Keymap *keymap) {
    (void)screen;
    keymap_add(keymap, arrow_keys);
    keymap_add(keymap, menu_keys);
}

static void draw_item(const Menu *self, int index, Canvas row) {
    const Session *left_game = self->screen.app->left_game;
    Phrase label = phrase("%s", self->items[index].label);
    if (index == CONTINUE && (left_game != NULL || (self->searched && self->found))) {
        label = left_game != NULL ? describe_game(left_game->record) : self->latest_label;
    }
    const Role role = index != CONTINUE ? ROLE_TEXT : can_continue(self) ? ROLE_STRONG : ROLE_FAINT;
    chooser_draw_item(row, index, index == self->chooser.cursor, role, label.text);
}

static bool starts_group(const Menu *self, int index) {
    return index != CONTINUE && self->items[index].group != self->items[index - 1].group;
}

static void draw_logo(Canvas canvas) {
    static const char *const logo[] = {"┏━┓ ┏━┓ ┏━┓ ╻   ┏━┓ ┏━┓", "┣━┛ ┣━┫ ┣┳┛ ┃   ┃ ┃ ┣┳┛",
                                       "╹   ╹ ╹ ╹┗╸ ┗━╸ ┗━┛ ╹┗╸"};
    for (int y = 0; y < PL_COUNT(logo) && canvas_has_blocks(canvas); y++) {
        canvas_text_centred(canvas, y, ROLE_ACCENT, logo[y]);
    }
    if (!canvas_has_blocks(canvas)) {
        canvas_text_centred(canvas, 1, ROLE_ACCENT, "P  A  R  L  O  R");
    }
    canvas_text_centred(canvas, PL_COUNT(logo), ROLE_FAINT, "Pull up a chair.");
}

/* A column for each group, under the logo. Returns false if there is no room for that. */
static bool draw_columns(const Menu *self, Canvas canvas) {
    enum { CONTINUE_ROW = 5, HEADING_ROW = 7, SUMMARY_ROWS = 2 };
    int groups = 0;
    int longest = 0;
    for (int i = FIRST_TABLE, length = 0; i < self->count; i++) {
        groups += starts_group(self, i);
        length = starts_group(self, i) ? 1 : length + 1;
        longest = pl_max(longest, length);
    }
    const int width = groups * (COLUMN_WIDTH + COLUMN_GAP) - COLUMN_GAP;
    const int height = HEADING_ROW + 1 + longest + SUMMARY_ROWS;
    if (width > canvas.width || height > canvas.height) {
        return false;
    }
    const Canvas area = canvas_centre(canvas, width, height);
    draw_logo(area);
    draw_item(self, CONTINUE, canvas_below(area, CONTINUE_ROW));
    for (int i = FIRST_TABLE, x = -COLUMN_WIDTH - COLUMN_GAP, y = 0; i < self->count; i++) {
        if (starts_group(self, i)) {
            x += COLUMN_WIDTH + COLUMN_GAP;
            y = HEADING_ROW;
            canvas_text(area, x + 2, y, ROLE_ACCENT, self->items[i].group);
        }
        draw_item(self, i, canvas_part(area, x, ++y, COLUMN_WIDTH, 1));
    }
    canvas_text_centred(area, height - 1, ROLE_FAINT, self->items[self->chooser.cursor].summary);
    return true;
}

static void draw_list(Menu *self, Canvas canvas) {
    enum { WIDTH = 44 };
    int rows[MAX_ITEMS] = {0};
    for (int i = FIRST_TABLE; i < self->count; i++) {
        rows[i] = rows[i - 1] + 1 + starts_group(self, i);
    }
    const int total = rows[self->count - 1] + 1;
    const Canvas area = canvas_centre(canvas, WIDTH, total);
    const int cursor = self->chooser.cursor;
    Chooser scroll = {.cursor = rows[cursor],
                      .top = pl_min(self->first_row, rows[cursor] - starts_group(self, cursor))};
    const int end = chooser_fit(&scroll, total, area.height);
    self->first_row = scroll.top;
    for (int i = 0; i < self->count; i++) {
        const int y = rows[i] - scroll.top;
        canvas_text(area, 0, y - 1, ROLE_ACCENT, starts_group(self, i) ? self->items[i].group : "");
        draw_item(self, i, canvas_part(area, 0, y, area.width - 2, 1));
    }
    draw_scroll_marks(area, scroll.top > 0, end < total);
}

static void draw(Screen *screen, Canvas canvas) {
    Menu *self = (Menu *)screen;
    if (!draw_columns(self, canvas)) {
        draw_list(self, canvas);
    }
}

/* Moves to the same place in the group before (-1) or after (+1). */
static void change_group(Menu *self, int direction) {
    int start = pl_max(self->chooser.cursor, FIRST_TABLE);
    int place = 0;
    for (; !starts_group(self, start); start--) {
        place++;
    }
    do {
        start += direction;
    } while (start >= FIRST_TABLE && start < self->count && !starts_group(self, start));
    if (start >= FIRST_TABLE && start < self->count) {
        while (place-- > 0 && start + 1 < self->count && !starts_group(self, start + 1)) {
            start++;
        }
        self->chooser.cursor = start;
    }
}

static void choose(Menu *self) {
    App *app = self->screen.app;
    if (self->chooser.cursor == CONTINUE) {
        tick(&self->screen);
        background_wait(&app->background);
    }
    background_cancel(&app->background);
    const int index = self->chooser.cursor;
    const int tables = ready_table_count();
    if (index >= FIRST_TABLE + tables) {
        const MenuLink *link = &links[index - FIRST_TABLE - tables];
        app_go(app, (Destination){link->place,
                                  .kept = link->is_form ? &self->forms[link->place] : NULL});
    } else if (index >= FIRST_TABLE) {
        app_go(app, (Destination){PLACE_WELCOME, .index = index - FIRST_TABLE});
    } else if (app->left_game != NULL) {
        app_go(app, (Destination){PLACE_LEFT_GAME});
    } else if (self->found) {
        app_go(app, (Destination){PLACE_GAME_FILE, .text = self->latest.path.text});
    } else if (self->search_failed) {
        app->problem = self->search_error;
    } else {
        parlor_fail(&app->problem, "There is no unfinished game. Choose a table to start one.");
    }
    /* Whatever was opened may change the records. */
    self->searched = app->top == &self->screen && !self->found;
    self->touched = false;
}

static bool handle(Screen *screen, Input input) {
    Menu *self = (Menu *)screen;
    const int before = self->chooser.cursor;
    if (input.request == REQUEST_LEFT || input.request == REQUEST_RIGHT) {
        change_group(self, input.request == REQUEST_LEFT ? -1 : 1);
    }
    const bool chosen = chooser_handle(&self->chooser, self->count, input);
    self->touched = self->touched || self->chooser.cursor != before;
    if (chosen) {
        choose(self);
    }
    return chosen;
}

static void release(Screen *screen) {
    for (int i = 0; i < PLACE_COUNT; i++) {
        screen_free(((Menu *)screen)->forms[i]);
    }
}

Screen *menu_screen(App *app, const Destination *to) {
    (void)to;
    static const ScreenType type = {keys, draw, handle, tick, release};
    Menu *self = screen_new(app, &type, sizeof *self, "");
    if (self == NULL) {
        return NULL;
    }
    self->items[self->count++] =
        (MenuItem){NULL, "Continue", "Go on with the latest unfinished game."};
    for (int i = 0; i < ready_table_count() && self->count < MAX_ITEMS - PL_COUNT(links); i++) {
        self->items[self->count++] =
            (MenuItem){ready_table_game(i)->title, ready_table(i)->label, ready_table(i)->summary};
    }
    const char *more = "More";
    for (int i = 0; i < PL_COUNT(links); i++) {
        self->items[self->count++] = (MenuItem){more, links[i].label, links[i].summary};
    }
    self->searched = !record_folder_has_any();
    leave_continue_if_idle(self);
    return &self->screen;
}
