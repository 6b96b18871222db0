#include "store/shared_file.h"

#include "base/support.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <stdlib.h>
#include <sys/file.h>
#include <unistd.h>

int shared_file_lock(const char *path, ParlorError *error) {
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

bool shared_file_replace(const char *path, void (*write)(const void *context, FILE *out),
                         const void *context, bool flush, ParlorError *error) {
    Bytes bytes = {0};
    FILE *out = open_memstream(&bytes.data, &bytes.size);
    if (out == NULL) {
        return pl_no_memory(error);
    }
    write(context, out);
    const bool written = !ferror(out);
    const bool whole = (fclose(out) == 0 && written && bytes.data != NULL) || pl_no_memory(error);
    const int fd = whole ? file_write(path, &bytes, FILE_REPLACE, error) : -1;
    free(bytes.data);
    if (fd >= 0 && flush) {
        file_flush(fd, path);
    }
    return fd >= 0 && close(fd) == 0;
}

bool shared_file_read(const char *path, size_t limit, Bytes *bytes, ParlorError *error) {
    *bytes = (Bytes){0};
    if (access(path, F_OK) != 0) {
        return true;
    }
    const int fd = file_open(path, error);
    if (fd < 0) {
        return false;
    }
    const bool read = file_read(fd, path, limit, bytes, error);
    close(fd);
    return read;
}

static bool find_among_records(Path *path, const char *name, bool make_folder, ParlorError *error) {
    Path folder;
    Path link;
    return path_of_records(&folder, error) && (!make_folder || folder_make(folder.text, error)) &&
           path_join(&link, folder.text, name, error) && path_follow(path, link.text, error);
}

bool shared_file_open(SharedFile *file, const char *name, size_t limit, ParlorError *error) {
    *file = (SharedFile){.lock = -1};
    /* With no folder of records, nothing has been stored. */
    return !find_among_records(&file->path, name, false, NULL) ||
           shared_file_read(file->path.text, limit, &file->bytes, error);
}

bool shared_file_open_locked(SharedFile *file, const char *name, size_t limit, ParlorError *error) {
    *file = (SharedFile){.lock = -1};
    if (find_among_records(&file->path, name, true, error)) {
        file->lock = shared_file_lock(file->path.text, error);
    }
    return file->lock >= 0 && file_read(file->lock, file->path.text, limit, &file->bytes, error);
}

void shared_file_close(SharedFile *file) {
    free(file->bytes.data);
    if (file->lock >= 0) {
        close(file->lock);
    }
    *file = (SharedFile){.lock = -1};
}
