#include "room/notice.h"

#include "base/text.h"

#include <limits.h>
#include <stdarg.h>
#include <stdio.h>

void notice_set(Notice *notice, const char *format, ...) {
    char raw[2 * sizeof notice->text];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(raw, sizeof raw, format, arguments);
    va_end(arguments);
    pl_text_fit(notice->text, sizeof notice->text, raw, INT_MAX);
}

void notice_clear(Notice *notice) {
    notice->text[0] = '\0';
}

bool notice_is_set(const Notice *notice) {
    return notice->text[0] != '\0';
}
