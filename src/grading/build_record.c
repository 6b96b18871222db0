#include "grading/build_record.h"

#include "base/text.h"
#include "store/file.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* The file is the fingerprint and the exit status on one line, and then the output. */
#define RECORD_NAME "built"
enum { FIRST_LINE_SIZE = 32 };

bool build_record_read(const char *folder, uint64_t fingerprint, Job *job) {
    Path path;
    FILE *file = path_join(&path, folder, RECORD_NAME, NULL) ? fopen(path.text, "re") : NULL;
    if (file == NULL) {
        return false;
    }
    char line[FIRST_LINE_SIZE];
    char *status = NULL;
    const bool matches =
        fgets(line, sizeof line, file) != NULL && strtoull(line, &status, 16) == fingerprint;
    if (matches) {
        *job = (Job){.end.number = (int)strtol(status, NULL, 10)};
        job->length = fread(job->output, 1, sizeof job->output - 1, file);
    }
    fclose(file);
    return matches;
}

bool build_record_write(const char *folder, uint64_t fingerprint, const Job *job,
                        ParlorError *error) {
    char text[FIRST_LINE_SIZE + JOB_OUTPUT_SIZE];
    snprintf(text, sizeof text, "%016" PRIx64 " %d\n%s", fingerprint, job->end.number, job->output);
    Path path;
    const int fd = path_join(&path, folder, RECORD_NAME, error)
                       ? file_write(path.text, &(Bytes){text, strlen(text)}, FILE_REPLACE, error)
                       : -1;
    if (fd >= 0) {
        close(fd);
    }
    return fd >= 0;
}

char *build_log_text(const Job *job) {
    char *log = malloc(strlen(job->output) + 1);
    if (log == NULL) {
        return NULL;
    }
    char *end = log;
    for (const char *at = job->output; *at != '\0';) {
        const char *start = at;
        const uint32_t character = pl_utf8_next(&at);
        if (character == '\n' || (character != UTF8_INVALID && pl_char_printable(character))) {
            memcpy(end, start, (size_t)(at - start));
            end += at - start;
        } else if (character != '\r') {
            *end++ = character == '\t' ? ' ' : '?';
        }
    }
    *end = '\0';
    return log;
}

static const char *most_telling_line(const char *log) {
    static const char *const signs[] = {"The sandbox", "undefined reference", "multiple definition",
                                        "error", "Error"};
    for (int i = 0; i < PL_COUNT(signs); i++) {
        const char *at = strstr(log, signs[i]);
        if (at != NULL) {
            while (at > log && at[-1] != '\n') {
                at--;
            }
            return at;
        }
    }
    return pl_skip_spaces(log);
}

void build_explain(const Job *job, const char *log, double seconds, ParlorError *reason) {
    enum { MOST_BYTES = 300 };
    const char *line = most_telling_line(log);
    const size_t length = strcspn(line, "\n");
    if (job->timed_out) {
        parlor_fail(reason, "It does not build: it was stopped after %g s.", seconds);
    } else if (length > 0) {
        parlor_fail(reason, "It does not build: %.*s",
                    length < MOST_BYTES ? (int)length : MOST_BYTES, line);
    } else {
        parlor_fail(reason, "It does not build (%s %d).",
                    job->end.by_signal ? "signal" : "exit status", job->end.number);
    }
}
