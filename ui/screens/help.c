/* The rules, and the keys of the screen beneath, straight from its keymap. */
#include "screens/screens.h"

#include "games/game_ui.h"
#include "screens/page.h"

static void write_game(const ParlorGame *game, FILE *out, int width) {
    fprintf(out, "%s\n", game->title);
    print_wrapped(out, game->rules, 2, width);
}

static void write_help(const void *context, FILE *out, int width) {
    enum { KEY_COLUMN = 13 };
    const Screen *screen = context;
    if (screen->rules != NULL) {
        const ParlorGame *game = screen->rules->game;
        write_game(game, out, width);
        print_wrapped(out, phrase("Here: %s.", words_of(game)->caption(screen->rules).text).text, 2,
                      width);
        fputc('\n', out);
    }
    for (int i = 0; screen->below == NULL && parlor_game_at(i) != NULL; i++) {
        write_game(parlor_game_at(i), out, width);
        fputc('\n', out);
    }
    fputs("Keys\n", out);
    const Keymap keymap = app_keymap(screen);
    for (int i = 0; i < keymap.count; i++) {
        const Binding *binding = keymap.bindings[i];
        if (keymap_shows(&keymap, binding)) {
            print_term(out, binding->label, binding->help, KEY_COLUMN, width);
        }
    }
}

Screen *help_screen(App *app, const Destination *to) {
    (void)to;
    return page_screen(app, (Page){.title = "Help", .context = app->top, .write = write_help});
}
