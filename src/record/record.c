/* Making records, and writing them as text. */
#include "record/record.h"

#include "base/support.h"
#include "game/match.h"
#include "game/rules.h"

#include <inttypes.h>
#include <stdlib.h>

Record *pl_record_new(const Table *table, const char *position, uint64_t seed, ParlorError *error) {
    ParlorMatch *match = parlor_match_new(&table->rules, position, table->first, seed, error);
    if (match == NULL) {
        return NULL;
    }
    Record *record = malloc(sizeof *record);
    if (record == NULL) {
        parlor_match_free(match);
        pl_no_memory(error);
        return NULL;
    }
    record->match = match;
    record->undos = 0;
    record->series = (Series){0};
    record->continued = false;
    record->comments = (Comments){0};
    record->table.rules = *parlor_match_rules(match);
    record->table.first = table->first;
    for (int i = 0; i < table->rules.players; i++) {
        record->table.entrants[i] = table->entrants[i];
    }
    pl_entrants_number(record->table.entrants, table->rules.players);
    return record;
}

void pl_record_free(Record *record) {
    if (record != NULL) {
        parlor_match_free(record->match);
        pl_comments_clear(&record->comments);
    }
    free(record);
}

const char *pl_record_name(const Record *record, int seat) {
    return record->table.entrants[parlor_match_player_at(record->match, seat)].name;
}

Series pl_record_score(const Record *record) {
    Series score = record->series;
    if (parlor_match_over(record->match) &&
        (score.first_to > 0 || !pl_match_is_edited(record->match))) {
        pl_series_add(&score, parlor_match_winner(record->match));
    }
    return score;
}

bool pl_record_has_tally(const Record *record) {
    return record->series.first_to == 0 && pl_series_games(&record->series) > 0;
}

bool pl_record_in_open_series(const Record *record) {
    const Series score = pl_record_score(record);
    return score.first_to > 0 && !pl_series_over(&score, record->table.rules.players);
}

static void write_series(const Record *record, FILE *out) {
    const Series *series = &record->series;
    if (series->first_to > 0) {
        fprintf(out, "match %d %" PRIu64 "\n", series->first_to, series->id);
    }
    if (pl_series_games(series) > 0) {
        fputs("score", out);
        for (int player = 0; player < record->table.rules.players; player++) {
            fprintf(out, " %d", series->wins[player]);
        }
        fprintf(out, " %d\n", series->draws);
    }
    fputs(record->continued ? "continued\n" : "", out);
}

/* `comment` is the index of the first that the heading has not written. */
static void write_moves(const Record *record, size_t comment, FILE *out) {
    size_t count = 0;
    const ParlorStep *steps = parlor_match_steps(record->match, &count);
    fputs("moves\n", out);
    for (size_t i = 0; i < count; i++) {
        if (!steps[i].chance) {
            comment = pl_comments_write(&record->comments, comment, i + 1, out);
        }
        fputs(pl_move_text(record->table.rules.game, steps[i].move).text, out);
        fputc(i + 1 < count && steps[i + 1].chance ? ' ' : '\n', out);
    }
    if (parlor_match_forfeiter(record->match) != PARLOR_NOBODY) {
        fputs("forfeit\n", out);
    }
    pl_comments_write(&record->comments, comment, SIZE_MAX, out);
}

static void write_dice_ahead(const ParlorMatch *match, FILE *out) {
    for (int player = 0; player < parlor_match_rules(match)->players; player++) {
        size_t count = 0;
        const FixedDie *dice = pl_match_dice_ahead(match, pl_match_seat_of(match, player), &count);
        for (size_t i = 0; i < count; i++) {
            fprintf(out, "ahead %d %" PRIu32 " %d\n", player + 1, dice[i].roll + 1,
                    dice[i].outcome);
        }
    }
}

void pl_record_write(const Record *record, FILE *out) {
    const ParlorMatch *match = record->match;
    const ParlorState start = parlor_match_state_at(match, 0);
    /* The oldest version that can hold the game, so that an older Parlor opens all that it can. */
    const bool has_series = record->series.first_to > 0 || pl_series_games(&record->series) > 0;
    fprintf(out, "parlor-record %d\n", has_series ? 2 : 1);
    const size_t comment = pl_comments_write(&record->comments, 0, 0, out);
    pl_table_write(&record->table, out);
    fprintf(out, "seed %" PRIu64 "\n", pl_match_seed(match));
    fprintf(out, "position %s\n", pl_position_text(record->table.rules.game, &start).text);
    if (record->undos > 0) {
        fprintf(out, "undos %d\n", record->undos);
    }
    write_series(record, out);
    write_moves(record, comment, out);
    write_dice_ahead(match, out);
    fputs("end\n", out);
}
