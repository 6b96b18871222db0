/* Looking back in line mode: a game's replay and review, and a person's progress. */
#include "base/support.h"
#include "games/list.h"
#include "plain/plain.h"
#include "room/coach.h"
#include "terminal/signals.h"
#include "text/coaching.h"
#include "text/records.h"

void plain_heading(const Record *record) {
    const ParlorRules *rules = &record->table.rules;
    const GameView *view = view_of(rules->game);
    printf("%s: %s\n", rules->game->title, view->caption(rules).text);
    if (view->sides == NULL) {
        puts(words_players(&record->table).text);
    }
    for (int seat = 0; view->sides != NULL && seat < rules->players; seat++) {
        printf("%s is %s.%s", pl_record_name(record, seat), view->sides[seat],
               seat + 1 < rules->players ? " " : "\n");
    }
}

static void print_scene(const Scene *scene) {
    putchar('\n');
    scene->view->print(scene, stdout);
}

void plain_print_position(const Record *record, bool in_words) {
    const Scene scene = scene_of_record(record, SIZE_MAX);
    print_scene(&scene);
    if (in_words) {
        console_say(words_position(&scene).text);
    }
}

void plain_print_typing(const Record *record) {
    printf("Type %s.\n",
           view_of(record->table.rules.game)->typing(parlor_match_state(record->match)));
}

void plain_replay(const Record *record) {
    plain_heading(record);
    Scene scene = scene_of_record(record, 0);
    print_scene(&scene);
    size_t count = 0;
    parlor_match_steps(record->match, &count);
    for (size_t move = 1; scene.step_count < count && !ferror(stdout); move++) {
        const Phrase story = scene_advance(&scene);
        printf("%s%zu. %s\n", has_long_turns(scene.game) ? "" : "\n", move, story.text);
        if (!has_long_turns(scene.game) || scene.step_count == count) {
            print_scene(&scene);
        }
    }
    printf("\n%s\n", words_result(record).text);
}

static bool print_review(const Record *record, Coach *coach, bool as_json, ParlorError *error) {
    ProgressBar progress;
    progress_bar_begin(&progress, "Reviewing");
    task_run(coach_review_task(coach), &progress.watch);
    progress_bar_end(&progress);
    if (!coach_works(coach)) {
        *error = coach->error;
    } else if (!coach->reviewed) {
        parlor_fail(error, "Stopped before the review was ready.");
    } else if (as_json) {
        write_review_json(stdout, record, coach->review);
    } else {
        plain_heading(record);
        printf("%s\n\n", words_result(record).text);
        report_review(stdout, view_of(record->table.rules.game), record, coach->review);
    }
    return coach->reviewed;
}

bool plain_review(Record *record, bool as_json, ParlorError *error) {
    CoachedGame game = coached_game_new(record);
    const bool reviewed =
        game.coach != NULL ? print_review(record, game.coach, as_json, error) : pl_no_memory(error);
    coached_game_release(&game);
    return reviewed;
}

/* The seconds that the Progress entry may spend reviewing recent games. Line mode can do nothing
 * else meanwhile, so the other games wait for the next visit. */
static const double LONGEST_STUDY = 3;

static bool is_within_time(void *deadline, double progress) {
    (void)progress;
    return pl_now() < *(const double *)deadline && !signals_want_quit();
}

/* Returns whether there was time for them all. */
static bool study_recent_games(const Stats *stats, const PlayerStats *person) {
    double deadline = pl_now() + LONGEST_STUDY;
    const ParlorWatch watch = {.keep_going = is_within_time, .context = &deadline};
    for (size_t i = 0; i < person->recent_count; i++) {
        RecentGame *game = &person->recent[i];
        if (game->cost == COST_UNKNOWN &&
            stats_study(stats, game, &game->cost, &watch, NULL) == PARLOR_CANCELLED) {
            return false;
        }
    }
    return true;
}

static void show_person(LineMode *plain, const Stats *stats) {
    const Leaderboard *board = &stats->board;
    int choice = 1;
    putchar('\n');
    if (board->people > 1) {
        for (size_t i = 0; i < board->people; i++) {
            printf("%3zu. %s\n", i + 1, board->players[i]->name);
        }
        if (!plain_ask_number(plain, "Whose progress", 1, (int)board->people, 1, &choice)) {
            return;
        }
    }
    const PlayerStats *person = board->players[choice - 1];
    fflush(stdout);
    const bool complete = study_recent_games(stats, person);
    report_progress(stdout, person, progress_today(), PAGE_WIDTH);
    fputs(complete ? "" : "Some games are still to be reviewed. Ask again for more.\n", stdout);
}

void plain_progress(LineMode *plain) {
    Stats stats;
    ParlorError error;
    if (stats_gather(&stats, NULL, &error) == PARLOR_OK) {
        report_stats(stdout, &stats, PAGE_WIDTH);
        report_damage(stdout, &stats, PAGE_WIDTH);
        if (stats.board.people > 0) {
            show_person(plain, &stats);
        }
    } else {
        plain_tell_error(plain, &error);
    }
    stats_clear(&stats);
}
