/* The list of saved games. Only those on screen are read, so it opens at once however long it is.
 */
#include "screens/screens.h"

#include "games/game_ui.h"
#include "report/words.h"
#include "screens/frame.h"
#include "store/record_folder.h"
#include "widgets/chooser.h"

#include <parlor/internal/history.h>
#include <parlor/internal/support.h>

enum { CACHE_SIZE = 256, DETAIL_ROWS = 2, WIDEST = 110 };

typedef struct Summary {
    int index; /* in the folder, plus one; zero when unused */
    bool damaged;
    char game[32];
    char players[256];
    char result[256];
} Summary;

typedef struct PastGames {
    Screen screen;
    bool listed;
    RecordFolder folder;
    ParlorError error;
    Chooser chooser;
    Summary summaries[CACHE_SIZE];
    int detailed; /* the index that `detail` is about, plus one */
    Phrase detail;
} PastGames;

static const Binding game_keys[] = {
    {REQUEST_CHOOSE, {PRESS_ENTER, ' '}, "Enter", "replay", "Step through the game."},
    {REQUEST_REVIEW, {'v'}, "v", "review", "See where it was won and lost."},
    {REQUEST_PLAY, {'p'}, "p", "play on", "Continue it."},
    {REQUEST_NONE},
};

static ParlorStatus list_records(void *context, const ParlorWatch *watch) {
    PastGames *self = context;
    record_folder_clear(&self->folder);
    return record_folder_list(&self->folder, watch, &self->error);
}

static void listed(void *context, ParlorStatus status) {
    PastGames *self = context;
    self->listed = true;
    if (status != PARLOR_OK) {
        record_folder_clear(&self->folder);
        self->screen.app->problem = self->error;
    }
}

static void tick(Screen *screen) {
    if (!((PastGames *)screen)->listed) {
        background_start(&screen->app->background, (Task){list_records, listed, screen});
    }
}

static void keys(const Screen *screen, Keymap *keymap) {
    (void)screen;
    keymap_add(keymap, chooser_keys);
    keymap_add(keymap, game_keys);
}

static Record *load(const PastGames *self, int index, ParlorError *error) {
    return record_load(record_folder_path(&self->folder, (size_t)index).text, error);
}

static const Summary *summarise(PastGames *self, int index) {
    Summary *summary = &self->summaries[index % CACHE_SIZE];
    if (summary->index == index + 1) {
        return summary;
    }
    Record *record = load(self, index, NULL);
    *summary = (Summary){.index = index + 1, .damaged = record == NULL};
    pl_text_fit(summary->players, sizeof summary->players,
                record != NULL ? words_players(&record->table).text
                               : self->folder.entries[index].name,
                WIDEST);
    const bool over = record != NULL && parlor_match_over(record->match);
    const char *state = record != NULL ? "Unfinished" : "Cannot be read";
    pl_text_fit(summary->result, sizeof summary->result, over ? words_result(record).text : state,
                WIDEST);
    snprintf(summary->game, sizeof summary->game, "%s",
             record ? record->table.rules.game->title : "");
    pl_record_free(record);
    return summary;
}

static const char *detail(PastGames *self) {
    if (self->detailed == self->chooser.cursor + 1) {
        return self->detail.text;
    }
    ParlorError error;
    Record *record = load(self, self->chooser.cursor, &error);
    if (record == NULL) {
        self->detail = phrase("%s", error.message);
    } else {
        const ParlorRules *rules = &record->table.rules;
        const size_t moves = moves_within(record->match, SIZE_MAX);
        self->detail = phrase("%s, %s; %zu move%s%s%s. %s", rules->game->title,
                              words_of(rules->game)->caption(rules).text, moves,
                              moves == 1 ? "" : "s", record->undos > 0 ? ", with undo" : "",
                              pl_match_is_edited(record->match) ? ", from an edited position" : "",
                              words_result(record).text);
    }
    pl_record_free(record);
    self->detailed = self->chooser.cursor + 1;
    return self->detail.text;
}

