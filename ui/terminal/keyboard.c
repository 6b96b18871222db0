/* Curses decodes the keys that terminfo lists. Mouse reports and UTF-8 are decoded here, because
 * its own readers block, or swallow the next keys, when the input is cut short or is not valid. */
#include "terminal/keyboard.h"

#include "terminal/surface.h"

#include <parlor/internal/support.h>

#include <string.h>

enum { ESCAPE = 27, DELETE = 127, PASTE_BEGINS = 200, PASTE_ENDS = 201 };

/* If the end of a paste never comes, keys must work again after this long. */
static const double PASTE_PATIENCE = 0.25;

static int named_key(int code) {
    static const int keys[][2] = {
        {KEY_UP, PRESS_UP},         {KEY_DOWN, PRESS_DOWN},       {KEY_LEFT, PRESS_LEFT},
        {KEY_RIGHT, PRESS_RIGHT},   {KEY_HOME, PRESS_HOME},       {KEY_END, PRESS_END},
        {KEY_PPAGE, PRESS_PAGE_UP}, {KEY_NPAGE, PRESS_PAGE_DOWN}, {KEY_ENTER, PRESS_ENTER},
        {'\r', PRESS_ENTER},        {'\n', PRESS_ENTER},          {KEY_BACKSPACE, PRESS_BACKSPACE},
        {KEY_DC, PRESS_BACKSPACE},  {'\b', PRESS_BACKSPACE},      {DELETE, PRESS_BACKSPACE},
        {'\t', PRESS_TAB},          {KEY_BTAB, PRESS_BACK_TAB},
    };
    for (int i = 0; i < PL_COUNT(keys); i++) {
        if (keys[i][0] == code) {
            return keys[i][1];
        }
    }
    return code < KEY_MIN ? code : PRESS_NONE;
}

static Press mouse_press(int button, int column, int row) {
    enum { LEFT_BUTTON = 0, WHEEL_UP = 64, WHEEL_DOWN = 65 };
    const int wheel = button == WHEEL_UP     ? PRESS_UP
                      : button == WHEEL_DOWN ? PRESS_DOWN
                                             : PRESS_NONE;
    return (Press){button == LEFT_BUTTON ? PRESS_CLICK : wheel, column - 1, row - 1, false};
}

/* The older report: three bytes, each a number plus 32. */
static Press read_byte_report(void) {
    const int button = getch() - ' ';
    const int column = getch() - ' ';
    return mouse_press(button, column, getch() - ' ');
}

/* Reads what follows Esc [ or Esc O, so that none of it is taken for typing. */
static Press read_sequence(Keyboard *keyboard) {
    enum { LONGEST = 32, LARGEST_NUMBER = 99999 };
    int numbers[3] = {0};
    int index = 0;
    int length = 0;
    int code = getch();
    for (; code >= '0' && code <= '?' && length < LONGEST; code = getch(), length++) {
        if (code == ';') {
            index = pl_min(index + 1, PL_COUNT(numbers) - 1);
        } else if (code <= '9') {
            numbers[index] = pl_min(numbers[index] * 10 + code - '0', LARGEST_NUMBER);
        }
    }
    if (code == 'M') {
        return length == 0 ? read_byte_report() : mouse_press(numbers[0], numbers[1], numbers[2]);
    }
    if (code == '~' && (numbers[0] == PASTE_BEGINS || numbers[0] == PASTE_ENDS)) {
        keyboard->paste_until = numbers[0] == PASTE_BEGINS ? pl_now() + PASTE_PATIENCE : 0;
    }
    /* Some terminals send the arrows of the other keypad mode. */
    static const int arrows[] = {PRESS_UP, PRESS_DOWN, PRESS_RIGHT, PRESS_LEFT};
    return (Press){.key = code >= 'A' && code <= 'D' ? arrows[code - 'A'] : PRESS_NONE};
}

static Press read_escape(Keyboard *keyboard) {
    const int next = getch();
    if (next == '[' || next == 'O') {
        return read_sequence(keyboard);
    }
    if (next != ERR) {
        ungetch(next);
    }
    return (Press){.key = PRESS_ESCAPE};
}

/* Takes one byte of a character beyond ASCII, and returns the character once it is whole. */
static int add_byte(Keyboard *keyboard, int byte) {
    size_t length = strlen(keyboard->partial);
    if (byte >= 0xc0 || length == UTF8_SIZE - 1) {
        length = 0;
    }
    keyboard->partial[length] = (char)byte;
    keyboard->partial[length + 1] = '\0';
    const char *text = keyboard->partial;
    const uint32_t character = pl_utf8_next(&text);
    if (character == UTF8_INVALID) {
        return PRESS_NONE;
    }
    keyboard->partial[0] = '\0';
    return (int)character;
}

bool keyboard_read(Keyboard *keyboard, Press *press) {
    const int code = getch();
    if (code == ERR) {
        return false;
    }
    const bool pasted = keyboard->paste_until > 0 && pl_now() < keyboard->paste_until;
    keyboard->paste_until = pasted ? pl_now() + PASTE_PATIENCE : 0;
    if (code >= 0x80 && code <= 0xff) {
        *press = (Press){.key = add_byte(keyboard, code)};
    } else {
        keyboard->partial[0] = '\0';
        *press = code == ESCAPE ? read_escape(keyboard) : (Press){.key = named_key(code)};
    }
    press->pasted = pasted;
    return true;
}
