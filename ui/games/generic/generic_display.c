/* Any game, from its text alone: the position, and its moves to choose among. A new game is
 * playable through this before it has a view of its own. */
#include "games/views.h"

#include "report/words.h"
#include "widgets/chooser.h"

#include <parlor/internal/rules.h>

static const Binding play_key[] = {
    {REQUEST_CHOOSE, {PRESS_ENTER, ' '}, "Enter", "play", "Make the move under the cursor."},
    {REQUEST_NONE},
};

static const ParlorGame *game_of(const Scene *scene) {
    return scene->record->table.rules.game;
}

static Phrase caption(const ParlorRules *rules) {
    return phrase("%s", pl_rules_text(rules).text);
}

static Phrase narrate(const Scene *before, const Scene *after, ParlorMove move) {
    (void)after;
    return phrase("%s plays %s.", scene_name(before, before->turn.seat),
                  pl_move_text(game_of(before), move).text);
}

static void print(const Scene *scene, FILE *out) {
    if (scene->record == NULL) {
        return;
    }
    fprintf(out, "Position: %s\n", pl_position_text(game_of(scene), &scene->state).text);
    for (int i = 0; i < scene->turn.count; i++) {
        fprintf(out, "%s %s%s", i == 0 ? "Moves:" : "",
                pl_move_text(game_of(scene), scene->turn.moves[i]).text,
                i + 1 == scene->turn.count ? "\n" : "");
    }
}

static void keys(const Scene *scene, Keymap *keymap) {
    (void)scene;
    keymap_add(keymap, chooser_keys);
    keymap_add(keymap, play_key);
}

static void draw(const Cursor *cursor, const Scene *scene, Canvas canvas) {
    enum { WIDTH = 36, LIST_TOP = 2 };
    const ParlorGame *game = game_of(scene);
    const Canvas area = canvas_centre(canvas, WIDTH, LIST_TOP + scene->turn.count);
    canvas_text_centred(area, 0, ROLE_STRONG, pl_position_text(game, &scene->state).text);
    Chooser chooser = {.cursor = cursor->index};
    const int end = chooser_fit(&chooser, scene->turn.count, area.height - LIST_TOP);
    for (int i = chooser.top; i < end; i++) {
        const Phrase item =
            phrase("%-8s %s", pl_move_text(game, scene->turn.moves[i]).text,
                   scene->advice != NULL ? words_worth(game, &scene->advice->moves[i]).text : "");
        chooser_draw_item(canvas_below(area, LIST_TOP + i - chooser.top), i,
                          scene->has_cursor && i == chooser.cursor, ROLE_TEXT, item.text);
    }
}

static bool handle(Cursor *cursor, const Scene *scene, Input input, ParlorMove *move) {
    Chooser chooser = {.cursor = cursor->index};
    const bool chosen = chooser_handle(&chooser, scene->turn.count, input);
    cursor->index = chooser.cursor;
    *move = chosen ? scene->turn.moves[chooser.cursor] : 0;
    return chosen;
}

const View generic_display = {
    .move_prefix = "",
    .typing = "one of the moves listed",
    .position_form = "Change the position, then press Enter.",
    .caption = caption,
    .narrate = narrate,
    .print = print,
    .keys = keys,
    .draw = draw,
    .handle = handle,
};
