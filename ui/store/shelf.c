#include "store/shelf.h"

#include <parlor/internal/support.h>

#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#ifdef __APPLE__
#define st_mtim st_mtimespec
#endif

/* The next name that could be a record: not a draft, and not an editor's backup. */
static const char *next_name(DIR *folder) {
    for (const struct dirent *entry = readdir(folder); entry != NULL; entry = readdir(folder)) {
        if (entry->d_name[0] != '.' && entry->d_name[strlen(entry->d_name) - 1] != '~') {
            return entry->d_name;
        }
    }
    return NULL;
}

bool shelf_has_any(void) {
    Path path;
    DIR *folder = path_of_records(&path, NULL) ? opendir(path.text) : NULL;
    if (folder == NULL) {
        return false;
    }
    const bool any = next_name(folder) != NULL;
    closedir(folder);
    return any;
}

static int latest_first(const void *a, const void *b) {
    const ShelfEntry *first = a;
    const ShelfEntry *second = b;
    if (first->changed.tv_sec != second->changed.tv_sec) {
        return first->changed.tv_sec > second->changed.tv_sec ? -1 : 1;
    }
    if (first->changed.tv_nsec != second->changed.tv_nsec) {
        return first->changed.tv_nsec > second->changed.tv_nsec ? -1 : 1;
    }
    return strcmp(second->name, first->name);
}

static bool add_entry(Shelf *shelf, const char *name, struct timespec changed) {
    ShelfEntry *entries =
        pl_grow(shelf->entries, &shelf->capacity, shelf->count + 1, sizeof *entries);
    if (entries == NULL) {
        return false;
    }
    shelf->entries = entries;
    entries[shelf->count] = (ShelfEntry){strdup(name), changed};
    return entries[shelf->count++].name != NULL;
}

ParlorStatus shelf_list(Shelf *shelf, const ParlorWatch *watch, ParlorError *error) {
    *shelf = (Shelf){0};
    if (!path_of_records(&shelf->folder, NULL)) {
        return PARLOR_OK;
    }
    DIR *folder = opendir(shelf->folder.text);
    if (folder == NULL) {
        const int why = errno;
        parlor_fail(error, "Cannot list %s: %s.", shelf->folder.text, strerror(why));
        return why == ENOENT ? PARLOR_OK : PARLOR_FAILED;
    }
    ParlorStatus status = PARLOR_OK;
    for (const char *name = NULL; status == PARLOR_OK && (name = next_name(folder)) != NULL;) {
        struct stat file;
        if (!parlor_keep_going(watch, -1)) {
            status = PARLOR_CANCELLED;
        } else if (fstatat(dirfd(folder), name, &file, 0) == 0 && S_ISREG(file.st_mode) &&
                   !add_entry(shelf, name, file.st_mtim)) {
            pl_no_memory(error);
            status = PARLOR_FAILED;
        }
    }
    closedir(folder);
    if (status == PARLOR_OK && shelf->count > 0) {
        qsort(shelf->entries, shelf->count, sizeof *shelf->entries, latest_first);
    }
    return status;
}

void shelf_clear(Shelf *shelf) {
    for (size_t i = 0; i < shelf->count; i++) {
        free(shelf->entries[i].name);
    }
    free(shelf->entries);
    *shelf = (Shelf){0};
}

Path shelf_path(const Shelf *shelf, size_t index) {
    Path path;
    path_join(&path, shelf->folder.text, shelf->entries[index].name, NULL);
    return path;
}

ParlorStatus shelf_latest(Latest *latest, const ParlorWatch *watch, ParlorError *error) {
    *latest = (Latest){0};
    Shelf shelf;
    ParlorStatus status = shelf_list(&shelf, watch, error);
    for (size_t i = 0; i < shelf.count && status == PARLOR_OK && latest->record == NULL; i++) {
        latest->path = shelf_path(&shelf, i);
        Record *record =
            record_load(latest->path.text, latest->unreadable == 0 ? &latest->damage : NULL);
        latest->unreadable += record == NULL;
        if (record != NULL && !parlor_match_over(record->match)) {
            latest->record = record;
        } else {
            pl_record_free(record);
            status = parlor_keep_going(watch, -1) ? PARLOR_OK : PARLOR_CANCELLED;
        }
    }
    shelf_clear(&shelf);
    return status;
}