static void draw_row(PastGames *self, int index, Canvas row) {
    enum { WIDE = 70, DATE = 19, GAME = 13 };
    const Summary *summary = summarise(self, index);
    const bool selected = index == self->chooser.cursor;
    const Role role = selected ? ROLE_SELECTED : summary->damaged ? ROLE_BAD : ROLE_TEXT;
    struct tm calendar = {0};
    localtime_r(&self->folder.entries[index].changed.tv_sec, &calendar);
    char date[32];
    strftime(date, sizeof date, row.width >= WIDE ? "%Y-%m-%d %H:%M" : "%m-%d", &calendar);
    chooser_draw_item(row, index, selected, ROLE_FAINT, date);
    if (row.width < WIDE) {
        canvas_text(row, 9, 0, role, summary->players);
        return;
    }
    const int players = (row.width - DATE - GAME) * 3 / 5;
    canvas_text(row, DATE + 1, 0, role, summary->game);
    canvas_text(canvas_part(row, DATE + GAME + 1, 0, players - 2, 1), 0, 0, role, summary->players);
    canvas_text(row, DATE + GAME + players, 0, role, summary->result);
}

static void draw(Screen *screen, Canvas canvas) {
    PastGames *self = (PastGames *)screen;
    if (!self->listed) {
        frame_progress(screen->app, canvas, canvas.height / 2, "Looking");
        return;
    }
    const int count = (int)self->folder.count;
    if (count == 0) {
        canvas_paragraph_centred(canvas, canvas.height / 2 - 1, ROLE_TEXT,
                                 "No games yet. Each one you play is saved here as you go.");
        return;
    }
    screen->aside = phrase("%d of %d", self->chooser.cursor + 1, count);
    const int gap = canvas.height >= 18;
    const Canvas area = canvas_centre(canvas, WIDEST, canvas.height - gap * 2);
    const int detail_rows =
        pl_clamp(wrap_count(detail(self), area.width), DETAIL_ROWS, area.height / 2);
    const Canvas list =
        canvas_part(area, 0, 0, area.width, pl_min(area.height - detail_rows - gap, CACHE_SIZE));
    const int end = chooser_fit(&self->chooser, count, list.height);
    for (int i = self->chooser.top; i < end; i++) {
        draw_row(self, i, canvas_part(list, 0, i - self->chooser.top, list.width - 2, 1));
    }
    draw_scroll_marks(list, self->chooser.top > 0, end < count);
    canvas_paragraph_centred(area, area.height - detail_rows, ROLE_FAINT, detail(self));
}

static bool handle(Screen *screen, Input input) {
    PastGames *self = (PastGames *)screen;
    App *app = screen->app;
    if (!self->listed || self->folder.count == 0) {
        return false;
    }
    if (input.request == REQUEST_PLAY) {
        const Path path = record_folder_path(&self->folder, (size_t)self->chooser.cursor);
        app_go(app, (Destination){PLACE_GAME_FILE, .text = path.text});
        return true;
    }
    const bool replay = chooser_handle(&self->chooser, (int)self->folder.count, input);
    if (!replay && input.request != REQUEST_REVIEW) {
        return false;
    }
    Record *record = load(self, self->chooser.cursor, NULL); /* the row already says why not */
    if (record != NULL) {
        app_go(app, (Destination){replay ? PLACE_REPLAY : PLACE_REVIEW,
                                  .game = coached_game_new(record)});
    }
    return true;
}

static void release(Screen *screen) {
    record_folder_clear(&((PastGames *)screen)->folder);
}

Screen *past_games_screen(App *app, const Destination *to) {
    (void)to;
    static const ScreenType type = {keys, draw, handle, tick, release};
    return screen_new(app, &type, sizeof(PastGames), "Past games");
}
