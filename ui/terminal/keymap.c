/* Keys become named requests. The footer and the help page are both made from the bindings. */
#include "base/text.h"
#include "terminal/input.h"

const Binding arrow_keys[] = {
    {REQUEST_UP, {PRESS_UP, 'k'}, "←↑↓→", "move", "Move the cursor; so do h, j, k and l."},
    {REQUEST_DOWN, {PRESS_DOWN, 'j'}},
    {REQUEST_LEFT, {PRESS_LEFT, 'h'}},
    {REQUEST_RIGHT, {PRESS_RIGHT, 'l'}},
    {REQUEST_NONE},
};

void keymap_bind(Keymap *keymap, const Binding *binding) {
    if (keymap->count < KEYMAP_SIZE) {
        keymap->bindings[keymap->count++] = binding;
    }
}

void keymap_add(Keymap *keymap, const Binding bindings[]) {
    for (; bindings->request != REQUEST_NONE; bindings++) {
        keymap_bind(keymap, bindings);
    }
}

static bool matches(int bound, int key) {
    if (bound == PRESS_ANY_DIGIT && key >= '0' && key <= '9') {
        return true;
    }
    if (bound == PRESS_ANY_TEXT && key > 0 && pl_char_printable((uint32_t)key)) {
        return true;
    }
    return bound != PRESS_NONE && bound == (key >= 'A' && key <= 'Z' ? key - 'A' + 'a' : key);
}

/* The binding that has `key`, in either letter case, or NULL. */
static const Binding *keymap_find(const Keymap *keymap, int key) {
    for (int i = 0; i < keymap->count; i++) {
        const Binding *binding = keymap->bindings[i];
        for (int k = 0; k < PL_COUNT(binding->keys); k++) {
            if (matches(binding->keys[k], key)) {
                return binding;
            }
        }
    }
    return NULL;
}

Input keymap_translate(const Keymap *keymap, int key) {
    const Binding *binding = keymap_find(keymap, key);
    if (binding == NULL) {
        return (Input){REQUEST_NONE, 0};
    }
    if (binding->request == REQUEST_DIGIT || binding->request == REQUEST_TEXT) {
        return (Input){binding->request, binding->request == REQUEST_DIGIT ? key - '0' : key};
    }
    return (Input){binding->request, binding->value};
}

bool keymap_shows(const Keymap *keymap, const Binding *binding) {
    return binding->label != NULL &&
           (binding->keys[0] == PRESS_NONE || keymap_find(keymap, binding->keys[0]) == binding);
}
