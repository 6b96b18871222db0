#include "text/json.h"

#include "base/text.h"

#include <inttypes.h>

static void begin_value(Json *json, const char *key) {
    if (json->needs_comma) {
        fputc(',', json->out);
    }
    if (key != NULL) {
        fprintf(json->out, "\"%s\":", key);
    }
    json->needs_comma = true;
}

static void open_nested(Json *json, const char *key, char opener, char closer) {
    begin_value(json, key);
    fputc(opener, json->out);
    json->closers[json->depth++] = closer;
    json->needs_comma = false;
}

Json json_begin(FILE *out) {
    Json json = {.out = out};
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
    fputc(json->closers[--json->depth], json->out);
    json->needs_comma = true;
    if (json->depth == 0) {
        fputc('\n', json->out);
    }
}

void json_string(Json *json, const char *key, const char *text) {
    enum { REPLACEMENT_CHARACTER = 0xfffd };
    begin_value(json, key);
    if (text == NULL) {
        fputs("null", json->out);
        return;
    }
    fputc('"', json->out);
    while (*text != '\0') {
        const uint32_t character = pl_utf8_next(&text);
        if (pl_char_printable(character)) {
            char bytes[UTF8_SIZE];
            pl_utf8_write(character, bytes);
            fputs(character == '"' || character == '\\' ? "\\" : "", json->out);
            fputs(bytes, json->out);
        } else {
            fprintf(json->out, "\\u%04" PRIx32,
                    character == UTF8_INVALID ? REPLACEMENT_CHARACTER : character);
        }
    }
    fputc('"', json->out);
}

void json_number(Json *json, const char *key, double number) {
    begin_value(json, key);
    fprintf(json->out, "%.15g", number == 0 ? 0 : number); /* never "-0" */
}

void json_integer(Json *json, const char *key, uint64_t number) {
    begin_value(json, key);
    fprintf(json->out, "%" PRIu64, number);
}

void json_bool(Json *json, const char *key, bool truth) {
    begin_value(json, key);
    fputs(truth ? "true" : "false", json->out);
}
