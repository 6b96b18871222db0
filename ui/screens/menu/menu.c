/* The first screen: the games, the ways to play each, and links to everything else. */
#include "base/support.h"
#include "games/catalog.h"
#include "games/list.h"
#include "screens/screens.h"
#include "store/progress.h"
#include "store/record_folder.h"
#include "text/records.h"
#include "widgets/controls.h"

#include <string.h>

/* An entry below the games. */
typedef struct MenuLink {
    const char *label;
    const char *summary;
    Destination to;
    bool is_form; /* the menu keeps its screen, with what was typed in it */
} MenuLink;

/* The first is Continue, whose destination depends on the game. */
static const MenuLink links[] = {
    {"Continue", "Go on with the latest unfinished game, match or tally of rematches."},
    {"Today's puzzle",
     "The same puzzle for everyone. Solve one each day to keep your streak.",
     {PLACE_PUZZLE, .puzzles = {PUZZLES_DAILY}}},
    {"Progress", "Your levels, streaks and results, and the leaderboard.", {PLACE_PROGRESS}},
    {"Past games", "Replay, review or continue any saved game.", {PLACE_PAST_GAMES}},
    {"Custom table", "Choose the game, its rules and every player.", {PLACE_TABLE_FORM}, true},
    {"Bot arena", "Run a tournament, and see which strategy is best.", {PLACE_ARENA_FORM}, true},
    {"Probe a bot", "Map how a bot plays, and find where it goes wrong.", {PLACE_PROBE_FORM}, true},
    {"Class contest", "Rank a folder of submissions, live.", {PLACE_CONTEST_FORM}, true},
    {"Settings", "Animation speed, the coach, the tutor and the colours.", {PLACE_SETTINGS}},
    {"Help", "The rules of each game, the ways to play and learn, and the keys.", {PLACE_HELP}},
};

/* The value of a click: an entry's index, CLICK_OFFER plus an offer's, or a change of level. */
enum { CLICK_EASIER = 1000, CLICK_HARDER, CLICK_OFFER };

/* On the left are the entries: the games, then the links. On the right are the offers of the
 * game under the cursor. */
typedef struct Menu {
    Screen screen;
    Chooser entry;
    Chooser offer;
    Offer offers[MAX_OFFERS];
    int offer_count; /* zero on a link */
    bool in_offers;  /* the keys move among the offers */
    bool touched;    /* the user has moved the cursor, so it must not be moved for them */
    Screen *forms[PLACE_COUNT];

    PersonProgress person;
    bool person_is_current;

    /* The game for Continue. The screen's load seeks it, so the first frame never waits. */
    bool found;
    UnfinishedGame latest;
    Phrase latest_label;
} Menu;

static int entry_count(void) {
    return pl_game_count() + PL_COUNT(links);
}

/* The game under the cursor, or NULL on a link. */
static const ParlorGame *current_game(const Menu *self) {
    return parlor_game_at(self->entry.cursor);
}

static bool can_continue(const Menu *self) {
    return self->screen.app->left_game != NULL || self->found || !self->screen.load.ended;
}

enum {
    MARKER = 2, /* the columns before a label */
    WIDEST = 78,
    NARROW = 56, /* below this, the offers take the whole width while they have the keys */
    LEVEL_WIDTH = 12,
    SUMMARY_ROWS = 2,
    LOGO_ROWS = 6
};

static Phrase continue_label(const Record *record) {
    return phrase("Continue %s: %s", record->table.rules.game->title,
                  words_players(&record->table).text);
}

static const char *entry_label(int index) {
    return index < pl_game_count() ? parlor_game_at(index)->title
                                   : links[index - pl_game_count()].label;
}

/* The row that has the keys is filled. The current row of the other list keeps only its marker. */
static void draw_row(Canvas row, int click, bool is_current, bool has_keys, Role role,
                     const char *label) {
    chooser_draw_item(row, click, is_current && has_keys, is_current ? ROLE_STRONG : role, label);
    if (is_current && !has_keys) {
        canvas_text(row, 0, 0, ROLE_ACCENT, "▸");
    }
}

static void draw_entries(Menu *self, Canvas canvas) {
    const int count = entry_count();
    const int gap = canvas.height > count;
    self->entry.top = self->entry.cursor < canvas.height ? 0 : self->entry.top;
    const int end = chooser_fit(&self->entry, count, canvas.height - gap);
    for (int i = self->entry.top; i < end; i++) {
        const int y = i - self->entry.top + (i >= pl_game_count() ? gap : 0);
        const bool is_idle = i == pl_game_count() && !can_continue(self);
        draw_row(canvas_part(canvas, 0, y, canvas.width - 1, 1), i, i == self->entry.cursor,
                 !self->in_offers, is_idle ? ROLE_FAINT : ROLE_TEXT, entry_label(i));
    }
    draw_scroll_marks(canvas, self->entry.top > 0, end < count);
}

