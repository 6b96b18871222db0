#include "base/text.h"

#include <parlor/base.h>

#include <limits.h>
#include <stdarg.h>
#include <stdio.h>

bool parlor_fail(ParlorError *error, const char *format, ...) {
    if (error != NULL) {
        /* Messages quote users' text. Cleaning it here covers every one of them, and lets a new
         * message quote the one it replaces. */
        char raw[2 * sizeof error->message];
        va_list arguments;
        va_start(arguments, format);
        vsnprintf(raw, sizeof raw, format, arguments);
        va_end(arguments);
        pl_text_fit(error->message, sizeof error->message, raw, INT_MAX);
        error->lacks_resources = false;
    }
    return false;
}

bool parlor_keep_going(const ParlorWatch *watch, double progress) {
    return watch == NULL || watch->keep_going == NULL ||
           watch->keep_going(watch->context, progress);
}
