/* What the libFuzzer targets share. Each checks more than not crashing: what is accepted must
 * survive being written and read again, and what is refused must get a printable reason. */
#ifndef TESTS_FUZZ_FUZZ_H
#define TESTS_FUZZ_FUZZ_H

#include "base/text.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

#define expect(condition)                                                   \
    do {                                                                    \
        if (!(condition)) {                                                 \
            fprintf(stderr, "%s:%d: %s\n", __FILE__, __LINE__, #condition); \
            abort();                                                        \
        }                                                                   \
    } while (0)

static inline void expect_reason(const ParlorError *error) {
    expect(error->message[0] != '\0' && pl_text_printable(error->message));
}

/* `rewrite` reads a file and returns it written again, or NULL if it is refused. */
static inline void expect_stable(char *(*rewrite)(const char *bytes, size_t size),
                                 const uint8_t *data, size_t size) {
    char *once = rewrite((const char *)data, size);
    if (once != NULL) {
        char *twice = rewrite(once, strlen(once));
        expect(twice != NULL && strcmp(once, twice) == 0);
        free(twice);
    }
    free(once);
}

/* The input as a string in a block of its exact size, so that reading past it is caught. */
static inline char *text_of(const uint8_t *data, size_t size) {
    char *text = strndup((const char *)data, size);
    expect(text != NULL);
    return text;
}

#endif
