#include "store/log_file.h"

#include "base/text.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

/* One write for each line keeps those of different threads apart. */
static void write_line(void *context, long process, BotStream stream, const char *text) {
    static const char *const marks[] = {
        [BOT_STARTED] = "started:", [BOT_INPUT] = ">", [BOT_OUTPUT] = "<", [BOT_ERRORS] = "!"};
    LogFile *file = context;
    char line[2048];
    const size_t used = (size_t)snprintf(line, sizeof line, "%ld %s ", process, marks[stream]);
    pl_text_fit(line + used, sizeof line - used - 1, text, INT_MAX);
    pl_text_append(line, sizeof line, "\n");
    const ssize_t written = write(file->fd, line, strlen(line));
    if (written != (ssize_t)strlen(line)) {
        file->failure = written < 0 ? errno : ENOSPC;
    }
}

bool log_file_open(LogFile *file, const char *path, ParlorError *error) {
    *file = (LogFile){.log = {write_line, file}, .path = path};
    /* Opened again by name, a redirected standard error would get a second position to write at. */
    file->fd = strcmp(path, "/dev/stderr") == 0
                   ? fcntl(STDERR_FILENO, F_DUPFD_CLOEXEC, 0)
                   : open(path, O_WRONLY | O_CREAT | O_APPEND | O_NOCTTY | O_CLOEXEC, 0666);
    return file->fd >= 0 || parlor_fail(error, "Cannot open the log %s: %s. Choose another file.",
                                        path, strerror(errno));
}

bool log_file_close(LogFile *file, ParlorError *error) {
    close(file->fd);
    return file->failure == 0 || parlor_fail(error, "Some lines are missing from the log %s: %s.",
                                             file->path, strerror(file->failure));
}
