#include "text/embedded.h"

#include "base/text.h"

#include <string.h>

typedef struct EmbeddedFile {
    /* cppcheck-suppress unusedStructMember ; it cannot see the generated list */
    const char *path;
    /* cppcheck-suppress unusedStructMember */
    const unsigned char *text;
} EmbeddedFile;

#include "embedded_files.inc"

const char *embedded_text(const char *path) {
    for (int i = 0; i < PL_COUNT(embedded_files); i++) {
        if (strcmp(embedded_files[i].path, path) == 0) {
            return (const char *)embedded_files[i].text;
        }
    }
    return NULL;
}
