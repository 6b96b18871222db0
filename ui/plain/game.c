/* A game in line mode. */
#include "plain/plain.h"

#include "games/game_ui.h"
#include "report/reports.h"
#include "report/words.h"
#include "store/record_folder.h"
#include "terminal/signals.h"

#include <parlor/internal/history.h>
#include <parlor/internal/text.h>

#include <inttypes.h>

typedef struct PlainGame {
    LineMode *plain;
    Session *session;
    const ParlorGame *game;
    const GameWords *words;
    bool told_unsaved;
    bool told_forked;
} PlainGame;

void plain_heading(const Record *record) {
    const ParlorRules *rules = &record->table.rules;
    const GameWords *words = words_of(rules->game);
    printf("%s: %s\n", rules->game->title, words->caption(rules).text);
    if (words->sides == NULL) {
        puts(words_players(&record->table).text);
    }
    for (int seat = 0; words->sides != NULL && seat < rules->players; seat++) {
        printf("%s is %s.%s", pl_record_name(record, seat), words->sides[seat],
               seat + 1 < rules->players ? " " : "\n");
    }
}

static void print_scene(const Record *record, size_t steps) {
    Scene scene;
    scene_at(&scene, words_of(record->table.rules.game), record, steps);
    putchar('\n');
    words_of(record->table.rules.game)->print(&scene, stdout);
}

void plain_replay(const Record *record) {
    const GameWords *words = words_of(record->table.rules.game);
    plain_heading(record);
    Scene scene;
    scene_at(&scene, words_of(record->table.rules.game), record, 0);
    print_scene(record, 0);
    size_t count = 0;
    parlor_match_steps(record->match, &count);
    for (size_t move = 1; scene.step_count < count && !ferror(stdout); move++) {
        const Phrase story = scene_advance(&scene);
        printf("%s%zu. %s\n", words->narration_is_enough ? "" : "\n", move, story.text);
        if (!words->narration_is_enough || scene.step_count == count) {
            putchar('\n');
            words->print(&scene, stdout);
        }
    }
    printf("\n%s\n", words_result(record).text);
}

/* Says that saving has failed, or moved to another file, once and not at every move. */
static void tell_notice(PlainGame *self) {
    const Session *session = self->session;
    if ((session->unsaved && !self->told_unsaved) || (session->save.forked && !self->told_forked)) {
        console_warn(session->notice.message);
    }
    self->told_unsaved = session->unsaved;
    self->told_forked = session->save.forked;
}

static bool play(PlainGame *self, ParlorMove move, ParlorError *error) {
    Scene scene;
    scene_at(&scene, self->words, self->session->record, SIZE_MAX);
    if (!session_play(self->session, move, error)) {
        return false;
    }
    puts(scene_advance(&scene).text);
    return true;
}

static void play_computer(PlainGame *self) {
    ParlorMove move = 0;
    ParlorError error;
    fflush(stdout);
    const ParlorStatus status =
        parlor_match_ask(self->session->record->match, &signals_watch, &move, &error);
    if (status == PARLOR_FAILED || (status == PARLOR_OK && !play(self, move, &error))) {
        session_forfeit(self->session, &error);
        console_warn(self->session->fault.message);
    }
}

static bool get_advice(const PlainGame *self, ParlorAdvice *advice) {
    const ParlorInquiry inquiry = {.detail = PARLOR_EVERY_MOVE, .watch = &signals_watch};
    const Session *session = self->session;
    return session->advisor != NULL &&
           parlor_advise(session->advisor, parlor_match_state(session->record->match), &inquiry,
                         advice, NULL) == PARLOR_OK;
}

static void print_hint(const PlainGame *self) {
    ParlorAdvice advice;
    if (get_advice(self, &advice)) {
        puts("Hint:");
        report_advice(stdout, self->words, self->game, &advice);
    } else {
        puts("There is no hint for this position.");
    }
}

static bool passes_tutor(const PlainGame *self, ParlorMove move) {
    ParlorAdvice advice;
    Phrase warning;
    if (!self->plain->settings.tutor || !get_advice(self, &advice) ||
        !words_warning(self->words, self->game, &advice, move, &warning)) {
        return true;
    }
    print_wrapped(stdout, warning.text, 0, PAGE_WIDTH);
    return console_confirm(&self->plain->console, "Play it anyway?");
}

static void print_rules(const PlainGame *self) {
    print_wrapped(stdout, self->game->rules, 0, PAGE_WIDTH);
    printf("Type %s.\nOr type u to undo, c for a hint, ? for help, q to quit.\n",
           self->words->typing);
    if (session_secret(self->session) != NULL) {
        puts("Type g to guess the mystery bot's strategy.");
    }
}

