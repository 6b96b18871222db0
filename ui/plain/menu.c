/* The numbered menu of line mode. It has two steps, so that each is short enough to listen to. */
#include "base/text.h"
#include "games/ready_tables.h"
#include "plain/plain.h"
#include "plain/tables.h"
#include "store/record_folder.h"
#include "terminal/signals.h"

#include <string.h>

void plain_open(LineMode *plain) {
    memset(plain, 0, sizeof *plain);
    ParlorError error;
    if (settings_load(&plain->settings, &error)) {
        return;
    }
    if (error.lacks_resources) {
        plain_tell_error(plain, &error);
    } else {
        console_warn(phrase("%s Using the default settings.", error.message).text);
    }
}

bool plain_close(LineMode *plain, ParlorError *error) {
    settings_clear(&plain->settings);
    const bool failed = plain->failure.message[0] != '\0';
    if (failed) {
        *error = plain->failure;
    }
    return !failed;
}

void plain_tell_error(LineMode *plain, const ParlorError *error) {
    if (error->lacks_resources) {
        plain->failure = *error;
        plain->console.quit = true;
    } else {
        puts(error->message);
    }
}

bool plain_ask_number(LineMode *plain, const char *question, int min, int max, int offered,
                      int *number) {
    const Phrase offer = offered >= 0 ? phrase(" [%d]", offered) : phrase("%s", "");
    for (;;) {
        const char *line =
            console_ask(&plain->console, "%s (%d to %d)%s:", question, min, max, offer.text);
        if (line == NULL) {
            return false;
        }
        *number = offered;
        if ((*line == '\0' && offered >= 0) || pl_parse_int(line, min, max, number)) {
            return true;
        }
        printf("'%s' is not one of the choices. Type a number from %d to %d, or q to quit.\n",
               pl_excerpt(line).text, min, max);
    }
}

static void continue_latest(LineMode *plain) {
    Path path;
    Save save;
    ParlorError error;
    Record *record =
        plain_find_latest(&path, &error) ? save_resume(&save, path.text, &error) : NULL;
    if (record == NULL || !plain_resume(plain, record, &save, (BotOptions){0}, &error)) {
        plain_tell_error(plain, &error);
    }
}

static void review_latest(LineMode *plain) {
    RecordFolder folder;
    ParlorError error;
    Record *record = NULL;
    if (record_folder_list(&folder, NULL, &error) == PARLOR_OK) {
        parlor_fail(&error, "There is no saved game yet.");
        record = folder.count > 0 ? record_load(record_folder_path(&folder, 0).text, &error) : NULL;
    }
    if ((record == NULL || !plain_review(record, false, &error)) && !signals_want_quit()) {
        plain_tell_error(plain, &error);
    }
    pl_record_free(record);
    record_folder_clear(&folder);
}

static void solve_daily_puzzle(LineMode *plain) {
    plain_puzzles(plain, &(PuzzleRequest){.source = PUZZLES_DAILY});
}

static void choose_offer(LineMode *plain, const ParlorGame *game) {
    int offers[MAX_OFFERS];
    const int count = game_offers(game, offers);
    printf("\n%s\n", game->title);
    for (int i = 0; i < count; i++) {
        printf("%3d. %s\n", i + 1, offer_label(offers[i]));
    }
    puts("  0. Back");
    int choice = 0;
    if (!plain_ask_number(plain, "Your choice", 0, count, 1, &choice) || choice == 0) {
        return;
    }
    if (offer_is_table(offers[choice - 1])) {
        plain_ready_table(plain, offers[choice - 1]);
    } else {
        const PuzzleRequest request = offer_puzzles(offers[choice - 1], game);
        plain_puzzles(plain, &request);
    }
}

void plain_menu(LineMode *plain) {
    static const struct {
        const char *label;
        void (*run)(LineMode *plain);
    } others[] = {
        {"Continue the latest unfinished game", continue_latest},
        {"Today's puzzle", solve_daily_puzzle},
        {"Progress", plain_progress},
        {"Review the latest game", review_latest},
        {"Custom table", plain_custom_table},
    };
    plain->from_menu = true;
    puts("Welcome to Parlor. Type a number to choose, or q to quit.");
    while (!plain->console.quit) {
        putchar('\n');
        int games = 0;
        for (; parlor_game_at(games) != NULL; games++) {
            printf("%3d. %s\n", games + 1, parlor_game_at(games)->title);
        }
        for (int i = 0; i < PL_COUNT(others); i++) {
            printf("%3d. %s\n", games + i + 1, others[i].label);
        }
        int choice = 0;
        if (!plain_ask_number(plain, "Your choice", 1, games + PL_COUNT(others), -1, &choice)) {
            break;
        }
        if (choice <= games) {
            choose_offer(plain, parlor_game_at(choice - 1));
        } else {
            others[choice - games - 1].run(plain);
        }
    }
}
