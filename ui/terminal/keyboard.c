#include "terminal/keyboard.h"

#include "base/support.h"
#include "terminal/terminfo.h"

#include <errno.h>
#include <poll.h>
#include <string.h>
#include <unistd.h>

void keyboard_open(Keyboard *keyboard) {
    memset(keyboard, 0, sizeof *keyboard);
    keyboard->decoder.listed = keyboard->listed;
    keyboard->decoder.listed_count = terminfo_keys(keyboard->listed, MAX_LISTED_KEYS);
}

static bool read_bytes(Keyboard *keyboard) {
    struct pollfd input = {.fd = STDIN_FILENO, .events = POLLIN};
    keyboard->read_at = pl_now();
    if (poll(&input, 1, 0) <= 0) {
        return false;
    }
    const ssize_t got = read(STDIN_FILENO, keyboard->bytes, sizeof keyboard->bytes);
    keyboard->ended = got == 0 || (got < 0 && errno != EINTR && errno != EAGAIN);
    keyboard->size = got > 0 ? (size_t)got : 0;
    keyboard->next = 0;
    return got > 0;
}

static Press take_first(Presses *presses) {
    const Press first = presses->items[0];
    presses->count--;
    memmove(presses->items, presses->items + 1, (size_t)presses->count * sizeof first);
    return first;
}

bool keyboard_read(Keyboard *keyboard, Press *press) {
    bool has_read = false;
    while (keyboard->ready.count == 0) {
        if (keyboard->decoded.count > 0) {
            keyboard->ready =
                repeat_take(&keyboard->repeats, take_first(&keyboard->decoded), keyboard->read_at);
        } else if (keyboard->next < keyboard->size) {
            keyboard->decoded = decoder_take(&keyboard->decoder, keyboard->bytes[keyboard->next++],
                                             keyboard->read_at);
        } else if (has_read) {
            return false; /* endless bytes that mean nothing must not hold up the caller */
        } else {
            has_read = true;
            /* Only an empty input proves a silence: the program itself may have been slow. */
            if (!read_bytes(keyboard)) {
                keyboard->decoded = decoder_wait(&keyboard->decoder, keyboard->read_at);
                keyboard->ready = repeat_wait(&keyboard->repeats, keyboard->read_at);
            }
        }
    }
    *press = take_first(&keyboard->ready);
    return true;
}

double keyboard_deadline(const Keyboard *keyboard) {
    if (keyboard->ready.count > 0 || keyboard->decoded.count > 0 ||
        keyboard->next < keyboard->size) {
        return keyboard->read_at;
    }
    const double decoder = decoder_deadline(&keyboard->decoder);
    return decoder != 0 ? decoder : repeat_deadline(&keyboard->repeats);
}
