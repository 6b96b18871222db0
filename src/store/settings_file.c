/* Loading and saving the settings, in a file that other copies of the program also change. */
#include "store/settings.h"

#include "store/shared_file.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define FILE_NAME "settings"

enum { SIZE_LIMIT = 256 << 10 };

static void note_as_known(Settings *settings) {
    for (int i = 0; i < setting_choice_count; i++) {
        settings->known.choices[i] = *settings_choice(settings, &setting_choices[i]);
    }
    memcpy(settings->known.games, settings->games, sizeof settings->games);
    memcpy(settings->known.names, settings->names, sizeof settings->names);
    memcpy(settings->known.last_table, settings->last_table, sizeof settings->last_table);
    memcpy(&settings->known.custom, &settings->custom, sizeof settings->custom);
}

static void copy_if_changed(void *to, const void *ours, const void *known, size_t size) {
    if (memcmp(ours, known, size) != 0) {
        memcpy(to, ours, size);
    }
}

static void copy_changes(Settings *to, Settings *ours) {
    for (int i = 0; i < setting_choice_count; i++) {
        copy_if_changed(settings_choice(to, &setting_choices[i]),
                        settings_choice(ours, &setting_choices[i]), &ours->known.choices[i],
                        sizeof(int));
    }
    for (int i = 0; i < MAX_REMEMBERED_GAMES; i++) {
        copy_if_changed(&to->games[i].level, &ours->games[i].level, &ours->known.games[i].level,
                        sizeof(int));
        to->games[i].rules_seen = to->games[i].rules_seen || ours->games[i].rules_seen;
    }
    copy_if_changed(to->names, ours->names, ours->known.names, sizeof to->names);
    copy_if_changed(to->last_table, ours->last_table, ours->known.last_table,
                    sizeof to->last_table);
    copy_if_changed(&to->custom, &ours->custom, &ours->known.custom, sizeof to->custom);
}

static bool read_settings(Settings *settings, int fd, const char *path, ParlorError *error) {
    Bytes bytes = {0};
    const bool loaded = file_read(fd, path, SIZE_LIMIT, &bytes, error) &&
                        settings_parse(settings, path, bytes.data, bytes.size, error);
    free(bytes.data);
    return loaded;
}

bool settings_load(Settings *settings, ParlorError *error) {
    settings_reset(settings);
    Path folder;
    Path path;
    if (path_of_settings(&folder, NULL) && path_join(&path, folder.text, FILE_NAME, NULL) &&
        access(path.text, F_OK) == 0) {
        const int fd = file_open(path.text, error);
        const bool loaded = fd >= 0 && read_settings(settings, fd, path.text, error);
        settings->damaged = !loaded;
        if (fd >= 0) {
            close(fd);
        }
    }
    note_as_known(settings);
    return !settings->damaged;
}

static void write_settings(const void *settings, FILE *out) {
    settings_write(settings, out);
}

static bool merge_into_file(Settings *settings, int fd, const char *path, ParlorError *error) {
    Settings merged;
    if (!read_settings(&merged, fd, path, error)) {
        return false;
    }
    copy_changes(&merged, settings);
    const bool was_empty = lseek(fd, 0, SEEK_CUR) == 0;
    const bool saved =
        shared_file_replace(path, write_settings, was_empty ? settings : &merged, false, error);
    settings_clear(&merged);
    return saved;
}

bool settings_save(Settings *settings, ParlorError *error) {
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
    const int fd = shared_file_lock(target.text, error);
    if (fd < 0) {
        return false;
    }
    const bool saved = merge_into_file(settings, fd, target.text, error);
    close(fd);
    if (saved) {
        note_as_known(settings);
    }
    return saved;
}
