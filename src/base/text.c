#include "base/text.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <wchar.h>

uint32_t pl_utf8_next(const char **text) {
    static const uint32_t smallest[] = {0, 0x80, 0x800, 0x10000};
    const unsigned char *bytes = (const unsigned char *)(*text)++;
    if (bytes[0] < 0x80) {
        return bytes[0];
    }
    if (bytes[0] < 0xc0 || bytes[0] > 0xf4) {
        return UTF8_INVALID;
    }
    const int following = bytes[0] >= 0xf0 ? 3 : bytes[0] >= 0xe0 ? 2 : 1;
    uint32_t character = bytes[0] & (0x3fU >> following);
    for (int i = 1; i <= following; i++) {
        if ((bytes[i] & 0xc0) != 0x80) {
            return UTF8_INVALID;
        }
        character = character << 6 | (bytes[i] & 0x3fU);
    }
    const bool surrogate = character >= 0xd800 && character <= 0xdfff;
    if (character < smallest[following] || character >= UTF8_INVALID || surrogate) {
        return UTF8_INVALID;
    }
    *text += following;
    return character;
}

void pl_utf8_write(uint32_t character, char text[UTF8_SIZE]) {
    static const uint32_t lead[] = {0, 0xc0, 0xe0, 0xf0};
    const int following = (character >= 0x80) + (character >= 0x800) + (character >= 0x10000);
    text[following + 1] = '\0';
    for (int i = following; i > 0; i--) {
        text[i] = (char)(0x80 | (character & 0x3f));
        character >>= 6;
    }
    text[0] = (char)(lead[following] | character);
}

bool pl_char_printable(uint32_t character) {
    const bool control = character < 0x20 || (character >= 0x7f && character < 0xa0);
    const bool breaks_or_reorders = (character >= 0x2028 && character <= 0x202e) ||
                                    (character >= 0x2066 && character <= 0x2069);
    return !control && !breaks_or_reorders && character < UTF8_INVALID;
}

int pl_char_width(uint32_t character) {
    if (character < 0x80 || !pl_char_printable(character)) {
        return 1;
    }
    const int width = wcwidth((wchar_t)character);
    return width < 0 ? 1 : width;
}

bool pl_text_printable(const char *text) {
    while (*text != '\0') {
        if (!pl_char_printable(pl_utf8_next(&text))) {
            return false;
        }
    }
    return true;
}

int pl_text_width(const char *text) {
    int width = 0;
    while (*text != '\0') {
        width += pl_char_width(pl_utf8_next(&text));
    }
    return width;
}

bool pl_text_fit(char *out, size_t size, const char *text, int columns) {
    size_t used = 0;
    out[0] = '\0';
    while (*text != '\0') {
        const uint32_t character = pl_utf8_next(&text);
        char bytes[UTF8_SIZE];
        pl_utf8_write(pl_char_printable(character) ? character : '?', bytes);
        const size_t length = strlen(bytes);
        columns -= pl_char_width(character);
        if (columns < 0 || used + length >= size) {
            return false;
        }
        memcpy(out + used, bytes, length + 1);
        used += length;
    }
    return true;
}

void pl_text_append(char *out, size_t size, const char *format, ...) {
    const size_t used = strlen(out);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(out + used, size - used, format, arguments);
    va_end(arguments);
}

static int fold(char c) {
    return c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c;
}

const char *pl_text_after(const char *text, const char *prefix) {
    for (; *prefix != '\0'; text++, prefix++) {
        if (fold(*text) != fold(*prefix)) {
            return NULL;
        }
    }
    return text;
}

bool pl_text_equal(const char *a, const char *b) {
    const char *rest = pl_text_after(a, b);
    return rest != NULL && *rest == '\0';
}

bool pl_is_space(char c) {
    return c == ' ' || (c >= '\t' && c <= '\r');
}

const char *pl_skip_spaces(const char *text) {
    while (pl_is_space(*text)) {
        text++;
    }
    return text;
}

char *pl_text_trim(char *text) {
    size_t length = strlen(text);
    while (length > 0 && pl_is_space(text[length - 1])) {
        text[--length] = '\0';
    }
    return text + (pl_skip_spaces(text) - text);
}

/* Returns the end of the digits, or NULL if there are none or they exceed `max`. */
static const char *read_digits(const char *text, uint64_t max, uint64_t *number) {
    const char *end = text;
    for (*number = 0; *end >= '0' && *end <= '9'; end++) {
        const uint64_t digit = (uint64_t)(*end - '0');
        if (digit > max || *number > (max - digit) / 10) {
            return NULL;
        }
        *number = *number * 10 + digit;
    }
    return end == text ? NULL : end;
}

bool pl_parse_u64(const char *text, uint64_t max, uint64_t *number) {
    uint64_t value = 0;
    const char *end = read_digits(text, max, &value);
    if (end == NULL || *end != '\0') {
        return false;
    }
    *number = value;
    return true;
}

bool pl_parse_int(const char *text, int min, int max, int *number) {
    uint64_t value = 0;
    if (!pl_parse_u64(text, (uint64_t)max, &value) || (int)value < min) {
        return false;
    }
    *number = (int)value;
    return true;
}

static int parse_spaced_ints(const char *text, int max, int numbers[], int capacity) {
    int count = 0;
    while (*(text = pl_skip_spaces(text)) != '\0') {
        uint64_t value = 0;
        text = read_digits(text, (uint64_t)max, &value);
        if (text == NULL || count == capacity) {
            return -1;
        }
        numbers[count++] = (int)value;
    }
    return count;
}

static bool is_digit(char letter) {
    return letter >= '0' && letter <= '9';
}

/* Whether the character at `sign`, which comes after a number, parts that from the next. */
static bool parts_numbers(const char *sign) {
    if (*sign == '-') {
        return is_digit(sign[-1]) && is_digit(sign[1]);
    }
    const bool in_thousand =
        sign[0] == ',' && sign[1] == '0' && strspn(sign + 1, "0123456789") == 3;
    return strchr(",;:/|", *sign) != NULL && !in_thousand && is_digit(*pl_skip_spaces(sign + 1));
}

int pl_parse_ints(const char *text, int max, int numbers[], int capacity) {
    const int count = parse_spaced_ints(text, max, numbers, capacity);
    char copy[256];
    if (count >= 0 || strlen(text) >= sizeof copy) {
        return count;
    }
    char *list = pl_text_trim(memcpy(copy, text, strlen(text) + 1));
    char *last = list + strlen(list) - 1;
    if ((*list == '(' && *last == ')') || (*list == '[' && *last == ']')) {
        *last = '\0';
        list = pl_text_trim(list + 1);
    }
    if (!is_digit(*list)) {
        return -1;
    }
    for (char *at = list + 1; *at != '\0'; at++) {
        if (parts_numbers(at)) {
            *at = ' ';
        }
    }
    return parse_spaced_ints(list, max, numbers, capacity);
}

Excerpt pl_excerpt(const char *text) {
    enum { COLUMNS = 40 };
    Excerpt excerpt = {""};
    if (!pl_text_fit(excerpt.text, sizeof excerpt.text - sizeof "...", text, COLUMNS)) {
        pl_text_append(excerpt.text, sizeof excerpt.text, "...");
    }
    return excerpt;
}
