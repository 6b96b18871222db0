#include "grading/source_code.h"

#include <stdio.h>
#include <string.h>

static bool is_in_word(char c) {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9') || c == '_' ||
           c == '$' || c == '.' || (unsigned char)c >= 0x80;
}

static const char *past(const char *at, const char *end) {
    const char *found = strstr(at, end);
    return found != NULL ? found + strlen(end) : at + strlen(at);
}

/* A quote that is never closed ends with its line. */
static const char *past_literal(const char *at) {
    const char quote = *at++;
    while (*at != '\0' && *at != quote && *at != '\n') {
        at += at[0] == '\\' && at[1] != '\0' ? 2 : 1;
    }
    return *at == quote ? at + 1 : at;
}

static const char *past_comments_and_literals(const char *at) {
    for (;;) {
        at = pl_skip_spaces(at);
        if (strncmp(at, "//", 2) == 0) {
            at = past(at, "\n");
        } else if (strncmp(at, "/*", 2) == 0) {
            at = past(at + 2, "*/");
        } else if (strncmp(at, "\"\"\"", 3) == 0) {
            at = past(at + 3, "\"\"\"");
        } else if (*at == '"' || *at == '\'') {
            at = past_literal(at);
        } else {
            return at;
        }
    }
}

/* Start with `at` set, and the rest zero. */
typedef struct CodeReader {
    const char *at;
    FileName token; /* a word with any dots in it, or one other character */
    FileName previous;
} CodeReader;

static bool next_token(CodeReader *reader) {
    const char *start = past_comments_and_literals(reader->at);
    const char *end = start;
    while (is_in_word(*end)) {
        end++;
    }
    reader->at = end == start && *end != '\0' ? end + 1 : end;
    reader->previous = reader->token;
    snprintf(reader->token.text, NAME_SIZE, "%.*s", (int)(reader->at - start), start);
    return reader->at > start;
}

static bool is(const FileName *token, const char *text) {
    return strcmp(token->text, text) == 0;
}

static bool is_at_main(const CodeReader *reader) {
    return is(&reader->previous, "main") && is(&reader->token, "(");
}

bool code_has_main(const char *code) {
    for (CodeReader reader = {.at = code}; next_token(&reader);) {
        if (is_at_main(&reader)) {
            return true;
        }
    }
    return false;
}

JavaNames code_java_names(const char *code) {
    JavaNames names = {0};
    FileName type = {""};
    bool is_public = false;
    int depth = 0;
    for (CodeReader reader = {.at = code}; next_token(&reader);) {
        depth += is(&reader.token, "{") - is(&reader.token, "}");
        if (is_at_main(&reader)) {
            names.main_type = type;
        } else if (depth > 0) {
            continue;
        } else if (is(&reader.token, "public")) {
            is_public = true;
        } else if (is(&reader.previous, "package")) {
            names.package = reader.token;
        } else if (!is(&reader.previous, type.text) &&
                   word_is_in(reader.previous.text, "class interface enum record")) {
            type = reader.token;
            if (is_public) {
                names.public_type = type;
            }
            is_public = false;
        }
    }
    return names;
}
