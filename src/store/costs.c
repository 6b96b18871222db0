#include "store/costs.h"

#include "base/random.h"
#include "base/support.h"
#include "game/rules.h"
#include "store/record_folder.h"
#include "store/shared_file.h"

#include <inttypes.h>
#include <limits.h>
#include <stdlib.h>

#define FILE_NAME ".costs"
#define FORMAT "parlor-costs"

enum { VERSION = 1, MOST_GAMES = 1000, SIZE_LIMIT = 1 << 20 };

uint64_t costs_key(const Record *record) {
    const ParlorRules *rules = &record->table.rules;
    const ParlorState start = parlor_match_state_at(record->match, 0);
    uint64_t key = pl_hash_text((uint64_t)record->table.first, rules->game->name);
    key = pl_hash_text(key, pl_rules_text(rules).text);
    key = pl_hash_text(key, pl_position_text(rules->game, &start).text);
    size_t count = 0;
    const ParlorStep *steps = parlor_match_steps(record->match, &count);
    for (size_t i = 0; i < count; i++) {
        key = pl_random(key, (uint64_t)steps[i].move);
    }
    return key;
}

GameCosts costs_of_review(const Record *record, const Review *review) {
    GameCosts costs = {.key = costs_key(record), .players = record->table.rules.players};
    for (int player = 0; player < costs.players; player++) {
        costs.thousandths[player] = pl_max(0, (int)(1000 * review->ledgers[player].given + 0.5));
    }
    return costs;
}

ParlorStatus costs_study(const char *path, GameCosts *costs, const ParlorWatch *watch,
                         ParlorError *error) {
    Record *record = record_load(path, error);
    ParlorAdvisor *advisor =
        record != NULL ? parlor_advisor_new(&record->table.rules, error) : NULL;
    Study study = {0};
    ParlorStatus status = advisor != NULL
                              ? pl_study_update(&study, record->match, advisor, watch, error)
                              : PARLOR_FAILED;
    Review *review = status == PARLOR_OK ? pl_review_new(&study, record->match) : NULL;
    if (review != NULL) {
        *costs = costs_of_review(record, review);
    } else if (status == PARLOR_OK) {
        pl_no_memory(error);
        status = PARLOR_FAILED;
    }
    pl_review_free(review);
    pl_study_clear(&study);
    parlor_advisor_free(advisor);
    pl_record_free(record);
    return status;
}

static bool append(CostList *list, const GameCosts *costs, ParlorError *error) {
    GameCosts *games = pl_grow(list->games, &list->capacity, list->count + 1, sizeof *games);
    if (games == NULL) {
        return pl_no_memory(error);
    }
    list->games = games;
    games[list->count++] = *costs;
    return true;
}

static bool read_game(CostList *list, const LineReader *reader, ParlorError *error) {
    GameCosts costs = {.players = reader->count - 1};
    bool read =
        costs.players <= PARLOR_MAX_SEATS && pl_parse_u64(reader->words[0], UINT64_MAX, &costs.key);
    for (int i = 0; read && i < costs.players; i++) {
        read = pl_parse_int(reader->words[i + 1], 0, INT_MAX, &costs.thousandths[i]);
    }
    return read ? append(list, &costs, error)
                : parlor_fail(error, "Expected a key and a number for each player. This file can "
                                     "be removed: its figures will be worked out again.");
}

bool costs_parse(CostList *list, const char *source, const char *bytes, size_t size,
                 ParlorError *error) {
    *list = (CostList){0};
    if (size == 0) {
        return true;
    }
    LineReader reader;
    pl_reader_open(&reader, source, bytes, size);
    bool read = pl_reader_header(&reader, FORMAT, VERSION, error) && pl_reader_next(&reader, error);
    while (read && reader.count > 0) {
        read = read_game(list, &reader, error) && pl_reader_next(&reader, error);
    }
    if (!read) {
        costs_clear(list);
    }
    return read || pl_reader_locate_error(&reader, reader.number, error);
}

void costs_write(const CostList *list, FILE *out) {
    fprintf(out, FORMAT " %d\n", VERSION);
    for (size_t i = list->count > MOST_GAMES ? list->count - MOST_GAMES : 0; i < list->count; i++) {
        fprintf(out, "%" PRIu64, list->games[i].key);
        for (int player = 0; player < list->games[i].players; player++) {
            fprintf(out, " %d", list->games[i].thousandths[player]);
        }
        fputc('\n', out);
    }
}

void costs_clear(CostList *list) {
    free(list->games);
    *list = (CostList){0};
}

const GameCosts *costs_find(const CostList *list, uint64_t key) {
    for (size_t i = list->count; i-- > 0;) {
        if (list->games[i].key == key) {
            return &list->games[i];
        }
    }
    return NULL;
}

bool costs_load(CostList *list, ParlorError *error) {
    *list = (CostList){0};
    SharedFile file;
    const bool loaded = shared_file_open(&file, FILE_NAME, SIZE_LIMIT, error) &&
                        costs_parse(list, file.path.text, file.bytes.data, file.bytes.size, error);
    shared_file_close(&file);
    return loaded;
}

static void write_list(const void *list, FILE *out) {
    costs_write(list, out);
}

bool costs_note(const GameCosts *costs, ParlorError *error) {
    SharedFile file;
    CostList list = {0};
    const bool noted =
        shared_file_open_locked(&file, FILE_NAME, SIZE_LIMIT, error) &&
        costs_parse(&list, file.path.text, file.bytes.data, file.bytes.size, error) &&
        (costs_find(&list, costs->key) != NULL ||
         (append(&list, costs, error) &&
          shared_file_replace(file.path.text, write_list, &list, false, error)));
    costs_clear(&list);
    shared_file_close(&file);
    return noted;
}
