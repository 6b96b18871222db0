/* The numbered menu of line mode, and its questions. */
#include "plain/plain.h"

#include "games/ready_tables.h"
#include "report/reports.h"
#include "report/words.h"
#include "store/record_folder.h"
#include "terminal/signals.h"

#include <parlor/internal/catalog.h>
#include <parlor/internal/rules.h>
#include <parlor/internal/text.h>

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

static bool ask_name(LineMode *plain, Entrant *entrant, int number) {
    for (;;) {
        const char *line =
            console_ask(&plain->console, "Name of player %d [%s]:", number, entrant->name);
        ParlorError error;
        if (line == NULL || *line == '\0') {
            return line != NULL;
        }
        if (pl_name_check(line, &error)) {
            snprintf(entrant->name, sizeof entrant->name, "%s", line);
            return true;
        }
        plain_tell_error(plain, &error);
    }
}

static void start_game(LineMode *plain, const Table *table) {
    settings_note_names(&plain->settings, table);
    settings_save(&plain->settings, NULL); /* a game matters more than a remembered name */
    ParlorError error;
    Session *session = session_begin(table, 0, &error);
    if (session == NULL) {
        console_warn(error.message);
        return;
    }
    putchar('\n');
    plain_play(plain, session);
}

static void play_ready_table(LineMode *plain, int index) {
    Table table;
    ready_table_lay(index, &plain->settings, &table);
    for (int i = 0; i < table.rules.players; i++) {
        if (pl_entrant_is_human(&table.entrants[i]) &&
            !ask_name(plain, &table.entrants[i], i + 1)) {
            return;
        }
    }
    ready_table_remember(index, &plain->settings);
    start_game(plain, &table);
}

/* Asks until the value suits the options before it. Returns false on a quit. */
static bool ask_option(LineMode *plain, ParlorRules *rules, int index) {
    const ParlorOption *option = &rules->game->options[index];
    ParlorRules open = *rules;
    open.players = PARLOR_AUTO;
    ParlorRules defaults = open;
    pl_rules_settle(&defaults, NULL);
    const Phrase offered = words_option(option, defaults.options[index]);
    const Phrase range = option->is_switch        ? phrase("on|off")
                         : option->values != NULL ? phrase("%s", pl_option_range(option).text)
                                                  : phrase("%d to %d", option->min, option->max);
    for (;;) {
        const char *line =
            console_ask(&plain->console, "%s (%s) [%s]:", option->label, range.text, offered.text);
        if (line == NULL) {
            return false;
        }
        ParlorRules tried = open;
        ParlorError error;
        if (pl_rules_parse(&tried, option->name, *line != '\0' ? line : offered.text, &error) &&
            pl_rules_settle(&tried, &error)) {
            rules->options[index] = tried.options[index];
            return true;
        }
        plain_tell_error(plain, &error);
    }
}

static bool ask_rules(LineMode *plain, Table *table) {
    int count = 0;
    for (; parlor_game_at(count) != NULL; count++) {
        printf("%3d. %s\n", count + 1, parlor_game_at(count)->title);
    }
    int choice = 0;
    if (!plain_ask_number(plain, "Which game", 1, count, 1, &choice)) {
        return false;
    }
    const ParlorGame *game = parlor_game_at(choice - 1);
    pl_table_clear(table, game);
    for (int i = 0; i < pl_option_count(game); i++) {
        if (!ask_option(plain, &table->rules, i)) {
            return false;
        }
    }
    return true;
}

static bool ask_player(LineMode *plain, Table *table) {
    const int number = table->rules.players + 1;
    const char *offered = number == 1 ? pl_human.name : pl_default_opponent(&table->rules);
    for (;;) {
        const char *line = console_ask(&plain->console, "Player %d is [%s]:", number, offered);
        if (line == NULL) {
            return false;
        }
        ParlorError error;
        if (table_seat(table, &plain->settings, *line != '\0' ? line : offered, &error)) {
            return ask_name(plain, &table->entrants[number - 1], number);
        }
        plain_tell_error(plain, &error);
    }
}

static void play_custom_table(LineMode *plain) {
    Table table;
    if (!ask_rules(plain, &table)) {
        return;
    }
    const ParlorGame *game = table.rules.game;
    int players = game->min_players;
    if (game->max_players > players &&
        !plain_ask_number(plain, "Players", players, game->max_players, players, &players)) {
        return;
    }
    puts("A player is one of:");
    const ParlorStrategy *strategy = NULL;
    for (int i = 0; (strategy = pl_strategy_at(game, i)) != NULL; i++) {
        print_term(stdout, words_spec_pattern(strategy).text, strategy->summary, 16, PAGE_WIDTH);
    }
    while (table.rules.players < players) {
        if (!ask_player(plain, &table)) {
            return;
        }
    }
    if (plain_ask_number(plain, "Which player starts", 1, players, 1, &table.first)) {
        table.first--;
        plain->settings.custom = table;
        start_game(plain, &table);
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

static void show_stats(LineMode *plain) {
    Stats stats;
    ParlorError error;
    if (stats_gather(&stats, NULL, &error) == PARLOR_OK) {
        report_stats(stdout, &stats, PAGE_WIDTH);
        report_damage(stdout, &stats, PAGE_WIDTH);
    } else {
        plain_tell_error(plain, &error);
    }
    stats_clear(&stats);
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

void plain_menu(LineMode *plain) {
    static const struct {
        const char *label;
        void (*run)(LineMode *plain);
    } others[] = {
        {"Custom table", play_custom_table},
        {"Continue the latest unfinished game", continue_latest},
        {"Statistics", show_stats},
        {"Review the latest game", review_latest},
    };
    plain->from_menu = true;
    const int tables = ready_table_count();
    puts("Welcome to Parlor. Type a number to choose, or q to quit.");
    while (!plain->console.quit) {
        putchar('\n');
        for (int i = 0; i < tables; i++) {
            printf("%3d. %s: %s\n", i + 1, ready_table_game(i)->title, ready_table(i)->label);
        }
        for (int i = 0; i < PL_COUNT(others); i++) {
            printf("%3d. %s\n", tables + i + 1, others[i].label);
        }
        int choice = 0;
        if (!plain_ask_number(plain, "Your choice", 1, tables + PL_COUNT(others), -1, &choice)) {
            break;
        }
        if (choice <= tables) {
            play_ready_table(plain, choice - 1);
        } else {
            others[choice - tables - 1].run(plain);
        }
    }
}
