#include "screens/menu/menu_draw.h"

#include "base/support.h"
#include "text/series.h"
#include "text/words.h"

#include <string.h>

enum {
    MARKER = 2, /* the columns before a label */
    WIDEST = 78,
    NARROW = 56, /* below this, the offers take the whole width while they have the keys */
    LEVEL_WIDTH = 12,
    SUMMARY_ROWS = 2,
    LOGO_ROWS = 6
};

Phrase menu_continue_label(const Record *record) {
    return phrase("Continue %s: %s", record->table.rules.game->title,
                  words_players(&record->table).text);
}

static const char *entry_label(const Menu *self, int index) {
    return index < self->game_count ? parlor_game_at(index)->title
                                    : self->links[index - self->game_count].label;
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
    const int count = self->game_count + self->link_count;
    const int gap = canvas.height > count;
    self->entry.top = self->entry.cursor < canvas.height ? 0 : self->entry.top;
    const int end = chooser_fit(&self->entry, count, canvas.height - gap);
    for (int i = self->entry.top; i < end; i++) {
        const int y = i - self->entry.top + (i >= self->game_count ? gap : 0);
        const bool is_idle = i == self->game_count && !menu_can_continue(self);
        draw_row(canvas_part(canvas, 0, y, canvas.width - 1, 1), i, i == self->entry.cursor,
                 !self->in_offers, is_idle ? ROLE_FAINT : ROLE_TEXT, entry_label(self, i));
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
    const GamePicture *picture = picture_of(game);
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
    const ParlorGame *game = menu_game(self);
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
    const GameProgress progress = progress_in(&self->person, menu_game(self));
    const int best = progress_best_level(&progress);
    return best > 0 ? phrase("beaten: %s", words_level(best).text) : phrase("%s", "");
}

/* The level stands beside the first offer, or under it where the screen is narrow. */
static void draw_offers(Menu *self, Canvas canvas) {
    int width = 0;
    for (int i = 0; i < self->offer_count; i++) {
        width = pl_max(width, MARKER + pl_text_width(offer_label(self->offers[i])) + 1);
    }
    width = pl_min(width, canvas.width - 1);
    const bool has_level = offer_has_level(self->offers[0]);
    const bool stacked = has_level && width + 1 + LEVEL_WIDTH >= canvas.width;
    const int end = chooser_fit(&self->offer, self->offer_count, canvas.height - stacked);
    for (int i = self->offer.top, y = 0; i < end; i++, y++) {
        draw_row(canvas_part(canvas, 0, y, width, 1), CLICK_OFFER + i, i == self->offer.cursor,
                 self->in_offers, ROLE_TEXT, offer_label(self->offers[i]));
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
    const int y =
        draw_about(menu_game(self), indented(canvas, 0, canvas.height - offer_rows - SUMMARY_ROWS));
    draw_offers(self, canvas_part(canvas, 0, y, canvas.width, offer_rows));
    const Canvas rest = indented(canvas, y + offer_rows, canvas.height);
    const char *summary = offer_summary(self->offers[self->offer.cursor]);
    if (wrap_count(summary, rest.width) <= rest.height) {
        canvas_paragraph(rest, 0, ROLE_FAINT, summary);
    }
}

static void draw_link(const Menu *self, Canvas canvas) {
    const int index = self->entry.cursor - self->game_count;
    const Session *left_game = self->screen.app->left_game;
    const Canvas text = indented(canvas, 0, canvas.height);
    Phrase heading = phrase("%s", self->links[index].label);
    if (index == 0 && (left_game != NULL || (self->searched && self->found))) {
        heading = left_game != NULL ? menu_continue_label(left_game->record) : self->latest_label;
    }
    canvas_text(canvas, 0, 0, ROLE_ACCENT, "▸");
    const int y = canvas_paragraph(text, 0, ROLE_ACCENT, heading.text);
    canvas_on_click(canvas_part(canvas, 0, 0, canvas.width, y),
                    (Input){REQUEST_PICK, self->entry.cursor});
    canvas_paragraph(text, y + 1, ROLE_TEXT, self->links[index].summary);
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

void menu_draw(Screen *screen, Canvas canvas) {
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
        for (int i = 0; i < self->game_count + self->link_count; i++) {
            x = pl_max(x, MARKER + pl_text_width(entry_label(self, i)) + (narrow ? 1 : 2));
        }
        x = pl_min(x, pl_max(area.width * 9 / 20, area.width - OFFER_COLUMNS));
        draw_entries(self, canvas_part(area, 0, 0, x, area.height));
        x += narrow ? 0 : 3;
    } else {
        screen->title = phrase("%s", menu_game(self)->title);
    }
    const Canvas right = canvas_part(area, x, 0, area.width, area.height);
    if (menu_game(self) != NULL) {
        draw_game(self, right);
    } else {
        draw_link(self, right);
    }
}
