#include "fuzz.h"

#include "store/settings.h"

/* The text of the settings in `bytes`, or NULL if they are refused. */
static char *rewrite(const char *bytes, size_t size) {
    Settings settings;
    ParlorError error = {""};
    char *text = NULL;
    if (settings_parse(&settings, "file", bytes, size, &error)) {
        expect(pl_name_check(settings_name(&settings, 0), NULL));
        FILE *out = open_memstream(&text, &size);
        settings_write(&settings, out);
        fclose(out);
    } else {
        expect_reason(&error);
    }
    settings_clear(&settings);
    return text;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    expect_stable(rewrite, data, size);
    return 0;
}
