#include "screens/shell/frame.h"

#include "base/support.h"

enum { GAP = 2 };

static void draw_header(const Screen *screen, Canvas row) {
    int x = canvas_text(row, 0, 0, ROLE_ACCENT, "Parlor");
    if (screen->title.text[0] != '\0') {
        x = canvas_text(row, x, 0, ROLE_FAINT, " · ");
        x = canvas_text(row, x, 0, ROLE_STRONG, screen->title.text);
    }
    canvas_text_right(canvas_part(row, x + GAP, 0, row.width, 1), 0, ROLE_FAINT,
                      screen->aside.text);
}

static int footer_width(const Binding *binding) {
    return pl_text_width(binding->label) + 1 + pl_text_width(binding->action) + GAP;
}

/* When they do not all fit, the screen's last keys give way first, but never its first two; then
 * quit and back. Help stays, since it lists them all. */
static int drop_one(const Binding *shown[], int count) {
    int own = 0;
    while (own < count && shown[own]->request != REQUEST_HELP) {
        own++;
    }
    int dropped = own > 2 || own >= count - 1 ? own - 1 : count - 1;
    for (dropped = pl_max(dropped, 0); dropped < count - 1; dropped++) {
        shown[dropped] = shown[dropped + 1];
    }
    return count - 1;
}

static void draw_footer(const Screen *screen, Canvas row) {
    const Keymap keymap = app_keymap(screen);
    const Binding *shown[KEYMAP_SIZE];
    int count = 0;
    for (int i = 0; i < keymap.count; i++) {
        if (keymap.bindings[i]->action != NULL && keymap_shows(&keymap, keymap.bindings[i])) {
            shown[count++] = keymap.bindings[i];
        }
    }
    for (;;) {
        int width = -GAP;
        for (int i = 0; i < count; i++) {
            width += footer_width(shown[i]);
        }
        if (width <= row.width || count <= 1) {
            break;
        }
        count = drop_one(shown, count);
    }
    for (int i = 0, x = 0; i < count; x += footer_width(shown[i++])) {
        const int end = canvas_text(row, x, 0, ROLE_STRONG, shown[i]->label);
        canvas_text(row, end + 1, 0, ROLE_FAINT, shown[i]->action);
        /* A label for several requests, such as the arrows, is no one thing to click. */
        if (shown[i]->request >= REQUEST_CHOOSE && shown[i]->keys[0] > PRESS_ANY_DIGIT) {
            canvas_on_click(canvas_part(row, x, 0, footer_width(shown[i]) - GAP, 1),
                            (Input){shown[i]->request, shown[i]->value});
        }
    }
}

static void ask_for_room(Canvas canvas) {
    const Phrase text =
        phrase("Too small: Parlor needs %dx%d. Nothing is lost.", MIN_WIDTH, MIN_HEIGHT);
    const Canvas area = canvas_centre(canvas, canvas.width, wrap_count(text.text, canvas.width));
    canvas_paragraph_centred(area, 0, ROLE_STRONG, text.text);
}

void frame_draw(App *app) {
    terminal_use_ascii_art(app->terminal, app->settings.ascii_art);
    terminal_use_colour_blind_theme(app->terminal, app->settings.colour_blind);
    const Canvas whole = terminal_begin_frame(app->terminal);
    app->too_small = whole.width < MIN_WIDTH || whole.height < MIN_HEIGHT;
    if (app->too_small) {
        ask_for_room(whole);
    } else {
        const Canvas page = canvas_part(whole, 1, 0, whole.width - 2, whole.height);
        const char *problem = app->problem.message;
        const int problem_rows = pl_min(wrap_count(problem, page.width), page.height / 3);
        const int footer = page.height - 1;
        const bool hides_footer = page.height == MIN_HEIGHT && problem_rows > 1;
        const int problem_top = footer + hides_footer - problem_rows;
        app->top->type->draw(app->top, canvas_part(page, 0, 1, page.width, problem_top - 1));
        canvas_paragraph_centred(canvas_part(page, 0, problem_top, page.width, problem_rows), 0,
                                 ROLE_WARNING, problem);
        draw_header(app->top, canvas_part(page, 0, 0, page.width, 1));
        if (canvas_is_blank(canvas_below(page, footer))) {
            draw_footer(app->top, canvas_below(page, footer));
        }
    }
    terminal_end_frame();
    if (!app->too_small && app->top->type->shown != NULL) {
        app->top->type->shown(app->top);
    }
}

Canvas frame_over_footer(const App *app, Canvas area) {
    area.height += app->problem.message[0] == '\0'; /* a problem stands in between */
    return area;
}

void frame_progress(const App *app, Canvas canvas, int y, const char *label) {
    enum { BAR = 12, FIGURE = 5 };
    const double progress = background_progress(&app->background);
    const int extra = progress >= 0 ? 1 + BAR + FIGURE : 3;
    const Canvas row =
        canvas_centre(canvas_part(canvas, 0, y, canvas.width, 1), pl_text_width(label) + extra, 1);
    const int x =
        pl_min(canvas_text(canvas_part(row, 0, 0, row.width - extra, 1), 0, 0, ROLE_TEXT, label),
               row.width - extra);
    if (progress >= 0) {
        canvas_bar(row, x + 1, 0, BAR, progress, ROLE_ACCENT);
        canvas_text_right(row, 0, ROLE_TEXT, phrase("%.0f%%", 100 * progress).text);
    } else {
        canvas_repeat(row, x, 0, 1 + (int)((pl_now() - app->background.started) * 3) % 3, ROLE_TEXT,
                      ".");
    }
}
