#include "store/settings.h"

#include "store/file.h"

#include <parlor/internal/rules.h>
#include <parlor/internal/support.h>
#include <parlor/internal/text.h>

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define FORMAT "parlor-settings"
#define FILE_NAME "settings"

enum { VERSION = 1, SIZE_LIMIT = 256 << 10 };

const char *const animation_names[ANIMATION_COUNT] = {"off", "fast", "normal", "slow"};

static const char *const switch_names[] = {"off", "on"};

static void set_defaults(Settings *settings) {
    memset(settings, 0, sizeof *settings);
    settings->animation = ANIMATION_NORMAL;
}

void settings_clear(Settings *settings) {
    pl_comments_clear(&settings->comments);
}

static bool read_choice(const LineReader *reader, const char *const names[], int count, int *choice,
                        ParlorError *error) {
    char list[64] = "";
    for (int i = 0; i < count; i++) {
        if (reader->count == 2 && pl_text_equal(reader->words[1], names[i])) {
            *choice = i;
            return true;
        }
        pl_text_append(list, sizeof list, "%s%s", i > 0 ? ", " : "", names[i]);
    }
    return parlor_fail(error, "'%s' takes one of: %s.", reader->words[0], list);
}

static bool read_switch(const LineReader *reader, bool *on, ParlorError *error) {
    int choice = 0;
    const bool read = read_choice(reader, switch_names, PL_COUNT(switch_names), &choice, error);
    *on = choice == 1;
    return read;
}

static bool read_names(Settings *settings, const LineReader *reader, ParlorError *error) {
    for (int i = 1; i < reader->count && i <= PARLOR_MAX_SEATS; i++) {
        char name[NAME_SIZE];
        pl_text_fit(name, sizeof name, reader->words[i], NAME_COLUMNS);
        if (!pl_name_check(pl_text_printable(reader->words[i]) ? name : reader->words[i], error)) {
            return false;
        }
        memcpy(settings->names[i - 1], name, strlen(name) + 1);
    }
    return true;
}

static bool read_line(Settings *settings, const LineReader *reader, ParlorError *error) {
    if (pl_table_owns(reader)) {
        return pl_table_read(&settings->custom, reader, parlor_game_find, error);
    }
    if (pl_reader_is(reader, "animation")) {
        int choice = ANIMATION_NORMAL;
        const bool read = read_choice(reader, animation_names, ANIMATION_COUNT, &choice, error);
        settings->animation = (Animation)choice;
        return read;
    }
    if (pl_reader_is(reader, "coach")) {
        return read_switch(reader, &settings->coach, error);
    }
    if (pl_reader_is(reader, "tutor")) {
        return read_switch(reader, &settings->tutor, error);
    }
    if (pl_reader_is(reader, "names")) {
        return read_names(settings, reader, error);
    }
    if (pl_reader_is(reader, "table") && reader->count == 2) {
        snprintf(settings->last_table, sizeof settings->last_table, "%s", reader->words[1]);
        return true;
    }
    return parlor_fail(error,
                       "'%s' is not a setting. Expected animation, coach, tutor, names, table, "
                       "game, player or first.",
                       pl_excerpt(reader->words[0]).text);
}

static bool read_lines(Settings *settings, LineReader *reader, ParlorError *error) {
    if (!pl_reader_header(reader, FORMAT, VERSION, error)) {
        return false;
    }
    while (pl_reader_next(reader, error)) {
        if (reader->count == 0) {
            ParlorRules rules = settings->custom.rules;
            return rules.game == NULL || pl_rules_settle(&rules, error);
        }
        if (!read_line(settings, reader, error)) {
            return false;
        }
    }
    return false;
}

bool settings_parse(Settings *settings, const char *source, const char *bytes, size_t size,
                    ParlorError *error) {
    set_defaults(settings);
    LineReader reader;
    pl_reader_open(&reader, source, bytes, size);
    reader.comments = &settings->comments;
    if (size == 0 || read_lines(settings, &reader, error)) {
        return true;
    }
    settings_clear(settings);
    set_defaults(settings);
    return pl_reader_locate_error(&reader, reader.number, error);
}

bool settings_load(Settings *settings, ParlorError *error) {
    set_defaults(settings);
    Path folder;
    Path path;
    if (!path_of_settings(&folder, NULL) || !path_join(&path, folder.text, FILE_NAME, NULL) ||
        access(path.text, F_OK) != 0) {
        return true;
    }
    Bytes bytes = {0};
    const int fd = file_open(path.text, error);
    const bool loaded = fd >= 0 && file_read(fd, path.text, SIZE_LIMIT, &bytes, error) &&
                        settings_parse(settings, path.text, bytes.data, bytes.size, error);
    if (fd >= 0) {
        close(fd);
    }
    free(bytes.data);
    settings->damaged = !loaded;
    return loaded;
}

void settings_write(const Settings *settings, FILE *out) {
    fprintf(out, FORMAT " %d\n", VERSION);
    pl_comments_write(&settings->comments, 0, SIZE_MAX, out);
    fprintf(out, "animation %s\ncoach %s\ntutor %s\nnames", animation_names[settings->animation],
            switch_names[settings->coach], switch_names[settings->tutor]);
    for (int i = 0; i < PARLOR_MAX_SEATS && settings->names[i][0] != '\0'; i++) {
        pl_write_quoted(out, settings->names[i]);
    }
    fputs("\ntable", out);
    pl_write_quoted(out, settings->last_table);
    fputc('\n', out);
    if (settings->custom.rules.game != NULL) {
        pl_table_write(&settings->custom, out);
    }
}

bool settings_save(const Settings *settings, ParlorError *error) {
    if (settings->damaged) {
        return parlor_fail(error, "The settings file cannot be read. Mend or remove it.");
    }
    Path folder;
    Path link;
    Path target;
    if (!path_of_settings(&folder, error) || !folder_make(folder.text, error) ||
        !path_join(&link, folder.text, FILE_NAME, error) ||
        !path_follow(&target, link.text, error)) {
        return false;
    }
    Bytes bytes = {0};
    FILE *out = open_memstream(&bytes.data, &bytes.size);
    if (out == NULL) {
        return pl_no_memory(error);
    }
    settings_write(settings, out);
    const bool whole = fclose(out) == 0 || pl_no_memory(error);
    const int fd = whole ? file_write(target.text, &bytes, FILE_REPLACE, error) : -1;
    free(bytes.data);
    return fd >= 0 && close(fd) == 0;
}

const char *settings_name(const Settings *settings, int index) {
    static const char *const numbered[PARLOR_MAX_SEATS] = {
        "Player 1", "Player 2", "Player 3", "Player 4",
        "Player 5", "Player 6", "Player 7", "Player 8",
    };
    return settings->names[index][0] != '\0' ? settings->names[index] : numbered[index];
}

void settings_note_names(Settings *settings, const Table *table) {
    int humans = 0;
    for (int i = 0; i < table->rules.players; i++) {
        if (pl_entrant_is_human(&table->entrants[i])) {
            memcpy(settings->names[humans++], table->entrants[i].name, NAME_SIZE);
        }
    }
}