static void guess_mystery(const PlainGame *self) {
    const char *secret = session_secret(self->session);
    const char *const *secrets = session_secrets(self->session);
    int count = 0;
    for (; secrets[count] != NULL; count++) {
        printf("%3d. %s\n", count + 1, secrets[count]);
    }
    int guess = 0;
    if (plain_ask_number(self->plain, "The mystery's strategy", 1, count, -1, &guess)) {
        printf("%s It was %s. To see its map: parlor probe %s %s\n",
               secrets[guess - 1] == secret ? "Right!" : "No.", secret, self->game->name, secret);
    }
}

static bool is_word(const char *line, const char *letter, const char *word) {
    return pl_text_equal(line, letter) || pl_text_equal(line, word);
}

/* Acts on one line, and returns whether the position has changed. */
static bool obey(PlainGame *self, const char *line) {
    Session *session = self->session;
    ParlorError error = {""};
    ParlorMove move = 0;
    bool changed = false;
    if (is_word(line, "?", "help")) {
        print_rules(self);
    } else if (is_word(line, "c", "hint")) {
        print_hint(self);
    } else if (is_word(line, "g", "guess") && session_secret(session) != NULL) {
        guess_mystery(self);
    } else if (is_word(line, "u", "undo")) {
        changed = session_undo(session, &error);
        fputs(changed ? "Undone.\n" : "", stdout);
    } else if (parlor_read_move(self->game, parlor_match_state(session->record->match), line, &move,
                                &error)) {
        changed = passes_tutor(self, move) && play(self, move, &error);
    }
    if (error.message[0] != '\0') {
        puts(error.message);
    }
    return changed;
}

static void play_human(PlainGame *self) {
    const Record *record = self->session->record;
    print_scene(record, SIZE_MAX);
    for (;;) {
        const char *line = console_ask(
            &self->plain->console,
            "Your move, %s:", pl_record_name(record, parlor_match_turn(record->match)->seat));
        if (line == NULL || obey(self, line) || self->plain->console.quit) {
            return;
        }
    }
}

/* Returns whether the game reached its end. */
static bool play_out(PlainGame *self) {
    Session *session = self->session;
    const ParlorMatch *match = session->record->match;
    plain_heading(session->record);
    while (!parlor_match_over(match) && !self->plain->console.quit) {
        tell_notice(self);
        if (session_human_to_move(session)) {
            play_human(self);
        } else {
            play_computer(self);
        }
        self->plain->console.quit =
            self->plain->console.quit || signals_want_quit() || ferror(stdout);
    }
    tell_notice(self);
    if (!parlor_match_over(match)) {
        fputs(words_farewell(session).text, stdout);
        return false;
    }
    print_scene(session->record, SIZE_MAX);
    printf("\n%s\n", words_result(session->record).text);
    if (session_secret(session) != NULL && self->plain->from_menu) {
        guess_mystery(self);
    } else if (session_secret(session) != NULL) {
        printf("To unmask the mystery: parlor probe %s mystery --seed %" PRIu64 "\n",
               self->game->name, pl_match_seed(match));
    }
    return true;
}

void plain_play(LineMode *plain, Session *session) {
    const ParlorGame *game = session->record->table.rules.game;
    PlainGame self = {plain, session, game, words_of(game), false, false};
    if (session_has_humans(session)) {
        printf("Welcome to %s!\n", game->title);
        print_rules(&self);
        putchar('\n');
    }
    while (play_out(&self) && plain->from_menu && !plain->console.quit) {
        printf("Games won: %s\n", words_tally(session, ", ").text);
        ParlorError error;
        if (!console_confirm(&plain->console, "Play again?")) {
            break;
        }
        if (!session_rematch(session, &error)) {
            console_warn(error.message);
            break;
        }
    }
    session_free(session);
}

bool plain_resume(LineMode *plain, Record *record, Save *save, double timeout, ParlorError *error) {
    if (record_has_commands(record)) {
        report_commands(stdout, record, CONSOLE_LINE_LIMIT);
        if (!console_confirm(&plain->console, "\nRun it and play on?")) {
            puts("Nothing was run, and the game is as it was.");
            save_close(save);
            pl_record_free(record);
            return true;
        }
    }
    Session *session = session_new(record, save, timeout, error);
    if (session != NULL) {
        plain_play(plain, session);
    }
    return session != NULL;
}

bool plain_find_latest(Path *path, ParlorError *error) {
    UnfinishedGame latest;
    if (record_folder_find_unfinished(&latest, NULL, error) != PARLOR_OK) {
        return false;
    }
    if (latest.unreadable > 0) {
        console_warn(latest.damage.message);
    }
    *path = latest.path;
    const bool found = latest.record != NULL;
    pl_record_free(latest.record);
    return found || parlor_fail(error, "There is no unfinished game. Start one with 'parlor'.");
}
