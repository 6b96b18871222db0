#include "fuzz.h"

#include "store/costs.h"

/* The text of the costs in `bytes`, or NULL if they are refused. */
static char *rewrite(const char *bytes, size_t size) {
    CostList list;
    ParlorError error = {""};
    char *text = NULL;
    if (costs_parse(&list, "file", bytes, size, &error)) {
        FILE *out = open_memstream(&text, &size);
        costs_write(&list, out);
        fclose(out);
    } else {
        expect_reason(&error);
    }
    costs_clear(&list);
    return text;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    expect_stable(rewrite, data, size);
    return 0;
}
