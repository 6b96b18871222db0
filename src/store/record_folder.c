#include "store/record_folder.h"

#include "base/support.h"
#include "store/series_files.h"

#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#ifdef __APPLE__
#define st_mtim st_mtimespec
#endif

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

static int latest_first(const void *a, const void *b) {
    const RecordFile *first = a;
    const RecordFile *second = b;
    if (first->changed.tv_sec != second->changed.tv_sec) {
        return first->changed.tv_sec > second->changed.tv_sec ? -1 : 1;
    }
    if (first->changed.tv_nsec != second->changed.tv_nsec) {
        return first->changed.tv_nsec > second->changed.tv_nsec ? -1 : 1;
    }
    return strcmp(second->name, first->name);
}

static bool add_entry(RecordFolder *folder, const char *name, struct timespec changed) {
    RecordFile *entries =
        pl_grow(folder->entries, &folder->capacity, folder->count + 1, sizeof *entries);
    if (entries == NULL) {
        return false;
    }
    folder->entries = entries;
    entries[folder->count] = (RecordFile){strdup(name), changed};
    return entries[folder->count++].name != NULL;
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
    *latest = (UnfinishedGame){0};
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
