/* What every part of line mode shares: its settings, its errors and its questions. */
#include "base/support.h"
#include "base/text.h"
#include "plain/plain.h"

#include <stdlib.h>

LineMode *plain_open(ParlorError *error) {
    LineMode *plain = pl_allocate(sizeof *plain, error);
    ParlorError reason;
    if (plain == NULL || settings_load(&plain->settings, &reason)) {
        return plain;
    }
    if (reason.lacks_resources) {
        plain_tell_error(plain, &reason);
    } else {
        console_warn(phrase("%s Using the default settings.", reason.message).text);
    }
    return plain;
}

bool plain_close(LineMode *plain, ParlorError *error) {
    const bool failed = plain->failure.message[0] != '\0';
    if (failed) {
        *error = plain->failure;
    }
    free(plain);
    return !failed;
}

bool plain_tell_error(LineMode *plain, const ParlorError *error) {
    if (error->lacks_resources) {
        plain->failure = *error;
        plain->console.quit = true;
    } else {
        puts(error->message);
    }
    return false;
}

void *plain_allocate(LineMode *plain, size_t size) {
    void *memory = pl_allocate(size, &plain->failure);
    plain->console.quit = plain->console.quit || memory == NULL;
    return memory;
}

bool plain_ask_number(LineMode *plain, const char *question, int min, int max, int offered,
                      int *number) {
    const Phrase offer = offered >= 0 ? phrase(" [%d]", offered) : phrase("%s", "");
    for (;;) {
        const char *line =
            console_ask(&plain->console, "%s (%d to %d)%s:", question, min, max, offer.text);
        if (line == NULL) {
            return false;
        }
        *number = offered;
        if ((*line == '\0' && offered >= 0) || pl_parse_int(line, min, max, number)) {
            return true;
        }
        printf("'%s' is not one of the choices. Type a number from %d to %d, or q to quit.\n",
               pl_excerpt(line).text, min, max);
    }
}
