#include <parlor/internal/lines.h>

#include <parlor/internal/support.h>
#include <parlor/internal/text.h>

#include <limits.h>
#include <stdlib.h>
#include <string.h>

static bool starts_with(const char *at, const char *end, const char *prefix) {
    const size_t length = strlen(prefix);
    return (size_t)(end - at) >= length && memcmp(at, prefix, length) == 0;
}

void pl_lines_open(Lines *lines, const char *source, const char *bytes, size_t size) {
    lines->source = source;
    lines->end = bytes + size;
    lines->next = starts_with(bytes, lines->end, "\xef\xbb\xbf") ? bytes + 3 : bytes;
    lines->comments = NULL;
    lines->place = 0;
    lines->number = 0;
    lines->count = 0;
}

/* Copies the next line to `text`. A line ends with LF, CRLF or CR. */
static bool copy_line(Lines *lines, ParlorError *error) {
    const char *at = lines->next;
    size_t length = 0;
    for (; at < lines->end && *at != '\n' && *at != '\r'; at++) {
        if (*at == '\0') {
            return parlor_fail(error, "This is not UTF-8 text. If it is UTF-16, save it as UTF-8.");
        }
        if (length == LINE_LIMIT) {
            return parlor_fail(error, "The line is over the limit of %d bytes.", LINE_LIMIT);
        }
        lines->text[length++] = *at;
    }
    lines->text[length] = '\0';
    lines->next = starts_with(at, lines->end, "\r\n") ? at + 2 : at + (at < lines->end);
    return true;
}

/* The bytes of the space at `at`, or 0. Mail programs turn some spaces into no-break ones. */
static int space_length(const char *at) {
    return at[0] == '\xc2' && at[1] == '\xa0' ? 2 : pl_is_space(*at);
}

static int hex_digit(char c) {
    if (c >= '0' && c <= '9') {
        return c - '0';
    }
    const int letter = c | 0x20;
    return letter >= 'a' && letter <= 'f' ? letter - 'a' + 10 : -1;
}

/* Unquotes, in place, the word that opens at `at`. Returns what follows it, or NULL. */
static char *unquote(char *at, ParlorError *error) {
    char *out = at++;
    for (; *at != '"'; at++) {
        if (*at == '\0') {
            parlor_fail(error, "A quote is never closed. If the line was wrapped, join it again.");
            return NULL;
        }
        if (*at != '\\') {
            *out++ = *at;
        } else if (at[1] == '"' || at[1] == '\\') {
            *out++ = *++at;
        } else if ((at[1] | 0x20) == 'x' && hex_digit(at[2]) >= 0 && hex_digit(at[3]) >= 0 &&
                   (at[2] != '0' || at[3] != '0')) {
            *out++ = (char)(hex_digit(at[2]) * 16 + hex_digit(at[3]));
            at += 3;
        } else {
            parlor_fail(error, "In quotes, write \\\\ for a backslash and \\\" for a quote.");
            return NULL;
        }
    }
    *out = '\0';
    return at + 1;
}

static bool keep_comment(Lines *lines, char *text, ParlorError *error) {
    Comments *comments = lines->comments;
    Comment *items =
        pl_grow(comments->items, &comments->capacity, comments->count + 1, sizeof *items);
    if (items == NULL) {
        return pl_no_memory(error);
    }
    comments->items = items;
    items[comments->count] = (Comment){lines->place, strdup(pl_text_trim(text))};
    if (items[comments->count].text == NULL) {
        return pl_no_memory(error);
    }
    comments->count++;
    return true;
}

static bool split_words(Lines *lines, ParlorError *error) {
    char *at = lines->text;
    while (*at != '\0' && *at != '#') {
        const int space = space_length(at);
        if (space > 0) {
            *at = '\0';
            at += space;
            continue;
        }
        if (lines->count == LINE_MAX_WORDS) {
            return parlor_fail(error, "The line has more than %d words.", LINE_MAX_WORDS);
        }
        lines->words[lines->count++] = at;
        if (*at == '"') {
            if ((at = unquote(at, error)) == NULL) {
                return false;
            }
        } else {
            while (*at != '\0' && *at != '#' && space_length(at) == 0) {
                at++;
            }
        }
    }
    const bool kept = *at != '#' || lines->comments == NULL || keep_comment(lines, at, error);
    *at = '\0';
    return kept;
}

bool pl_lines_next(Lines *lines, ParlorError *error) {
    lines->count = 0;
    while (lines->count == 0 && lines->next < lines->end) {
        lines->number++;
        if (!copy_line(lines, error) || !split_words(lines, error)) {
            return false;
        }
    }
    return true;
}

bool pl_lines_is(const Lines *lines, const char *keyword) {
    return lines->count > 0 && pl_text_equal(lines->words[0], keyword);
}

bool pl_lines_header(Lines *lines, const char *format, int newest, ParlorError *error) {
    int version = 0;
    if (!pl_lines_next(lines, error)) {
        return false;
    }
    if (!pl_lines_is(lines, format) || lines->count != 2 ||
        !pl_parse_int(lines->words[1], 1, INT_MAX, &version)) {
        return parlor_fail(error, "This is not a file of the right kind: it must begin '%s %d'.",
                           format, newest);
    }
    return version <= newest ||
           parlor_fail(error,
                       "A newer Parlor wrote this (version %d; this one reads up to %d). Update "
                       "Parlor to open it.",
                       version, newest);
}

bool pl_lines_blame(const Lines *lines, int number, ParlorError *error) {
    return error != NULL &&
           parlor_fail(error, "%s:%d: %s", lines->source, number > 0 ? number : 1, error->message);
}

size_t pl_comments_write(const Comments *comments, size_t first, size_t place, FILE *out) {
    for (; first < comments->count && comments->items[first].place <= place; first++) {
        fprintf(out, "%s\n", comments->items[first].text);
    }
    return first;
}

void pl_comments_clear(Comments *comments) {
    for (size_t i = 0; i < comments->count; i++) {
        free(comments->items[i].text);
    }
    free(comments->items);
    *comments = (Comments){0};
}

void pl_write_quoted(FILE *out, const char *text) {
    fputs(" \"", out);
    while (*text != '\0') {
        const char *start = text;
        const uint32_t character = pl_utf8_next(&text);
        for (; start < text; start++) {
            if (!pl_char_printable(character)) {
                fprintf(out, "\\x%02x", (unsigned char)*start);
            } else {
                fprintf(out, "%s%c", character == '"' || character == '\\' ? "\\" : "", *start);
            }
        }
    }
    fputc('"', out);
}
