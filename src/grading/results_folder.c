#include "grading/results_folder.h"

#include "base/text.h"

#include <dirent.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/* This file marks the folder as a contest's, holds the seed, and carries the lock. */
#define MARK ".parlor-contest"
#define MARK_HEADING "parlor-contest 1\nseed "

/* Like realpath(), but any part of the path may be missing. */
static bool resolve(Path *resolved, const char *path, ParlorError *error) {
    Path rest;
    if (!path_join(&rest, "", path, error)) {
        return false;
    }
    if (realpath(path[0] == '/' ? "/" : ".", resolved->text) == NULL) {
        return file_fail(error, "find", path);
    }
    char *place = NULL;
    for (const char *part = strtok_r(rest.text, "/", &place); part != NULL;
         part = strtok_r(NULL, "/", &place)) {
        Path longer;
        if (!path_join(&longer, resolved->text, part, error)) {
            return false;
        }
        if (realpath(longer.text, resolved->text) == NULL) {
            *resolved = longer;
            const int steps_back = strcmp(part, "..") == 0 ? 2 : strcmp(part, ".") == 0;
            for (int i = 0; i < steps_back; i++) {
                *strrchr(resolved->text, '/') = '\0';
            }
        }
    }
    return true;
}

/* Goes by the folders themselves, as one may have several names. */
static bool is_within(Path inner, const Path *outer) {
    struct stat wanted;
    if (stat(outer->text, &wanted) != 0) {
        return false;
    }
    for (char *end = inner.text + strlen(inner.text); end != NULL; end = strrchr(inner.text, '/')) {
        *end = '\0';
        struct stat found;
        if (stat(end == inner.text ? "/" : inner.text, &found) == 0 &&
            found.st_dev == wanted.st_dev && found.st_ino == wanted.st_ino) {
            return true;
        }
    }
    return false;
}

bool results_folder_check_apart(const char *path, const char *other, const char *role,
                                ParlorError *error) {
    Path results;
    Path input;
    if (!resolve(&results, path, error) || !resolve(&input, other, error)) {
        return false;
    }
    if (is_within(results, &input)) {
        return parlor_fail(error,
                           "The results folder '%s' would be among %s, where Parlor never writes. "
                           "Name one outside '%s' with --out.",
                           pl_excerpt(path).text, role, pl_excerpt(other).text);
    }
    return !is_within(input, &results) ||
           parlor_fail(error, "The results folder '%s' holds %s. Name another with --out.",
                       pl_excerpt(path).text, role);
}

static bool is_unfinished_write(const char *name) {
    const char *end = strrchr(name, '.');
    return pl_text_after(name, ".parlor-") != NULL && strcmp(end, ".tmp") == 0;
}

static bool check_empty(const ResultsFolder *folder, const char *shown, ParlorError *error) {
    DIR *listing = opendir(folder->path.text);
    if (listing == NULL) {
        return file_fail(error, "open the results folder", shown);
    }
    bool empty = true;
    for (const struct dirent *entry; empty && (entry = readdir(listing)) != NULL;) {
        const char *name = entry->d_name;
        empty = strcmp(name, ".") == 0 || strcmp(name, "..") == 0 || strcmp(name, MARK) == 0 ||
                strcmp(name, ".DS_Store") == 0 || is_unfinished_write(name) ||
                parlor_fail(error,
                            "The folder '%s' holds files that no contest wrote, such as '%s'. Name "
                            "a new or empty one with --out.",
                            shown, pl_excerpt(name).text);
    }
    closedir(listing);
    return empty;
}

/* A run that is killed while it writes a file leaves part of it behind. */
static void remove_unfinished_writes(const ResultsFolder *folder) {
    DIR *listing = opendir(folder->path.text);
    if (listing == NULL) {
        return;
    }
    for (const struct dirent *entry; (entry = readdir(listing)) != NULL;) {
        if (is_unfinished_write(entry->d_name)) {
            unlinkat(dirfd(listing), entry->d_name, 0);
        }
    }
    closedir(listing);
}

static bool fail_busy(const char *shown, ParlorError *error) {
    return parlor_fail(error,
                       "Another contest is using the folder '%s'. Wait for it to end, or name "
                       "another with --out.",
                       shown);
}

/* Moves the lock to the new file. */
static bool write_mark(ResultsFolder *folder, const char *mark, FileMode mode, ParlorError *error) {
    char text[64];
    const int size = snprintf(text, sizeof text, MARK_HEADING "%" PRIu64 "\n", folder->seed);
    const int fd = file_write(mark, &(Bytes){text, (size_t)size}, mode, error);
    if (fd < 0) {
        return false;
    }
    file_flush(fd, mark);
    results_folder_close(folder);
    folder->lock = fd;
    folder->is_open = true;
    return true;
}

static bool read_seed(int fd, uint64_t *seed) {
    char text[64] = "";
    const char *digits = pread(fd, text, sizeof text - 1, 0) > 0
                             ? pl_text_after(pl_text_trim(text), MARK_HEADING)
                             : NULL;
    return digits != NULL && pl_parse_u64(digits, UINT64_MAX, seed);
}

static bool take_over(ResultsFolder *folder, const char *mark, const char *shown, bool replace_seed,
                      ParlorError *error) {
    if (access(mark, W_OK) != 0) {
        return file_fail(error, "write to", shown);
    }
    folder->lock = file_open_to_lock(mark, error);
    folder->is_open = folder->lock >= 0;
    if (!folder->is_open) {
        return false;
    }
    if (!file_lock(folder->lock) || !file_is_at(folder->lock, mark)) {
        return fail_busy(shown, error);
    }
    uint64_t kept = 0;
    if (!read_seed(folder->lock, &kept)) {
        return parlor_fail(error,
                           "%s/" MARK " is damaged, or from a later version of Parlor. Name "
                           "another folder with --out, and give the old --seed for the same games.",
                           shown);
    }
    remove_unfinished_writes(folder);
    if (replace_seed && kept != folder->seed) {
        return write_mark(folder, mark, FILE_REPLACE, error);
    }
    folder->seed = kept;
    return true;
}

bool results_folder_open(ResultsFolder *folder, const char *path, uint64_t seed, bool replace_seed,
                         ParlorError *error) {
    *folder = (ResultsFolder){.seed = seed};
    const Excerpt shown = pl_excerpt(path);
    Path mark;
    if (!resolve(&folder->path, path, error) || !folder_make(folder->path.text, error) ||
        !path_join(&mark, folder->path.text, MARK, error)) {
        return false;
    }
    if (access(mark.text, F_OK) != 0) {
        if (check_empty(folder, shown.text, error) &&
            write_mark(folder, mark.text, FILE_CREATE, error)) {
            return true;
        }
        return access(mark.text, F_OK) == 0 && fail_busy(shown.text, error);
    }
    if (!take_over(folder, mark.text, shown.text, replace_seed, error)) {
        results_folder_close(folder);
        return false;
    }
    return true;
}

void results_folder_close(ResultsFolder *folder) {
    if (folder->is_open) {
        close(folder->lock);
        folder->is_open = false;
    }
}
