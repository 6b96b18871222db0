/* Writes one JSON object on one line. Inside an array, `key` is NULL. */
#ifndef UI_TEXT_JSON_H
#define UI_TEXT_JSON_H

#include <parlor/base.h>

#include <stdio.h>

enum { JSON_MAX_DEPTH = 8 };

typedef struct Json {
    FILE *out;
    int depth;
    char closers[JSON_MAX_DEPTH];
    bool needs_comma;
} Json;

/* Opens the outer object. */
Json json_begin(FILE *out);
void json_object(Json *json, const char *key);
void json_array(Json *json, const char *key);
/* Closes the innermost object or array; the outer object ends the line too. */
void json_close(Json *json);

/* NULL is written as null. */
void json_string(Json *json, const char *key, const char *text);
void json_number(Json *json, const char *key, double number);
void json_integer(Json *json, const char *key, uint64_t number);
void json_bool(Json *json, const char *key, bool truth);

#endif
