#include "plain/guess.h"

#include "base/text.h"
#include "games/game_ui.h"
#include "text/guess_words.h"
#include "text/turn_words.h"

static void print_turns(const Session *session) {
    enum { MOST_TURNS = 12 };
    const int seat = guessing_seat(session);
    Scene scene;
    scene_at(&scene, view_of(session->record->table.rules.game), session->record, SIZE_MAX);
    int printed = 0;
    for (size_t end = scene.step_count; end > 0 && printed < MOST_TURNS;
         end = scene_turn_start(&scene, end)) {
        if (scene.steps[end - 1].seat == seat) {
            fputs(printed++ == 0 ? "The mystery bot's turns, latest first:\n" : "", stdout);
            print_wrapped(stdout, turn_in_words(&scene, end).text, 2, PAGE_WIDTH);
        }
    }
    fputs(printed == 0 ? "The mystery bot has had no turn yet.\n" : "", stdout);
}

static void print_choices(const ParlorGame *game, const Guessing *guessing) {
    enum { SUMMARY_COLUMN = 18 };
    puts("Which strategy is it playing?");
    for (int i = 0; i < guessing->count; i++) {
        const char *spec = guessing->choices[i];
        print_term(stdout, phrase("%2d. %s", i + 1, spec).text,
                   guessing_is_ruled_out(guessing, i) ? "Ruled out."
                                                      : words_strategy(game, spec).text,
                   SUMMARY_COLUMN, PAGE_WIDTH);
    }
}

/* By its number or its spec; -1 for neither. */
static int choice_named(const Guessing *guessing, const char *line) {
    for (int i = 0; i < guessing->count; i++) {
        if (pl_text_equal(line, guessing->choices[i])) {
            return i;
        }
    }
    int number = 0;
    return pl_parse_int(line, 1, guessing->count, &number) ? number - 1 : -1;
}

void plain_guess(LineMode *plain, const Session *session, Guessing *guessing) {
    const ParlorGame *game = session->record->table.rules.game;
    guessing_follow(guessing, session);
    if (!guessing->revealed) {
        print_turns(session);
        print_choices(game, guessing);
    }
    while (!guessing->revealed) {
        const char *line =
            console_ask(&plain->console,
                        "Your guess (1 to %d, a for the answer, Enter to go on):", guessing->count);
        if (line == NULL || *line == '\0') {
            return;
        }
        const int choice = choice_named(guessing, line);
        if (choice >= 0) {
            guessing_try(guessing, choice);
            puts(words_guess(guessing, choice).text);
        } else if (pl_text_equal(line, "a") || pl_text_equal(line, "answer")) {
            guessing->revealed = true;
        } else {
            printf("'%s' is not one of the choices.\n", pl_excerpt(line).text);
        }
    }
    printf("It was %s. To see its map: parlor probe %s %s\n", guessing->secret, game->name,
           guessing->secret);
}
