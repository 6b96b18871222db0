#include "report/json.h"

#include <parlor/internal/text.h>

#include <inttypes.h>
#include <stdio.h>

static void begin_value(Json *json, const char *key) {
    if (json->needs_comma) {
        putchar(',');
    }
    if (key != NULL) {
        printf("\"%s\":", key);
    }
    json->needs_comma = true;
}

static void open_nested(Json *json, const char *key, char opener, char closer) {
    begin_value(json, key);
    putchar(opener);
    json->closers[json->depth++] = closer;
    json->needs_comma = false;
}

Json json_begin(void) {
    Json json = {0};
    json_object(&json, NULL);
    return json;
}

void json_object(Json *json, const char *key) {
    open_nested(json, key, '{', '}');
}

void json_array(Json *json, const char *key) {
    open_nested(json, key, '[', ']');
}

void json_close(Json *json) {
    putchar(json->closers[--json->depth]);
    json->needs_comma = true;
    if (json->depth == 0) {
        putchar('\n');
    }
}

void json_string(Json *json, const char *key, const char *text) {
    enum { REPLACEMENT_CHARACTER = 0xfffd };
    begin_value(json, key);
    if (text == NULL) {
        fputs("null", stdout);
        return;
    }
    putchar('"');
    while (*text != '\0') {
        const uint32_t character = pl_utf8_next(&text);
        if (pl_char_printable(character)) {
            char bytes[UTF8_SIZE];
            pl_utf8_write(character, bytes);
            fputs(character == '"' || character == '\\' ? "\\" : "", stdout);
            fputs(bytes, stdout);
        } else {
            printf("\\u%04" PRIx32, character == UTF8_INVALID ? REPLACEMENT_CHARACTER : character);
        }
    }
    putchar('"');
}

void json_number(Json *json, const char *key, double number) {
    begin_value(json, key);
    printf("%.15g", number == 0 ? 0 : number); /* never "-0" */
}

void json_integer(Json *json, const char *key, uint64_t number) {
    begin_value(json, key);
    printf("%" PRIu64, number);
}

void json_bool(Json *json, const char *key, bool truth) {
    begin_value(json, key);
    fputs(truth ? "true" : "false", stdout);
}
