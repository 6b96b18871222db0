#include "store/recency.h"

#include "base/text.h"
#include "store/record_folder.h"

#include <string.h>
#include <sys/stat.h>

#ifdef __APPLE__
#define st_mtim st_mtimespec
#endif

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
    return fstat(fd, &file) == 0 &&
           (file.st_mtim.tv_sec != other.tv_sec ? file.st_mtim.tv_sec > other.tv_sec
                                                : file.st_mtim.tv_nsec > other.tv_nsec);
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
