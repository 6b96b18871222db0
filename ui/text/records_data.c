/* Saved games, their reviews and their statistics as JSON. */
#include "game/history.h"
#include "game/rules.h"
#include "text/data.h"

void write_replay_json(FILE *out, const Record *record) {
    const Table *table = &record->table;
    const ParlorGame *game = table->rules.game;
    const ParlorMatch *match = record->match;
    Json json = json_begin(out);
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

static void write_mistake(Json *json, const Table *table, const Mistake *mistake) {
    const ParlorGame *game = table->rules.game;
    json_object(json, NULL);
    json_string(json, "player", table->entrants[mistake->player].name);
    json_string(json, "position", pl_position_text(game, &mistake->state).text);
    json_string(json, "move", pl_move_text(game, mistake->move).text);
    json_string(json, "best", pl_move_text(game, mistake->best).text);
    json_number(json, "cost", mistake->cost);
    if (mistake->oversight != OVERSIGHT_NONE) {
        json_string(json, "kind",
                    mistake->oversight == OVERSIGHT_MISSED_WIN ? "missed_win" : "loses_at_once");
    }
    json_close(json);
}

void write_review_json(FILE *out, const Record *record, const Review *review) {
    const Table *table = &record->table;
    const ParlorGame *game = table->rules.game;
    Json json = json_begin(out);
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
        if (review->mistakes[i].costly) {
            write_mistake(&json, table, &review->mistakes[i]);
        }
    }
    json_close(&json);
    json_array(&json, "oversights");
    for (size_t i = 0; i < review->mistake_count; i++) {
        if (!review->mistakes[i].costly) {
            write_mistake(&json, table, &review->mistakes[i]);
        }
    }
    json_close(&json);
    if (review->forfeiter != PARLOR_NOBODY) {
        json_object(&json, "forfeit");
        json_string(&json, "player", table->entrants[review->forfeiter].name);
        json_string(&json, "position",
                    pl_position_text(game, parlor_match_state(record->match)).text);
        json_number(&json, "cost", review->forfeit_cost);
        json_close(&json);
    }
    json_close(&json);
}

static void write_results(Json *json, const Results *results) {
    json_integer(json, "played", (uint64_t)results->played);
    json_integer(json, "won", (uint64_t)results->won);
    json_integer(json, "drawn", (uint64_t)results->drawn);
    json_integer(json, "lost", (uint64_t)results->lost);
}

static void write_counts(Json *json, const StatsRow *row) {
    write_results(json, &row->all);
    json_integer(json, "with_undo", (uint64_t)row->with_undo);
    json_integer(json, "edited", (uint64_t)row->edited);
    json_object(json, "assisted");
    write_results(json, &row->assisted);
    json_close(json);
}

void write_stats_json(FILE *out, const Stats *stats) {
    Json json = json_begin(out);
    json_array(&json, "players");
    for (size_t i = 0; i < stats->count;) {
        json_object(&json, NULL);
        json_string(&json, "name", stats->rows[i]->name);
        json_string(&json, "game", stats->rows[i]->game->name);
        write_counts(&json, stats->rows[i]);
        json_array(&json, "opponents");
        for (i++; i < stats->count && !stats_row_is_total(stats->rows[i]); i++) {
            json_object(&json, NULL);
            json_string(&json, "name", stats->rows[i]->opponent);
            write_counts(&json, stats->rows[i]);
            json_close(&json);
        }
        json_close(&json);
        json_close(&json);
    }
    json_close(&json);
    json_integer(&json, "unfinished", (uint64_t)stats->unfinished);
    json_integer(&json, "unreadable", stats->unreadable);
    json_close(&json);
}
