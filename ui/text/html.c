#include "text/html.h"

#include "base/text.h"

#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

static void write_escaped(FILE *out, const char *text) {
    enum { REPLACEMENT_CHARACTER = 0xfffd };
    while (*text != '\0') {
        const uint32_t character = pl_utf8_next(&text);
        if (character == '<' || character == '>' || character == '&' || character == '"' ||
            character == '\'') {
            fprintf(out, "&#%d;", (int)character);
        } else if (character != '\r' || *text != '\n') {
            const bool kept =
                character == '\n' || character == '\t' || pl_char_printable(character);
            char bytes[UTF8_SIZE];
            pl_utf8_write(kept ? character : REPLACEMENT_CHARACTER, bytes);
            fputs(bytes, out);
        }
    }
}

void html(FILE *out, const char *format, ...) {
    va_list values;
    va_start(values, format);
    for (;;) {
        const size_t plain = strcspn(format, "%");
        fwrite(format, 1, plain, out);
        if (format[plain] == '\0') {
            break;
        }
        format += plain + 1;
        int digits = 6;
        if (*format == '.') {
            char *end = NULL;
            digits = (int)strtol(format + 1, &end, 10);
            format = end;
        }
        switch (*format++) {
        case 's':
            write_escaped(out, va_arg(values, const char *));
            break;
        case 'd':
            fprintf(out, "%d", va_arg(values, int));
            break;
        case 'f':
            fprintf(out, "%.*f", digits, va_arg(values, double));
            break;
        default:
            fputc('%', out);
        }
    }
    va_end(values);
}

static void write_encoded(FILE *out, const char *bytes, size_t size) {
    for (size_t i = 0; i < size; i++) {
        const unsigned char byte = (unsigned char)bytes[i];
        if ((byte >= 'a' && byte <= 'z') || (byte >= 'A' && byte <= 'Z') ||
            (byte >= '0' && byte <= '9') || byte == '-' || byte == '_' || byte == '.') {
            fputc(byte, out);
        } else {
            fprintf(out, "%%%02X", byte);
        }
    }
}

void html_address(FILE *out, const char *name) {
    write_encoded(out, name, strlen(name));
}

void html_data_address(FILE *out, const char *bytes, size_t size) {
    fputs("data:application/octet-stream,", out);
    write_encoded(out, bytes, size);
}
