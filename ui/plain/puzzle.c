/* Puzzles in line mode. */
#include "games/list.h"
#include "plain/plain.h"
#include "text/coaching.h"
#include "text/game_view.h"

#include <stdlib.h>

typedef struct PlainPuzzles {
    LineMode *plain;
    PuzzlePlay play;
    const GameView *view;
    bool introduced; /* the commands have been listed */
} PlainPuzzles;

static void print_position(const PlainPuzzles *self, bool in_words) {
    plain_print_position(self->play.record, in_words);
    putchar('\n');
}

static void print_commands(const PlainPuzzles *self) {
    plain_print_typing(self->play.record);
    console_say(
        phrase("Or type c for a hint, s to show the answer, p for the position in words, u to "
               "start again, %s? for help, q to quit.",
               puzzle_play_has_next(&self->play) ? "n for the next puzzle, " : "")
            .text);
}

static void print_question(const PlainPuzzles *self) {
    print_position(self, false);
    console_say(words_puzzle_question(self->view, &self->play).text);
    console_say(words_puzzle_help(self->view, &self->play).text);
}

static void present_puzzle(PlainPuzzles *self) {
    const ParlorRules *rules = &self->play.puzzle.rules;
    self->view = view_of(rules->game);
    const Phrase standing = words_puzzle_standing(&self->play);
    printf("%s%s. %s: %s%s%s.\n", self->introduced ? "\n" : "", words_puzzle_title(&self->play),
           rules->game->title, self->view->caption(rules).text,
           standing.text[0] != '\0' ? ". " : "", standing.text);
    if (!self->introduced) {
        print_commands(self);
        self->introduced = true;
    }
    print_question(self);
}

/* Tells the verdict on a move, or the answer, and the moves that follow from it. */
static void present_line(const PlainPuzzles *self) {
    const PuzzlePlay *play = &self->play;
    const bool ended = puzzle_play_has_verdict(play);
    console_say(ended ? words_puzzle_verdict(self->view, play).text : "Right so far.");
    const size_t steps = puzzle_play_steps(play);
    for (size_t step = play->line_start + 1; step <= steps; step++) {
        console_say(words_puzzle_move(self->view, play, step).text);
    }
    if (!ended) {
        print_question(self);
        return;
    }
    console_say(words_puzzle_reason(self->view, play).text);
    if (steps > play->line_start + 1) {
        print_position(self, false);
    }
}

static void work(PlainPuzzles *self) {
    PuzzlePlay *play = &self->play;
    const bool making = play->stage == STAGE_MAKING;
    fflush(stdout);
    ProgressBar progress;
    progress_bar_begin(&progress, words_puzzle_absence(play).text);
    task_run(puzzle_play_task(play), &progress.watch);
    progress_bar_end(&progress);
    if (puzzle_play_is_waiting(play)) {
        self->plain->console.quit = true; /* only a quit stops a task */
    } else if (making && play->stage == STAGE_ASKING) {
        present_puzzle(self);
    } else if (!making && play->stage != STAGE_BROKEN) {
        present_line(self);
    }
}

/* Returns whether the line was a command. */
static bool obey(PlainPuzzles *self, const char *line) {
    PuzzlePlay *play = &self->play;
    if (line_is(line, "?", "help")) {
        console_say(play->puzzle.rules.game->rules);
        print_commands(self);
    } else if (line_is(line, "p", "position")) {
        print_position(self, true);
    } else if (line_is(line, "c", "hint")) {
        puzzle_play_hint(play);
        console_say(words_puzzle_help(self->view, play).text);
    } else if (line_is(line, "s", "show")) {
        puzzle_play_reveal(play);
    } else if (line_is(line, "u", "undo")) {
        puzzle_play_retry(play);
        print_question(self);
    } else if (line_is(line, "n", "next") && puzzle_play_has_next(play)) {
        puzzle_play_next(play);
    } else {
        return false;
    }
    return true;
}

static void ask_move(PlainPuzzles *self) {
    PuzzlePlay *play = &self->play;
    const Scene scene = scene_of_record(play->record, SIZE_MAX);
    const char *line = console_ask(&self->plain->console, "Your move:");
    ParlorMove move = 0;
    ParlorError error;
    if (line != NULL && !obey(self, line) &&
        !(words_read_move(&scene, line, &move, &error) && puzzle_play_try(play, move, &error))) {
        plain_tell_error(self->plain, &error);
    }
}

/* Returns false when the user has finished with puzzles. */
static bool ask_what_next(PlainPuzzles *self) {
    PuzzlePlay *play = &self->play;
    Console *console = &self->plain->console;
    if (play->stage != STAGE_REFUTED) {
        const bool goes_on =
            puzzle_play_has_next(play) &&
            console_confirm(console, play->stage == STAGE_EXHAUSTED ? "Try some new puzzles?"
                                                                    : "Another puzzle?");
        if (goes_on) {
            puzzle_play_next(play);
        }
        return goes_on;
    }
    /* The next line may be a move at once, so going back needs no question of its own. */
    puzzle_play_retry(play);
    console_say("Try again, or type s to show the answer.");
    print_question(self);
    return true;
}

void plain_puzzles(LineMode *plain, const PuzzleRequest *request) {
    PlainPuzzles *self = plain_allocate(plain, sizeof *self);
    if (self == NULL) {
        return;
    }
    self->plain = plain;
    PuzzlePlay *play = &self->play;
    puzzle_play_open(play, request, settings_name(&plain->settings, 0));
    for (bool going = true; going && !plain->console.quit && !ferror(stdout);) {
        if (notice_is_set(&play->notice)) {
            console_warn(play->notice.message);
            notice_clear(&play->notice);
        }
        if (puzzle_play_is_waiting(play)) {
            work(self);
        } else if (play->stage == STAGE_ASKING) {
            ask_move(self);
        } else if (play->stage == STAGE_BROKEN) {
            going = false;
            if (plain->from_menu) {
                plain_tell_error(plain, &play->work.error);
            } else {
                plain->failure = play->work.error;
            }
        } else {
            console_say(play->stage == STAGE_EXHAUSTED ? words_puzzle_absence(play).text : "");
            going = ask_what_next(self);
        }
    }
    puzzle_play_close(play);
    free(self);
}
