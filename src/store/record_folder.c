#include "store/record_folder.h"

#include "base/support.h"
#include "base/text.h"

#include <dirent.h>
#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#ifdef __APPLE__
#define st_mtim st_mtimespec
#endif

Record *record_read(int fd, const char *path, ParlorError *error) {
    Bytes bytes;
    if (!file_read(fd, path, RECORD_LIMIT, &bytes, error)) {
        return NULL;
    }
    Record *record = pl_record_parse(path, bytes.data, bytes.size, parlor_game_find, error);
    free(bytes.data);
    return record;
}

Record *record_load(const char *path, ParlorError *error) {
    const int fd = file_open(path, error);
    if (fd < 0) {
        return NULL;
    }
    Record *record = record_read(fd, path, error);
    close(fd);
    return record;
}

bool series_file_path(Path *path, const Series *series, int number, const ParlorGame *game,
                      ParlorError *error) {
    Path folder;
    char name[256];
    snprintf(name, sizeof name, "match-%" PRIu64 "-%03d-%s.parlor", series->id, number, game->name);
    return path_of_records(&folder, error) && path_join(path, folder.text, name, error);
}

bool series_find_latest(const Record *record, Path *path) {
    const Series *series = &record->series;
    const ParlorRules *rules = &record->table.rules;
    /* From the far end, since games between may have been deleted or never saved. */
    const int own = pl_series_games(series) + 1;
    for (int number = pl_series_limit(series, rules->players); number > own; number--) {
        if (series_file_path(path, series, number, rules->game, NULL) &&
            access(path->text, F_OK) == 0) {
            return true;
        }
    }
    return false;
}

bool series_has_moved_on(const Record *record) {
    Path later;
    return record->continued || series_find_latest(record, &later);
}

bool record_is_unfinished(const Record *record) {
    return !parlor_match_over(record->match) ||
           (pl_record_in_open_series(record) && !series_has_moved_on(record));
}

/* The next name that could be a record: not a temporary file, and not an editor's backup. */
static const char *next_name(DIR *stream) {
    for (const struct dirent *entry = readdir(stream); entry != NULL; entry = readdir(stream)) {
        if (entry->d_name[0] != '.' && entry->d_name[strlen(entry->d_name) - 1] != '~') {
            return entry->d_name;
        }
    }
    return NULL;
}

bool record_folder_has_any(void) {
    Path path;
    DIR *stream = path_of_records(&path, NULL) ? opendir(path.text) : NULL;
    if (stream == NULL) {
        return false;
    }
    const bool any = next_name(stream) != NULL;
    closedir(stream);
    return any;
}

/* Positive if `a` is the later, negative if `b` is, and otherwise zero. */
static int compare_dates(struct timespec a, struct timespec b) {
    if (a.tv_sec != b.tv_sec) {
        return a.tv_sec > b.tv_sec ? 1 : -1;
    }
    return (int)(a.tv_nsec - b.tv_nsec);
}

static int latest_first(const void *a, const void *b) {
    const RecordFile *first = a;
    const RecordFile *second = b;
    const int order = compare_dates(second->changed, first->changed);
    return order != 0 ? order : strcmp(second->name, first->name);
}

static bool add_entry(RecordFolder *folder, const char *name, struct timespec changed) {
    const RecordFile file = {strdup(name), changed};
    if (file.name == NULL ||
        !PL_APPEND(folder->entries, folder->count, folder->capacity, file, NULL)) {
        free(file.name);
        return false;
    }
    return true;
}

ParlorStatus record_folder_list(RecordFolder *folder, const ParlorWatch *watch,
                                ParlorError *error) {
    *folder = (RecordFolder){0};
    if (!path_of_records(&folder->path, NULL)) {
        return PARLOR_OK;
    }
    DIR *stream = opendir(folder->path.text);
    if (stream == NULL) {
        const bool missing = errno == ENOENT;
        file_fail(error, "list", folder->path.text);
        return missing ? PARLOR_OK : PARLOR_FAILED;
    }
    ParlorStatus status = PARLOR_OK;
    for (const char *name = NULL; status == PARLOR_OK && (name = next_name(stream)) != NULL;) {
        struct stat file;
        if (!parlor_keep_going(watch, -1)) {
            status = PARLOR_CANCELLED;
        } else if (fstatat(dirfd(stream), name, &file, 0) == 0 && S_ISREG(file.st_mode) &&
                   !add_entry(folder, name, file.st_mtim)) {
            pl_no_memory(error);
            status = PARLOR_FAILED;
        }
    }
    closedir(stream);
    if (status == PARLOR_OK && folder->count > 0) {
        qsort(folder->entries, folder->count, sizeof *folder->entries, latest_first);
    }
    return status;
}

