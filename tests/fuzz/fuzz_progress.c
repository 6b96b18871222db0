#include "fuzz.h"

#include "store/progress.h"

/* The text of the progress in `bytes`, or NULL if it is refused. */
static char *rewrite(const char *bytes, size_t size) {
    Household household;
    ParlorError error = {""};
    char *text = NULL;
    if (household_parse(&household, "file", bytes, size, &error)) {
        FILE *out = open_memstream(&text, &size);
        household_write(&household, out);
        fclose(out);
    } else {
        expect_reason(&error);
    }
    household_clear(&household);
    return text;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    expect_stable(rewrite, data, size);
    return 0;
}
