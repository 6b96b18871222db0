/* Keys become named requests. The footer and the help page are both made from the bindings. */
#ifndef UI_TERMINAL_KEYMAP_H
#define UI_TERMINAL_KEYMAP_H

#include <parlor/base.h>

/* A key is a character, or one of these. */
enum {
    PRESS_NONE = 0,
    PRESS_UP = -1,
    PRESS_DOWN = -2,
    PRESS_LEFT = -3,
    PRESS_RIGHT = -4,
    PRESS_HOME = -5,
    PRESS_END = -6,
    PRESS_PAGE_UP = -7,
    PRESS_PAGE_DOWN = -8,
    PRESS_ENTER = -9,
    PRESS_ESCAPE = -10,
    PRESS_BACKSPACE = -11,
    PRESS_TAB = -12,
    PRESS_BACK_TAB = -13,
    PRESS_CLICK = -14,
    /* Only in bindings, where they stand for many keys. */
    PRESS_ANY_DIGIT = -15,
    PRESS_ANY_TEXT = -16
};

#define CONTROL(letter) ((letter) - 'a' + 1)

typedef enum Request {
    REQUEST_NONE, /* a key with no binding */
    REQUEST_UP,
    REQUEST_DOWN,
    REQUEST_LEFT,
    REQUEST_RIGHT,
    REQUEST_FIRST,
    REQUEST_LAST,
    REQUEST_PAGE_UP,
    REQUEST_PAGE_DOWN,
    REQUEST_CHOOSE,
    REQUEST_PICK,  /* a click on the item whose index is the value */
    REQUEST_DIGIT, /* the value is the digit */
    REQUEST_TEXT,  /* the value is the character */
    REQUEST_ERASE,
    REQUEST_CLEAR,
    REQUEST_MOVE, /* the value is a move of the game */
    REQUEST_MARK, /* the value is a piece to set down in an editor */
    REQUEST_CYCLE,
    REQUEST_SWITCH,
    REQUEST_YES,
    REQUEST_NO,
    REQUEST_UNDO,
    REQUEST_COACH,
    REQUEST_TUTOR,
    REQUEST_EDIT,
    REQUEST_NEW,
    REQUEST_PAUSE,
    REQUEST_REVIEW,
    REQUEST_WINNING_LINE,
    REQUEST_PLAY,
    REQUEST_GUESS,
    REQUEST_PUZZLE,
    REQUEST_SCORE,
    REQUEST_FILTER, /* the value is the part of the filter to change */
    REQUEST_DELETE,
    REQUEST_MOVE_UP,
    REQUEST_DETAILS,
    REQUEST_HELP,
    REQUEST_BACK,
    REQUEST_QUIT
} Request;

typedef struct Input {
    Request request;
    int value;
} Input;

/* Lists of bindings end with REQUEST_NONE. */
typedef struct Binding {
    Request request;
    int keys[3];        /* letters in lower case */
    const char *label;  /* the keys as shown; NULL if the label before covers this one too */
    const char *action; /* for the footer; NULL leaves it to the help page */
    const char *help;
    int value;
} Binding;

enum { KEYMAP_SIZE = 48 };

/* The bindings in force. Where two want a key, the earlier has it. */
typedef struct Keymap {
    const Binding *bindings[KEYMAP_SIZE];
    int count;
} Keymap;

/* These add one binding, and a list of them. The keymap keeps pointers, so both must be static. */
void keymap_bind(Keymap *keymap, const Binding *binding);
void keymap_add(Keymap *keymap, const Binding bindings[]);

Input keymap_translate(const Keymap *keymap, int key);

/* Whether a binding has a label to show, and has not lost its key to an earlier one. */
bool keymap_shows(const Keymap *keymap, const Binding *binding);

/* The four arrows, and h j k l. */
extern const Binding arrow_keys[];

#endif
