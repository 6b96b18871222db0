#include "screens/shell/exhibit.h"

#include "base/support.h"

Exhibit exhibit_for(const Scene *scene, Canvas canvas) {
    enum { WIDEST_TEXT = 100 };
    const GameView *view = scene->view;
    const bool is_tight =
        view->fewest_rows != NULL && canvas.height - view->fewest_rows(scene) == 1;
    const int rows = canvas.height >= TALL_EXHIBIT ? 3 : is_tight ? 1 : 2;
    return (Exhibit){.canvas = canvas,
                     .text_width = pl_min(canvas.width, WIDEST_TEXT),
                     .least_rows = rows,
                     .most_rows = rows,
                     .is_tight = is_tight};
}

static const char *problem_of(const ExhibitMessage *message) {
    return message->problem != NULL ? message->problem : "";
}

int exhibit_rows_wanted(const Exhibit *exhibit, const ExhibitMessage *message) {
    return (message->style != HEADLINE_NONE) +
           wrap_count(message->detail.text, exhibit->text_width) +
           wrap_count(problem_of(message), exhibit->text_width) + message->own_rows -
           exhibit->over_footer;
}

/* Returns the rows taken. */
static int draw_headline(const App *app, const ExhibitMessage *message, int margin, Canvas area) {
    const char *text = message->headline.text;
    const int rows = message->style == HEADLINE_THICK_BANNER && margin >= 2 ? 3 : 1;
    switch (message->style) {
    case HEADLINE_NONE:
        return 0;
    case HEADLINE_PLAIN:
        canvas_text_centred(area, 0, message->headline_role, text);
        break;
    case HEADLINE_PROGRESS:
        frame_progress(app, area, 0, text);
        break;
    case HEADLINE_BANNER:
    case HEADLINE_THICK_BANNER:
        banner_draw(canvas_part(area, 0, 0, area.width, rows), message->mood, message->celebration,
                    text);
        break;
    }
    return rows;
}

ExhibitLayout exhibit_draw(const App *app, const Exhibit *exhibit, const Scene *scene,
                           const Cursor *cursor, const ExhibitMessage *message) {
    enum { MARGINS_FROM = 30 };
    const Canvas canvas = exhibit->canvas;
    const int rows =
        pl_clamp(exhibit_rows_wanted(exhibit, message), exhibit->least_rows, exhibit->most_rows);
    const int margin = exhibit->has_margins ? pl_max(0, canvas.height - MARGINS_FROM) / 6 : 0;
    const Canvas sky = canvas_part(canvas, 0, 0, canvas.width, canvas.height - rows - margin);
    const Canvas board = canvas_below(sky, margin);
    scene->view->draw(cursor, scene, board);

    const Canvas column = canvas_centre(canvas, exhibit->text_width, canvas.height);
    const Canvas below = canvas_below(column, sky.height);
    const Canvas area = exhibit->over_footer ? frame_over_footer(app, below) : below;
    int y = draw_headline(app, message, margin, area);
    y = canvas_paragraph_centred(area, y, message->detail_role, message->detail.text);
    y = canvas_paragraph_centred(area, y, ROLE_BAD, problem_of(message));
    return (ExhibitLayout){board, sky, canvas_below(area, y)};
}
