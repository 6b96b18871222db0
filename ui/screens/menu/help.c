/* The rules, the keys of the screen beneath, straight from its keymap, and the ways to learn. */
#include "games/list.h"
#include "screens/screens.h"

static const struct {
    const char *title;
    const char *text;
} topics[] = {
    {"Levels", "The computer plays as Beginner, Easy, Medium, Hard or Expert. Choose in the menu, "
               "which remembers your level in each game. A win offers the next one."},
    {"Matches", "A match goes on until someone has won enough games. The score is saved with "
                "the game, so you can leave and go on later."},
    {"The coach", "Press c in a game. The coach shows the best few moves, and says why."},
    {"The tutor", "Press t in a game. The tutor is silent until you are about to make a large "
                  "mistake, and then asks whether you are sure."},
    {"The review", "Press v after a game, or in Past games. The review shows where the game was "
                   "won and lost, and what would have been better."},
    {"Puzzles", "Find the right move. Puzzles get harder as you solve them, and some come from "
                "your own mistakes. Today's puzzle is the same for everyone: solve one each day "
                "to keep your streak."},
};

static void write_game(const ParlorGame *game, FILE *out, int width) {
    fprintf(out, "%s\n", game->title);
    print_wrapped(out, game->rules, 2, width);
}

static void write_rules(const ParlorRules *rules, FILE *out, int width) {
    write_game(rules->game, out, width);
    print_wrapped(out, phrase("Here: %s.", words_rules(rules).text).text, 2, width);
}

static void write_keys(const Screen *screen, FILE *out, int width) {
    enum { KEY_COLUMN = 13 };
    fputs("Keys\n", out);
    const Keymap keymap = app_keymap(screen);
    for (int i = 0; i < keymap.count; i++) {
        const Binding *binding = keymap.bindings[i];
        if (keymap_shows(&keymap, binding)) {
            print_term(out, binding->label, binding->help, KEY_COLUMN, width);
        }
    }
}

static void write_help(const void *context, FILE *out, int width) {
    enum { MOST_ROWS_BEFORE_KEYS = 4 }; /* so that the keys start on the smallest first screen */
    const Screen *screen = context;
    const ParlorRules *rules = screen->rules;
    const bool rules_lead =
        rules != NULL && wrap_count(rules->game->rules, width - 2) <= MOST_ROWS_BEFORE_KEYS;
    if (rules_lead) {
        write_rules(rules, out, width);
        fputc('\n', out);
    }
    write_keys(screen, out, width);
    if (rules != NULL && !rules_lead) {
        fputc('\n', out);
        write_rules(rules, out, width);
    }
    for (int i = 0; screen->below == NULL && parlor_game_at(i) != NULL; i++) {
        fputc('\n', out);
        write_game(parlor_game_at(i), out, width);
    }
    for (int i = 0; i < PL_COUNT(topics); i++) {
        fprintf(out, "\n%s\n", topics[i].title);
        print_wrapped(out, topics[i].text, 2, width);
    }
}

Screen *help_screen(App *app, const Destination *to) {
    (void)to;
    return page_screen(app, (Page){.title = "Help", .context = app->top, .write = write_help});
}