static Role picture_role(const GamePicture *picture, const char *glyph) {
    for (int seat = 0; seat < PL_COUNT(picture->marks); seat++) {
        if (picture->marks[seat] != NULL && strstr(picture->marks[seat], glyph) != NULL) {
            return seat_role(seat);
        }
    }
    return ROLE_FAINT;
}

/* Returns its width. */
static int draw_picture(const GamePicture *picture, Canvas canvas) {
    int width = 0;
    for (int y = 0; y < PICTURE_ROWS && picture->rows[y] != NULL; y++) {
        int x = 0;
        for (const char *rest = picture->rows[y]; *rest != '\0';) {
            char glyph[8];
            pl_text_fit(glyph, sizeof glyph, rest, 1);
            x = canvas_text(canvas, x, y, picture_role(picture, glyph), glyph);
            rest += glyph[0] != '\0' ? strlen(glyph) : strlen(rest);
        }
        width = pl_max(width, x);
    }
    return width;
}

/* The picture and a line about the game, as far as there is room. Returns the rows used. */
static int draw_about(const ParlorGame *game, Canvas canvas) {
    enum { GAP = 3, NARROWEST_TEXT = 22 };
    const GamePicture *picture = &view_of(game)->picture;
    int y = 0;
    Canvas text = canvas;
    if (canvas.height > PICTURE_ROWS && picture->rows[0] != NULL) {
        const int x = draw_picture(picture, canvas) + GAP;
        y = PICTURE_ROWS + 1;
        text = canvas.width - x >= NARROWEST_TEXT ? canvas_part(canvas, x, 0, canvas.width, y)
                                                  : canvas_below(canvas, y);
    }
    if (wrap_count(game->summary, text.width) + 1 < text.height) {
        canvas_text(text, 0, 0, ROLE_ACCENT, game->title);
        const int end = canvas_paragraph(text, 1, ROLE_TEXT, game->summary);
        y = pl_max(y, text.top - canvas.top + end + 1);
    }
    return y;
}

static void draw_level(const Menu *self, Canvas row) {
    const ParlorGame *game = current_game(self);
    const int level = settings_level(&self->screen.app->settings, game);
    const Canvas control = canvas_part(row, 0, 0, LEVEL_WIDTH, 1);
    canvas_text_centred(control, 0, ROLE_ACCENT, words_level(level).text);
    canvas_text(control, 0, 0, level > LEVEL_BEGINNER ? ROLE_STRONG : ROLE_FAINT, "◂");
    canvas_text_right(control, 0, level < LEVEL_EXPERT ? ROLE_STRONG : ROLE_FAINT, "▸");
    canvas_on_click(canvas_part(control, 0, 0, LEVEL_WIDTH / 2, 1),
                    (Input){REQUEST_PICK, CLICK_EASIER});
    canvas_on_click(canvas_part(control, LEVEL_WIDTH / 2, 0, LEVEL_WIDTH, 1),
                    (Input){REQUEST_PICK, CLICK_HARDER});
}

/* "beaten: Easy", or nothing. */
static Phrase beaten_text(const Menu *self) {
    const GameProgress progress = progress_in(&self->person, current_game(self));
    const int best = progress_best_level(&progress);
    return best > 0 ? phrase("beaten: %s", words_level(best).text) : phrase("%s", "");
}

/* The level stands beside the first offer, or under it where the screen is narrow. */
static void draw_offers(Menu *self, Canvas canvas) {
    int width = 0;
    for (int i = 0; i < self->offer_count; i++) {
        width = pl_max(width, MARKER + pl_text_width(self->offers[i].label) + 1);
    }
    width = pl_min(width, canvas.width - 1);
    const bool has_level = offer_has_level(&self->offers[0]);
    const bool stacked = has_level && width + 1 + LEVEL_WIDTH >= canvas.width;
    const int end = chooser_fit(&self->offer, self->offer_count, canvas.height - stacked);
    for (int i = self->offer.top, y = 0; i < end; i++, y++) {
        draw_row(canvas_part(canvas, 0, y, width, 1), CLICK_OFFER + i, i == self->offer.cursor,
                 self->in_offers, ROLE_TEXT, self->offers[i].label);
        if (i == 0 && has_level) {
            y += stacked;
            const Canvas row =
                canvas_part(canvas, stacked ? 2 * MARKER : width + 1, y, canvas.width, 1);
            const Phrase beaten = beaten_text(self);
            draw_level(self, row);
            if (LEVEL_WIDTH + MARKER + pl_text_width(beaten.text) <= row.width) {
                canvas_text(row, LEVEL_WIDTH + MARKER, 0, ROLE_GOOD, beaten.text);
            }
        }
    }
    draw_scroll_marks(canvas, self->offer.top > 0, end < self->offer_count);
}

