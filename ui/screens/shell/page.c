/* A screen of text that scrolls, and may ask for a yes. */
#include "screens/shell/app.h"
#include "widgets/scrolling.h"

typedef struct PageScreen {
    Screen screen;
    Page page;
    Pager pager;
    bool seen;
} PageScreen;

static const Binding answer_keys[] = {
    {REQUEST_YES, {'y'}, "y", "yes, run it", "Agree."},
    {REQUEST_BACK, {'n'}, "n", "no", "Refuse, and change nothing."},
    {REQUEST_NONE},
};

static void keys(const Screen *screen, Keymap *keymap) {
    if (((const PageScreen *)screen)->page.accept != NULL) {
        keymap_add(keymap, answer_keys);
    }
    keymap_add(keymap, pager_keys);
}

static void draw(Screen *screen, Canvas canvas) {
    const int margin = canvas.height >= MIN_HEIGHT;
    pager_draw(&((PageScreen *)screen)->pager,
               canvas_part(canvas, 0, margin, canvas.width, canvas.height - 2 * margin));
}

static void shown(Screen *screen) {
    ((PageScreen *)screen)->seen = true;
}

static bool handle(Screen *screen, Input input) {
    PageScreen *self = (PageScreen *)screen;
    pager_handle(&self->pager, input);
    /* A yes typed before the question was on screen is no answer to it. */
    if (input.request != REQUEST_YES || !self->seen) {
        return false;
    }
    App *app = screen->app;
    screen->kept = true; /* its context must outlive the pop */
    app_pop(app);
    self->page.accept(app, self->page.context);
    screen_free(screen);
    return true;
}

static void release(Screen *screen) {
    PageScreen *self = (PageScreen *)screen;
    pager_release(&self->pager);
    if (self->page.release != NULL) {
        self->page.release(self->page.context);
    }
}

Screen *page_screen(App *app, Page page) {
    static const ScreenType type = {keys, draw, handle, .release = release, .shown = shown};
    PageScreen *self = screen_new(app, &type, sizeof *self, page.title);
    if (self == NULL) {
        if (page.release != NULL) {
            page.release(page.context);
        }
        return NULL;
    }
    self->page = page;
    self->pager = (Pager){.write = page.write, .context = page.context};
    return &self->screen;
}
