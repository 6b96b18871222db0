/* Loading and saving the settings, in a file that other copies of the program also change. */
#include "store/settings.h"

#include "store/file.h"

#include <parlor/internal/support.h>

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

#define FILE_NAME "settings"

enum { SIZE_LIMIT = 256 << 10 };

static void note_as_known(Settings *settings) {
    for (int i = 0; i < setting_choice_count; i++) {
        settings->known.choices[i] = *settings_choice(settings, &setting_choices[i]);
    }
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

/* Returns the locked file, or -1. It is open for writing, without which NFS gives no such lock. */
static int lock_file(const char *path, ParlorError *error) {
    enum { TRIES = 400, RETRY_MS = 5 };
    for (int i = 0; i < TRIES; i++) {
        const int fd = open(path, O_RDWR | O_CREAT | O_NONBLOCK | O_NOCTTY | O_CLOEXEC, 0666);
        if (fd < 0) {
            parlor_fail(error, "Cannot write %s: %s.", path, strerror(errno));
            return -1;
        }
        /* Where there are no locks at all, saving without one is better than never saving. */
        const bool busy = flock(fd, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK;
        /* Whoever had the lock before may have put a new file in this one's place. */
        if (!busy && file_is_at(fd, path)) {
            return fd;
        }
        close(fd);
        poll(NULL, 0, RETRY_MS);
    }
    parlor_fail(error, "Another program has locked %s. Close it, and try again.", path);
    return -1;
}

static bool replace_file(const Settings *settings, const char *path, ParlorError *error) {
    Bytes bytes = {0};
    FILE *out = open_memstream(&bytes.data, &bytes.size);
    if (out == NULL) {
        return pl_no_memory(error);
    }
    settings_write(settings, out);
    const bool written = !ferror(out);
    const bool whole = (fclose(out) == 0 && written && bytes.data != NULL) || pl_no_memory(error);
    const int fd = whole ? file_write(path, &bytes, FILE_REPLACE, error) : -1;
    free(bytes.data);
    return fd >= 0 && close(fd) == 0;
}

static bool merge_into_file(Settings *settings, int fd, const char *path, ParlorError *error) {
    Settings merged;
    if (!read_settings(&merged, fd, path, error)) {
        return false;
    }
    copy_changes(&merged, settings);
    const bool was_empty = lseek(fd, 0, SEEK_CUR) == 0;
    const bool saved = replace_file(was_empty ? settings : &merged, path, error);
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
    const int fd = lock_file(target.text, error);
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
