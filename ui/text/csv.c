#include "text/csv.h"

#include "base/text.h"

#include <string.h>

/* Spreadsheets run a cell that starts like a formula, quoted or not, unless an apostrophe leads. */
void csv_text(FILE *out, const char *text) {
    fputs(strchr("=+-@", *pl_skip_spaces(text)) != NULL ? "\"'" : "\"", out);
    for (; *text != '\0'; text++) {
        if (*text == '"') {
            fputc('"', out);
        }
        fputc(*text, out);
    }
    fputc('"', out);
}
