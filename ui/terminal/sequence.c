#include "terminal/sequence.h"

#include "base/support.h"
#include "base/text.h"

#include <string.h>

enum { MOST_NUMBERS = 3 };

/* Reads numbers parted by semicolons, and returns the byte after them. */
static char read_numbers(const char *text, int numbers[MOST_NUMBERS]) {
    enum { LARGEST = 99999 };
    for (int index = 0; *text == ';' || (*text >= '0' && *text <= '9'); text++) {
        if (*text != ';') {
            numbers[index] = pl_min(numbers[index] * 10 + *text - '0', LARGEST);
        } else if (++index == MOST_NUMBERS) {
            break;
        }
    }
    return *text;
}

static Press mouse_press(int button, int column, int row) {
    enum { LEFT_BUTTON = 0, WHEEL_UP = 64, WHEEL_DOWN = 65 };
    const int wheel = button == WHEEL_UP     ? PRESS_UP
                      : button == WHEEL_DOWN ? PRESS_DOWN
                                             : PRESS_NONE;
    return (Press){button == LEFT_BUTTON ? PRESS_CLICK : wheel, column - 1, row - 1, false};
}

/* The modifier is one more than a set of bits. */
static bool has_alt(int modifier) {
    enum { ALT = 2, META = 8 };
    return modifier > 0 && ((modifier - 1) & (ALT | META)) != 0;
}

/* Small letters are rxvt's arrows with Shift or Ctrl. */
static int lettered_key(char last) {
    static const char letters[] = "ABCDabcdHFZ";
    static const int keys[] = {PRESS_UP,   PRESS_DOWN, PRESS_RIGHT,   PRESS_LEFT,
                               PRESS_UP,   PRESS_DOWN, PRESS_RIGHT,   PRESS_LEFT,
                               PRESS_HOME, PRESS_END,  PRESS_BACK_TAB};
    const char *found = memchr(letters, last, PL_COUNT(keys));
    return found != NULL ? keys[found - letters] : PRESS_NONE;
}

static int numbered_key(int number) {
    static const int keys[] = {
        [1] = PRESS_HOME,      [3] = PRESS_BACKSPACE, [4] = PRESS_END, [5] = PRESS_PAGE_UP,
        [6] = PRESS_PAGE_DOWN, [7] = PRESS_HOME,      [8] = PRESS_END};
    return number < PL_COUNT(keys) ? keys[number] : PRESS_NONE;
}

Press sequence_csi(const char *text) {
    int numbers[MOST_NUMBERS] = {0};
    if (text[0] == '<') {
        const bool down = read_numbers(text + 1, numbers) == 'M';
        if (!down) {
            return (Press){PRESS_NONE};
        }
        return mouse_press(numbers[0], numbers[1], numbers[2]);
    }
    const char last = read_numbers(text, numbers);
    if (has_alt(numbers[1])) {
        return (Press){PRESS_NONE};
    }
    return (Press){last == '~' ? numbered_key(numbers[0]) : lettered_key(last)};
}

Press sequence_ss3(const char *text) {
    int numbers[MOST_NUMBERS] = {0};
    const char last = read_numbers(text, numbers);
    if (has_alt(numbers[0]) || has_alt(numbers[1])) {
        return (Press){PRESS_NONE};
    }
    /* The keypad in application mode sends each of its characters plus 64. */
    if ((last >= 'j' && last <= 'y') || last == 'X') {
        return (Press){last == 'X' ? '=' : last - 64};
    }
    return (Press){last == 'M' ? PRESS_ENTER : lettered_key(last)};
}

Press sequence_byte_mouse(const char bytes[3]) {
    return mouse_press((unsigned char)bytes[0] - ' ', (unsigned char)bytes[1] - ' ',
                       (unsigned char)bytes[2] - ' ');
}
