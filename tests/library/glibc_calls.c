/* Debian builds cmocka for glibc, whose headers rename a few standard calls. Giving those names
 * their plain meaning lets the same cmocka run under musl. */
#include <setjmp.h>
#include <stdarg.h>
#include <stdio.h>

#pragma GCC diagnostic ignored "-Wmissing-prototypes"
#pragma GCC diagnostic ignored "-Wformat-nonliteral"

int __vsnprintf_chk(char *text, size_t size, int level, size_t room, const char *format,
                    va_list values) {
    (void)level;
    (void)room;
    return vsnprintf(text, size, format, values);
}

int __snprintf_chk(char *text, size_t size, int level, size_t room, const char *format, ...) {
    (void)level;
    (void)room;
    va_list values;
    va_start(values, format);
    const int length = vsnprintf(text, size, format, values);
    va_end(values);
    return length;
}

int __fprintf_chk(FILE *file, int level, const char *format, ...) {
    (void)level;
    va_list values;
    va_start(values, format);
    const int length = vfprintf(file, format, values);
    va_end(values);
    return length;
}

int __printf_chk(int level, const char *format, ...) {
    (void)level;
    va_list values;
    va_start(values, format);
    const int length = vprintf(format, values);
    va_end(values);
    return length;
}

void __longjmp_chk(sigjmp_buf place, int value) {
    siglongjmp(place, value);
}
