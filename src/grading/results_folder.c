/* The folder that a contest writes to, and where it keeps its seed for the next run. One contest
 * at a time may have it open. */
#include "base/support.h"
#include "base/text.h"
#include "grading/results.h"
#include "store/stored_file.h"

#include <dirent.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/* This file marks the folder as a contest's, holds the seed, and carries the lock. */
#define MARK ".parlor-contest"

typedef struct Mark {
    bool has_seed;
    uint64_t seed;
} Mark;

static void reset_mark(void *mark) {
    *(Mark *)mark = (Mark){0};
}

static bool read_seed(void *contents, const LineReader *line, ParlorError *error) {
    Mark *mark = contents;
    mark->has_seed = pl_reader_is(line, "seed") && line->count == 2 &&
                     pl_parse_u64(line->words[1], UINT64_MAX, &mark->seed);
    return mark->has_seed || parlor_fail(error, "This is no seed.");
}

static void write_seed(const void *mark, FILE *out) {
    fprintf(out, "seed %" PRIu64 "\n", ((const Mark *)mark)->seed);
}

static const StoredFile mark_file = {.format = "parlor-contest",
                                     .version = 1,
                                     .size_limit = 4096,
                                     .contents_size = sizeof(Mark),
                                     .reset = reset_mark,
                                     .read_line = read_seed,
                                     .write = write_seed};

static void print_mark(const void *mark, FILE *out) {
    stored_file_print(&mark_file, mark, NULL, out);
}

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

/* Whether `path` is `outer` or under it. It compares inodes, as a folder may have several names. */
static bool is_within(const Path *path, const Path *outer) {
    Path inner = *path;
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
    if (is_within(&results, &input)) {
        return parlor_fail(error,
                           "The results folder '%s' would be among %s, where Parlor never writes. "
                           "Name one outside '%s' with --out.",
                           pl_excerpt(path).text, role, pl_excerpt(other).text);
    }
    return !is_within(&input, &results) ||
           parlor_fail(error, "The results folder '%s' holds %s. Name another with --out.",
                       pl_excerpt(path).text, role);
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
                strcmp(name, ".DS_Store") == 0 || file_is_temporary(name) ||
                parlor_fail(error,
                            "The folder '%s' holds files that no contest wrote, such as '%s'. Name "
                            "a new or empty one with --out.",
                            shown, pl_excerpt(name).text);
    }
    closedir(listing);
    return empty;
}

static bool fail_busy(const char *shown, ParlorError *error) {
    return parlor_fail(error,
                       "Another contest is using the folder '%s'. Wait for it to end, or name "
                       "another with --out.",
                       shown);
}

/* Writes the folder's seed to the file `mark`, and moves the folder's lock to that new file. */
static bool write_mark(ResultsFolder *folder, const char *mark, FileMode mode, ParlorError *error) {
    const int fd = file_write_locked(mark, print_mark, &(Mark){true, folder->seed}, mode, error);
    if (fd < 0) {
        return false;
    }
    file_flush(fd, mark);
    results_folder_close(folder);
    folder->lock = fd;
    folder->is_open = true;
    return true;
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
    StoredFile file = mark_file;
    file.name = mark;
    Mark kept;
    ParlorError cause = {""};
    if (!stored_file_read(&file, &kept, &cause) && cause.lacks_resources) {
        return pl_no_memory(error);
    }
    if (!kept.has_seed) {
        return parlor_fail(error,
                           "%s/" MARK " is damaged, or from a later version of Parlor. Name "
                           "another folder with --out, and give the old --seed for the same games.",
                           shown);
    }
    if (replace_seed && kept.seed != folder->seed) {
        return write_mark(folder, mark, FILE_REPLACE, error);
    }
    folder->seed = kept.seed;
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
