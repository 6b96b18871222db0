#include "screens/study/past_list.h"

#include "base/support.h"
#include "store/record_folder.h"
#include "text/records.h"

#include <stdlib.h>
#include <string.h>

/* In seconds: short enough that a key never waits for it. */
static const double LONGEST_STEP = 0.004;

ParlorStatus past_list_open(PastList *list, const ParlorWatch *watch, ParlorError *error) {
    past_list_clear(list);
    ParlorStatus status = record_folder_list(&list->folder, watch, error);
    if (status == PARLOR_OK) {
        list->games = calloc(list->folder.count + 1, sizeof(PastGame *));
        list->passed = calloc(list->folder.count + 1, sizeof *list->passed);
        if (list->games == NULL || list->passed == NULL) {
            pl_no_memory(error);
            status = PARLOR_FAILED;
        }
    }
    if (status != PARLOR_OK) {
        past_list_clear(list);
    }
    return status;
}

void past_list_clear(PastList *list) {
    for (size_t i = 0; list->games != NULL && i < list->folder.count; i++) {
        free(list->games[i]);
    }
    free(list->games);
    free(list->passed);
    record_folder_clear(&list->folder);
    *list = (PastList){0};
}

static Phrase lowered(Phrase text) {
    for (char *at = text.text; *at != '\0'; at++) {
        *at = (char)(*at >= 'A' && *at <= 'Z' ? *at - 'A' + 'a' : *at);
    }
    return text;
}

static Phrase result_of(const Record *record) {
    const Series score = pl_record_score(record);
    const Phrase result =
        parlor_match_over(record->match) ? words_result(record) : phrase("Unfinished");
    return score.first_to == 0
               ? result
               : phrase("Match %s: %s", words_score(&record->table, &score, false).text,
                        result.text);
}

/* One allocation, with the texts behind the struct. */
static PastGame *pack(PastGame game) {
    const char **const texts[] = {&game.players, &game.result, &game.names, &game.haystack};
    size_t size = sizeof game;
    for (int i = 0; i < PL_COUNT(texts); i++) {
        size += strlen(*texts[i]) + 1;
    }
    PastGame *packed = malloc(size);
    if (packed == NULL) {
        return NULL;
    }
    char *at = (char *)(packed + 1);
    for (int i = 0; i < PL_COUNT(texts); i++) {
        const size_t length = strlen(*texts[i]) + 1;
        *texts[i] = memcpy(at, *texts[i], length);
        at += length;
    }
    *packed = game;
    return packed;
}

static PastGame *read_game(const PastList *list, size_t file) {
    const RecordFile *entry = &list->folder.entries[file];
    Record *record = record_load(record_folder_path(&list->folder, file).text, NULL);
    const ParlorGame *game = record != NULL ? record->table.rules.game : NULL;
    const Phrase players = game != NULL ? words_players(&record->table) : phrase("%s", entry->name);
    const Phrase result = game != NULL ? result_of(record) : phrase("Cannot be read");
    Phrase names = {"\n"};
    for (int i = 0; game != NULL && i < record->table.rules.players; i++) {
        pl_text_append(names.text, sizeof names.text, "%s\n", record->table.entrants[i].name);
    }
    struct tm calendar = {0};
    localtime_r(&entry->changed.tv_sec, &calendar);
    char date[32];
    strftime(date, sizeof date, "%Y-%m-%d %H:%M", &calendar);
    const Phrase haystack =
        lowered(phrase("%s %s %s %s %s", date, game != NULL ? game->name : "",
                       game != NULL ? game->title : "", players.text, result.text));
    const bool unfinished = game != NULL && record_is_unfinished(record);
    pl_record_free(record);
    return pack((PastGame){game, unfinished, players.text, result.text, names.text, haystack.text});
}

static const PastGame *game_in_file(PastList *list, size_t file) {
    static const PastGame no_memory = {NULL, false, "", "Cannot be read", "", ""};
    if (list->games[file] == NULL) {
        list->games[file] = read_game(list, file);
    }
    return list->games[file] != NULL ? list->games[file] : &no_memory;
}

bool past_filter_is_set(const PastFilter *filter) {
    return filter->game != NULL || filter->player[0] != '\0' || filter->unfinished ||
           filter->text[0] != '\0';
}

static bool has_player(const PastGame *game, const char *player) {
    for (const char *at = game->names; at != NULL; at = strchr(at + 1, '\n')) {
        const char *rest = *at == '\n' ? pl_text_after(at + 1, player) : NULL;
        if (rest != NULL && *rest == '\n') {
            return true;
        }
    }
    return false;
}

static bool has_words(const PastGame *game, const char *words) {
    while (*(words = pl_skip_spaces(words)) != '\0') {
        char word[sizeof(PastFilter){0}.text];
        const size_t length = strcspn(words, " ");
        memcpy(word, words, length);
        word[length] = '\0';
        if (strstr(game->haystack, word) == NULL) {
            return false;
        }
        words += length;
    }
    return true;
}

static bool passes(const PastGame *game, const PastFilter *filter, const char *words) {
    return (filter->game == NULL || filter->game == game->game) &&
           (!filter->unfinished || game->unfinished) &&
           (filter->player[0] == '\0' || has_player(game, filter->player)) &&
           has_words(game, words);
}

void past_list_refilter(PastList *list) {
    list->tested = 0;
    list->passed_count = 0;
}

bool past_list_advance(PastList *list) {
    const bool filtered = past_filter_is_set(&list->filter);
    const Phrase words = lowered(phrase("%s", list->filter.text));
    const double deadline = pl_now() + LONGEST_STEP;
    while (list->tested < list->folder.count && (!filtered || pl_now() < deadline)) {
        const size_t file = list->tested++;
        const bool deleted = list->folder.entries[file].name[0] == '\0';
        if (!deleted &&
            (!filtered || passes(game_in_file(list, file), &list->filter, words.text))) {
            list->passed[list->passed_count++] = file;
        }
    }
    return list->tested < list->folder.count;
}

const PastGame *past_list_game(PastList *list, size_t index) {
    return game_in_file(list, list->passed[index]);
}

Path past_list_path(const PastList *list, size_t index) {
    return record_folder_path(&list->folder, list->passed[index]);
}

void past_list_forget(PastList *list, size_t index) {
    list->folder.entries[list->passed[index]].name[0] = '\0';
    list->passed_count--;
    memmove(&list->passed[index], &list->passed[index + 1],
            (list->passed_count - index) * sizeof *list->passed);
}
