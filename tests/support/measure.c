#include "support/measure.h"

#include "base/support.h"
#include "support/check.h"

#include <stdio.h>

enum { QUIET_MS = 5 };

static int ascending(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

double percentile(double samples[], int count, double fraction) {
    qsort(samples, (size_t)count, sizeof *samples, ascending);
    return samples[(int)(fraction * (count - 1))];
}

double time_first_screen(const char *program, const char *text) {
    /* The shell waits at a gate, so that its own start is not timed. */
    char command[256];
    snprintf(command, sizeof command, "echo ready; read -r gate; exec %s", program);
    Pty *pty = pty_shell(80, 24, command);
    pty_wait(pty, "ready");
    const double start = pl_now();
    pty_send(pty, "\n");
    while (strstr(pty->raw, text) == NULL) {
        require(pty_read(pty, 5000) > 0, "%s never showed '%s'", program, text);
    }
    const double seconds = pl_now() - start;
    pty_free(pty);
    return seconds;
}

Response time_key(Pty *pty, const char *keys) {
    const double start = pl_now();
    pty_send(pty, keys);
    Response response = {0};
    for (size_t got = pty_read(pty, 1000); got > 0; got = pty_read(pty, QUIET_MS)) {
        response.seconds = pl_now() - start;
        response.bytes += (double)got;
    }
    require(response.bytes > 0, "the key changed nothing on:\n%s", pty_text(pty));
    return response;
}
