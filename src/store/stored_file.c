#include "store/stored_file.h"

#include "base/support.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

static bool read_lines(const StoredFile *file, void *contents, LineReader *reader,
                       ParlorError *error) {
    if (file->format != NULL && !pl_reader_header(reader, file->format, file->version, error)) {
        return false;
    }
    while (pl_reader_next(reader, error)) {
        if (reader->count == 0) {
            return file->finish_reading == NULL || file->finish_reading(contents, error);
        }
        if (!file->read_line(contents, reader, error)) {
            return false;
        }
    }
    return false;
}

bool stored_file_parse(const StoredFile *file, void *contents, Comments *comments,
                       const char *source, const char *bytes, size_t size, ParlorError *error) {
    memset(contents, 0, file->contents_size);
    file->reset(contents);
    if (size == 0) {
        return true; /* it is missing, or was created only to be locked */
    }
    LineReader *reader = pl_reader_new(source, bytes, size, comments, error);
    if (reader == NULL) {
        return false;
    }
    reader->verbatim = file->format == NULL;
    const bool read = read_lines(file, contents, reader, error);
    if (!read) {
        pl_reader_locate_error(reader, error);
        file->reset(contents);
    }
    free(reader);
    return read;
}

void stored_file_print(const StoredFile *file, const void *contents, const Comments *comments,
                       FILE *out) {
    if (file->format != NULL) {
        fprintf(out, "%s %d\n", file->format, file->version);
    }
    if (comments != NULL) {
        pl_comments_write(comments, 0, SIZE_MAX, out);
    }
    file->write(contents, out);
}

static bool find_path(const StoredFile *file, Path *path, bool make_folder, ParlorError *error) {
    Path folder = {""};
    if (file->find_folder != NULL &&
        (!file->find_folder(&folder, error) || (make_folder && !folder_make(folder.text, error)))) {
        return false;
    }
    return path_join(path, folder.text, file->name, error);
}

bool stored_file_read(const StoredFile *file, void *contents, ParlorError *error) {
    Path path = {""};
    Bytes bytes = {0};
    /* With no home for its folder, nothing has been stored. */
    const bool loaded = !find_path(file, &path, false, NULL) || access(path.text, F_OK) != 0 ||
                        file_load(path.text, file->size_limit, &bytes, error);
    /* A failure leaves no bytes, which parse as a missing file. */
    const bool parsed =
        stored_file_parse(file, contents, NULL, path.text, bytes.data, bytes.size, error);
    free(bytes.data);
    return loaded && parsed;
}

/* Waits briefly for the lock of `path`, which is created empty if need be. Returns a descriptor
 * to read it by and then close, or -1. */
static int await_lock(const char *path, ParlorError *error) {
    enum { TRIES = 400, RETRY_MS = 5 };
    for (int i = 0; i < TRIES; i++) {
        /* NFS gives this lock only to a descriptor that is open for writing. */
        const int fd = open(path, O_RDWR | O_CREAT | O_NONBLOCK | O_NOCTTY | O_CLOEXEC, 0666);
        if (fd < 0) {
            file_fail(error, "write", path);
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

/* A file between its reading and its replacement. */
typedef struct Revision {
    const StoredFile *file;
    void *contents;
    Comments comments;
} Revision;

static void write_revision(const void *context, FILE *out) {
    const Revision *revision = context;
    stored_file_print(revision->file, revision->contents, &revision->comments, out);
}

static bool change_locked(const StoredFile *file, int fd, const char *path, StoredChange *change,
                          const void *context, ParlorError *error) {
    Revision revision = {.file = file, .contents = pl_allocate(file->contents_size, error)};
    if (revision.contents == NULL) {
        return false;
    }
    Bytes bytes;
    const bool changed = file_read(fd, path, file->size_limit, &bytes, error) &&
                         stored_file_parse(file, revision.contents, &revision.comments, path,
                                           bytes.data, bytes.size, error) &&
                         change(revision.contents, context, error) &&
                         file_replace(path, write_revision, &revision, file->flush, error);
    free(bytes.data);
    pl_comments_clear(&revision.comments);
    file->reset(revision.contents);
    free(revision.contents);
    return changed;
}

bool stored_file_change(const StoredFile *file, StoredChange *change, const void *context,
                        ParlorError *error) {
    Path link;
    Path target;
    if (!find_path(file, &link, true, error) || !path_follow(&target, link.text, error)) {
        return false;
    }
    const int fd = await_lock(target.text, error);
    if (fd < 0) {
        return false;
    }
    const bool changed = change_locked(file, fd, target.text, change, context, error);
    close(fd);
    return changed;
}
