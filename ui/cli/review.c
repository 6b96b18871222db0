#include "cli/commands.h"

#include "cli/front.h"
#include "games/game_ui.h"
#include "plain/console.h"
#include "plain/plain.h"
#include "report/json.h"
#include "report/reports.h"
#include "report/words.h"

#include <parlor/internal/rules.h>
#include <parlor/internal/support.h>

static void write_review(const Record *record, const Review *review) {
    const Table *table = &record->table;
    const ParlorGame *game = table->rules.game;
    Json json = json_begin();
    json_bool(&json, "exact", review->exact);
    json_array(&json, "players");
    for (int i = 0; i < table->rules.players; i++) {
        json_object(&json, NULL);
        json_string(&json, "name", table->entrants[i].name);
        json_number(&json, "start", review->ledgers[i].start);
        json_number(&json, "luck", review->ledgers[i].luck);
        json_number(&json, "given", review->ledgers[i].given);
        json_number(&json, "received", review->ledgers[i].received);
        json_number(&json, "result", review->ledgers[i].result);
        json_close(&json);
    }
    json_close(&json);
    json_array(&json, "mistakes");
    for (size_t i = 0; i < review->mistake_count; i++) {
        const Mistake *mistake = &review->mistakes[i];
        json_object(&json, NULL);
        json_string(&json, "player", table->entrants[mistake->player].name);
        json_string(&json, "position", pl_position_text(game, &mistake->state).text);
        json_string(&json, "move", pl_move_text(game, mistake->move).text);
        json_string(&json, "best", pl_move_text(game, mistake->best).text);
        json_number(&json, "cost", mistake->cost);
        json_close(&json);
    }
    json_close(&json);
    json_close(&json);
}

static void print_review(const Record *record, const Review *review) {
    plain_heading(record);
    printf("%s\n\n", words_result(record).text);
    report_review(stdout, words_of(record->table.rules.game), record, review);
}

static bool show_review(const Record *record,
                        void (*show)(const Record *record, const Review *review),
                        ParlorError *error) {
    ParlorAdvisor *advisor = parlor_advisor_new(&record->table.rules, error);
    Study study = {0};
    Progress progress;
    progress_begin(&progress, "Reviewing");
    Review *review = NULL;
    if (advisor != NULL &&
        pl_study_update(&study, record->match, advisor, &progress.watch, error) == PARLOR_OK &&
        (review = pl_review_new(&study, record->match)) == NULL) {
        pl_no_memory(error);
    }
    progress_end(&progress);
    pl_study_clear(&study);
    parlor_advisor_free(advisor);
    if (review == NULL) {
        return false;
    }
    show(record, review);
    pl_review_free(review);
    return true;
}

bool plain_review(const Record *record, ParlorError *error) {
    return show_review(record, print_review, error);
}

ExitCode run_review(const Arguments *arguments, ParlorError *error) {
    Record *record = record_load(arguments->operands[0], error);
    if (record == NULL) {
        return EXIT_FAILED;
    }
    Terminal *terminal = front_open(arguments);
    if (terminal != NULL) {
        full_screen_run(terminal, (Destination){PLACE_REVIEW, .game = coached_game_new(record)});
        return EXIT_OK;
    }
    const bool reviewed = show_review(
        record, arguments->given[FLAG_JSON] != NULL ? write_review : print_review, error);
    pl_record_free(record);
    return reviewed ? EXIT_OK : EXIT_FAILED;
}