void record_folder_clear(RecordFolder *folder) {
    for (size_t i = 0; i < folder->count; i++) {
        free(folder->entries[i].name);
    }
    free(folder->entries);
    *folder = (RecordFolder){0};
}

Path record_folder_path(const RecordFolder *folder, size_t index) {
    Path path;
    path_join(&path, folder->path.text, folder->entries[index].name, NULL);
    return path;
}

ParlorStatus record_folder_find_unfinished(UnfinishedGame *latest, const ParlorWatch *watch,
                                           ParlorError *error) {
    memset(latest, 0, sizeof *latest);
    RecordFolder folder;
    ParlorStatus status = record_folder_list(&folder, watch, error);
    for (size_t i = 0; i < folder.count && status == PARLOR_OK && latest->record == NULL; i++) {
        latest->path = record_folder_path(&folder, i);
        ParlorError reason;
        Record *record = record_load(latest->path.text, &reason);
        if (record == NULL && reason.lacks_resources) {
            pl_no_resource(error, "%s", reason.message);
            status = PARLOR_FAILED;
            break;
        }
        if (record == NULL && latest->unreadable++ == 0) {
            latest->damage = reason;
        }
        if (record != NULL &&
            (record_is_unfinished(record) || (i == 0 && pl_record_has_tally(record)))) {
            latest->record = record;
        } else {
            pl_record_free(record);
            status = parlor_keep_going(watch, -1) ? PARLOR_OK : PARLOR_CANCELLED;
        }
    }
    record_folder_clear(&folder);
    return status;
}

/* By the file itself, since a folder can be named in many ways. */
static bool is_in_folder(const char *path, const char *name, const char *folder) {
    Path there;
    struct stat named;
    struct stat found;
    return path_join(&there, folder, name, NULL) && stat(path, &named) == 0 &&
           stat(there.text, &found) == 0 && named.st_dev == found.st_dev &&
           named.st_ino == found.st_ino;
}

bool recency_newest_other(const char *path, struct timespec *newest) {
    *newest = (struct timespec){0};
    Path records;
    const char *slash = strrchr(path, '/');
    const char *name = slash != NULL ? slash + 1 : path;
    if (!path_of_records(&records, NULL) || !is_in_folder(path, name, records.text)) {
        return true;
    }
    RecordFolder folder;
    const bool listed = record_folder_list(&folder, NULL, NULL) == PARLOR_OK;
    for (size_t i = 0; listed && i < folder.count; i++) {
        if (strcmp(folder.entries[i].name, name) != 0) {
            *newest = folder.entries[i].changed;
            break;
        }
    }
    record_folder_clear(&folder);
    return listed;
}

static bool is_after(int fd, struct timespec other) {
    struct stat file;
    return fstat(fd, &file) == 0 && compare_dates(file.st_mtim, other) > 0;
}

void recency_put_after(int fd, struct timespec other) {
    enum { MICROSECOND = 1000, SECOND = 1000000000 };
    const long nanoseconds = other.tv_nsec + MICROSECOND;
    /* Some file systems keep dates only to two seconds. */
    const struct timespec later[] = {
        {.tv_sec = other.tv_sec + nanoseconds / SECOND, .tv_nsec = nanoseconds % SECOND},
        {.tv_sec = other.tv_sec + 2},
    };
    for (int i = 0; i < PL_COUNT(later) && !is_after(fd, other); i++) {
        futimens(fd, (const struct timespec[]){{.tv_nsec = UTIME_OMIT}, later[i]});
    }
}