static Canvas indented(Canvas canvas, int y, int height) {
    return canvas_part(canvas, MARKER, y, canvas.width, height);
}

static void draw_game(Menu *self, Canvas canvas) {
    const int offer_rows = self->offer_count + 1; /* with the level's own row, or a gap */
    const int y = draw_about(current_game(self),
                             indented(canvas, 0, canvas.height - offer_rows - SUMMARY_ROWS));
    draw_offers(self, canvas_part(canvas, 0, y, canvas.width, offer_rows));
    const Canvas rest = indented(canvas, y + offer_rows, canvas.height);
    const char *summary = self->offers[self->offer.cursor].summary;
    if (wrap_count(summary, rest.width) <= rest.height) {
        canvas_paragraph(rest, 0, ROLE_FAINT, summary);
    }
}

static void draw_link(const Menu *self, Canvas canvas) {
    const int index = self->entry.cursor - pl_game_count();
    const Session *left_game = self->screen.app->left_game;
    const Canvas text = indented(canvas, 0, canvas.height);
    Phrase heading = phrase("%s", links[index].label);
    if (index == 0 && (left_game != NULL || (self->screen.load.ended && self->found))) {
        heading = left_game != NULL ? continue_label(left_game->record) : self->latest_label;
    }
    canvas_text(canvas, 0, 0, ROLE_ACCENT, "▸");
    const int y = canvas_paragraph(text, 0, ROLE_ACCENT, heading.text);
    canvas_on_click(canvas_part(canvas, 0, 0, canvas.width, y),
                    (Input){REQUEST_PICK, self->entry.cursor});
    canvas_paragraph(text, y + 1, ROLE_TEXT, links[index].summary);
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

/* "Ann · 3-day streak" */
static Phrase describe_person(const Menu *self) {
    const char *name = self->screen.app->settings.names[0];
    const int streak =
        self->person.daily_streak > 0 ? progress_daily_streak(&self->person, progress_today()) : 0;
    return streak > 0 ? phrase("%s%s%d-day streak", name, name[0] != '\0' ? " · " : "", streak)
                      : phrase("%s", name);
}

static void draw(Screen *screen, Canvas canvas) {
    enum { TALLEST = 21, OFFER_COLUMNS = 24 };
    Menu *self = (Menu *)screen;
    const bool has_logo = canvas.height >= TALLEST + LOGO_ROWS;
    const bool narrow = canvas.width < NARROW;
    screen->title = phrase("%s", has_logo || narrow ? "" : "Pull up a chair.");
    screen->aside = describe_person(self);

    Canvas area = canvas_centre(canvas, WIDEST, TALLEST + (has_logo ? LOGO_ROWS : 0));
    if (has_logo) {
        draw_logo(area);
    }
    area = canvas_below(area, has_logo ? LOGO_ROWS : area.height == TALLEST);
    int x = 0;
    if (!narrow || !self->in_offers) {
        for (int i = 0; i < entry_count(); i++) {
            x = pl_max(x, MARKER + pl_text_width(entry_label(i)) + (narrow ? 1 : 2));
        }
        x = pl_min(x, pl_max(area.width * 9 / 20, area.width - OFFER_COLUMNS));
        draw_entries(self, canvas_part(area, 0, 0, x, area.height));
        x += narrow ? 0 : 3;
    } else {
        screen->title = phrase("%s", current_game(self)->title);
    }
    const Canvas right = canvas_part(area, x, 0, area.width, area.height);
    if (current_game(self) != NULL) {
        draw_game(self, right);
    } else {
        draw_link(self, right);
    }
}

static const Binding menu_keys[] = {
    {REQUEST_CHOOSE, {PRESS_ENTER, ' '}, "Enter", "choose", "Choose; so do Space and a click."},
    {REQUEST_SWITCH, {PRESS_TAB, PRESS_BACK_TAB}, "Tab", NULL, "Go from one list to the other."},
    {REQUEST_NONE},
};
static const Binding enter_offers_key = {REQUEST_RIGHT,
                                         {PRESS_RIGHT, 'l'},
                                         "→",
                                         "level and more",
                                         "Choose a level, or another way to play."};
static const Binding level_keys[] = {
    {REQUEST_LEFT, {PRESS_LEFT, 'h'}, "←→", "level", "Make the computer easier or harder."},
    {REQUEST_RIGHT, {PRESS_RIGHT, 'l'}},
    {REQUEST_NONE},
};
static const Binding leave_offers_key = {
    REQUEST_BACK, {PRESS_ESCAPE, PRESS_LEFT, 'h'}, "Esc", "games", "Go back to the list of games."};

static bool is_on_continue(const Menu *self) {
    return self->entry.cursor == pl_game_count();
}

static bool is_on_level(const Menu *self) {
    return self->in_offers && self->offer.cursor == 0 && offer_has_level(&self->offers[0]);
}

/* Puts the cursor on an entry, and for a game on the table last played there. */
static void select_entry(Menu *self, int entry) {
    self->entry.cursor = entry;
    self->in_offers = false;
    self->offer = (Chooser){0};
    self->offer_count =
        current_game(self) != NULL ? game_offers(current_game(self), self->offers) : 0;
    const Offer last = offer_last_played(&self->screen.app->settings);
    for (int i = 0; i < self->offer_count; i++) {
        if (self->offers[i].game == last.game && self->offers[i].table == last.table) {
            self->offer.cursor = i;
        }
    }
}

static void leave_continue(Menu *self) {
    if (!self->touched && is_on_continue(self)) {
        select_entry(self, pl_game_index(offer_last_played(&self->screen.app->settings).game));
    }
}

static ParlorStatus load(Screen *screen, const ParlorWatch *watch, ParlorError *error) {
    return record_folder_find_unfinished(&((Menu *)screen)->latest, watch, error);
}

static void loaded(Screen *screen) {
    Menu *self = (Menu *)screen;
    self->found = !screen->load.failed && self->latest.record != NULL;
    if (self->found) {
        self->latest_label = continue_label(self->latest.record);
    }
    /* A tally alone is no reason to wait on Continue: two Enters should start a game. */
    const bool is_tally = self->found && parlor_match_over(self->latest.record->match) &&
                          self->latest.record->series.first_to == 0;
    pl_record_free(self->latest.record);
    self->latest.record = NULL;
    if (is_tally || !can_continue(self)) {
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
        self->screen.load.ended = false;
        if (app->game_was_left) {
            select_entry(self, pl_game_count());
        }
        app->game_was_closed = app->game_was_left = false;
    }
    if (app->left_game == NULL) {
        screen_load(screen);
    }
}

static void keys(const Screen *screen, Keymap *keymap) {
    const Menu *self = (const Menu *)screen;
    if (is_on_level(self)) {
        keymap_add(keymap, level_keys);
    }
    if (self->in_offers) {
        keymap_bind(keymap, &leave_offers_key);
    }
    keymap_add(keymap, menu_keys);
    if (!self->in_offers && self->offer_count > 0) {
        keymap_bind(keymap, &enter_offers_key);
    }
    keymap_add(keymap, chooser_keys);
}

static void continue_latest(Menu *self) {
    App *app = self->screen.app;
    if (app->left_game != NULL) {
        app_go(app, (Destination){PLACE_LEFT_GAME});
    } else if (self->found) {
        app_go(app, (Destination){PLACE_GAME_FILE, .text = self->latest.path.text});
    } else if (self->screen.load.failed) {
        app->problem = self->screen.load.error;
    } else {
        parlor_fail(&app->problem, "There is no unfinished game. Choose a game to start one.");
    }
}

static Destination chosen_destination(Menu *self) {
    if (current_game(self) != NULL) {
        const Offer *offer = &self->offers[self->offer.cursor];
        return offer->table != NULL ? (Destination){PLACE_WELCOME, .offer = offer}
                                    : (Destination){PLACE_PUZZLE, .puzzles = offer->puzzles};
    }
    const MenuLink *link = &links[self->entry.cursor - pl_game_count()];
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
    self->screen.load.ended = app->top == &self->screen && !self->found;
    self->person_is_current = false;
    self->touched = false;
}

static void change_level(Menu *self, int step) {
    App *app = self->screen.app;
    const int level = settings_level(&app->settings, current_game(self)) + step;
    self->offer.cursor = 0;
    if (level >= LEVEL_BEGINNER && level <= LEVEL_EXPERT) {
        settings_set_level(&app->settings, current_game(self), level);
        app_save_settings(app);
    }
}

/* A click on a game only shows its offers. A click may come from a frame that is out of date. */
static void click(Menu *self, int value) {
    if (value < CLICK_EASIER) {
        select_entry(self, value);
        if (current_game(self) == NULL) {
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
    chooser_handle(&self->entry, entry_count(), input);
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
    static const ScreenType type = {keys, draw, handle, tick, release, NULL, load, loaded};
    Menu *self = screen_new(app, &type, sizeof *self, "");
    if (self == NULL) {
        return NULL;
    }
    select_entry(self, pl_game_count());
    self->screen.load.ended = !record_folder_has_any();
    if (!can_continue(self)) {
        leave_continue(self);
    }
    return &self->screen;
}
