#include "cli/commands.h"

#include "cli/front.h"
#include "plain/plain.h"
#include "report/json.h"
#include "report/words.h"

#include <parlor/internal/history.h>
#include <parlor/internal/rules.h>

static void write_replay(const Record *record) {
    const Table *table = &record->table;
    const ParlorGame *game = table->rules.game;
    const ParlorMatch *match = record->match;
    Json json = json_begin();
    json_string(&json, "game", game->name);
    json_array(&json, "players");
    for (int i = 0; i < table->rules.players; i++) {
        json_object(&json, NULL);
        json_string(&json, "name", table->entrants[i].name);
        json_string(&json, "spec", table->entrants[i].spec);
        json_close(&json);
    }
    json_close(&json);
    json_array(&json, "moves");
    size_t count = 0;
    const ParlorStep *steps = parlor_match_steps(match, &count);
    for (size_t i = 0; i < count; i++) {
        if (!steps[i].chance) {
            json_string(&json, NULL, pl_move_text(game, steps[i].move).text);
        }
    }
    json_close(&json);
    json_string(&json, "position", pl_position_text(game, parlor_match_state(match)).text);
    json_bool(&json, "over", parlor_match_over(match));
    const int winner = parlor_match_winner(match);
    json_string(&json, "winner", winner != PARLOR_NOBODY ? table->entrants[winner].name : NULL);
    json_integer(&json, "seed", pl_match_seed(match));
    json_close(&json);
}

ExitCode run_replay(const Arguments *arguments, ParlorError *error) {
    Record *record = record_load(arguments->operands[0], error);
    if (record == NULL) {
        return EXIT_FAILED;
    }
    Terminal *terminal = front_open(arguments);
    if (terminal != NULL) {
        full_screen_run(terminal, (Destination){PLACE_REPLAY, .game = coached_game_new(record)});
        return EXIT_OK;
    }
    if (arguments->given[FLAG_JSON] != NULL) {
        write_replay(record);
    } else {
        plain_replay(record);
    }
    pl_record_free(record);
    return EXIT_OK;
}
