#include "game/number_list.h"

#include "base/text.h"

#include <parlor/game.h>

#include <string.h>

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

int pl_number_list_read(const char *text, int max, int numbers[], int capacity) {
    const int count = pl_parse_ints(text, max, numbers, capacity);
    char copy[PARLOR_TEXT_SIZE];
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
    return pl_parse_ints(list, max, numbers, capacity);
}
