/* Turns a terminal's bytes into presses. It does no input and reads no clock: bytes and times go
 * in, and presses come out. No part of a sequence is ever a key, wherever the stream is split.
 *
 * Silence settles two things only. A lone Esc is the Esc key, and if a tail follows after all, the
 * tail means nothing. A sequence or a paste that has stalled for seconds is given up when a single
 * byte arrives alone, as a typed key does. */
#include "base/support.h"
#include "base/text.h"
#include "terminal/input.h"

#include <string.h>

enum { BELL = 7, CANCEL = 24, ESCAPE = 27, DELETE = 127 };

/* In seconds. Bytes that were sent together come within this time. */
static const double TOGETHER = 0.025;
/* How long a stall may be. It is less where Esc or an Alt-key could have sent the same bytes. */
static const double PATIENCE = 3;
static const double SHORT_PATIENCE = 1;
/* Text slower than this may be the user's own keys, so it does not keep a paste open. */
static const double PASTE_PACE = 0.1;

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

/* A sequence's modifier is one more than the bits of the keys that are held. */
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

/* What the sequence Esc [ `text` means on any terminal of the ANSI family. The key is PRESS_NONE if
 * Parlor has no use for it. */
static Press sequence_csi(const char *text) {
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

/* The same for Esc O `text`. */
static Press sequence_ss3(const char *text) {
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

/* The same for the three bytes that follow Esc [ M, which is the older form of a click. */
static Press sequence_byte_mouse(const char bytes[3]) {
    return mouse_press((unsigned char)bytes[0] - ' ', (unsigned char)bytes[1] - ' ',
                       (unsigned char)bytes[2] - ' ');
}

static void give(const Decoder *decoder, Press press, Presses *out) {
    if (press.key != PRESS_NONE) {
        press.pasted = decoder->pasting;
        out->items[out->count++] = press;
    }
}

static void reset(Decoder *decoder) {
    decoder->state = DECODER_GROUND;
    decoder->length = 0;
    decoder->bytes[0] = '\0';
    decoder->muted = false;
}

static void keep(Decoder *decoder, unsigned char byte) {
    if (decoder->length == SEQUENCE_SIZE - 1) {
        decoder->muted = true;
        return;
    }
    decoder->bytes[decoder->length++] = (char)byte;
    decoder->bytes[decoder->length] = '\0';
}

/* The listed key that is the bytes so far if `whole`, or else one that goes on from them. */
static const ListedKey *find_listed(const Decoder *decoder, bool whole) {
    const size_t length = (size_t)decoder->length;
    if (decoder->pasting || strlen(decoder->bytes) != length) {
        return NULL;
    }
    for (int i = 0; i < decoder->listed_count; i++) {
        const ListedKey *listed = &decoder->listed[i];
        if (strncmp(listed->bytes, decoder->bytes, length) == 0 &&
            (listed->bytes[length] == '\0') == whole) {
            return listed;
        }
    }
    return NULL;
}

/* Ends a sequence that by the ANSI forms means `press`, unless the terminal's own list of keys
 * gives it another meaning or has a longer key that starts with it. */
static void finish(Decoder *decoder, Press press, Presses *out) {
    const ListedKey *listed = find_listed(decoder, true);
    if (listed == NULL && press.key == PRESS_NONE && find_listed(decoder, false) != NULL) {
        decoder->state = DECODER_LISTED;
        return;
    }
    if (listed != NULL && listed->key != PRESS_NONE) {
        press = (Press){listed->key};
    }
    if (!decoder->muted) {
        give(decoder, press, out);
    }
    reset(decoder);
}

static int plain_key(unsigned char byte) {
    switch (byte) {
    case '\r':
    case '\n':
        return PRESS_ENTER;
    case '\b':
    case DELETE:
        return PRESS_BACKSPACE;
    case '\t':
        return PRESS_TAB;
    default:
        return byte < 0x80 ? byte : PRESS_NONE;
    }
}

static bool starts_character(unsigned char byte) {
    return byte >= 0xc2 && byte <= 0xf4;
}

static void start(Decoder *decoder, unsigned char byte, Presses *out) {
    reset(decoder);
    keep(decoder, byte);
    const int key = plain_key(byte);
    if (byte == ESCAPE) {
        decoder->state = DECODER_ESCAPE;
    } else if (starts_character(byte)) {
        decoder->state = DECODER_CHARACTER;
    } else if (key < 0 || key >= ' ' || key == CONTROL('l')) {
        give(decoder, (Press){key}, out); /* a terminal's list of keys cannot change these */
        reset(decoder);
    } else {
        finish(decoder, (Press){find_listed(decoder, false) != NULL ? PRESS_NONE : key}, out);
    }
}

static void in_character(Decoder *decoder, unsigned char byte, Presses *out) {
    if ((byte & 0xc0) != 0x80) {
        start(decoder, byte, out);
        return;
    }
    keep(decoder, byte);
    const unsigned char lead = (unsigned char)decoder->bytes[0];
    if (decoder->length == 2 + (lead >= 0xe0) + (lead >= 0xf0)) {
        const char *text = decoder->bytes;
        const uint32_t character = pl_utf8_next(&text);
        finish(decoder, (Press){character == UTF8_INVALID ? PRESS_NONE : (int)character}, out);
    }
}

/* The state that a byte leads to after Esc; the ground if it opens no sequence. */
static DecoderState opened_by(unsigned char byte) {
    if (byte == '[' || byte == 'O') {
        return byte == '[' ? DECODER_CSI : DECODER_SS3;
    }
    return byte != '\0' && strchr("]P_^X", byte) != NULL ? DECODER_STRING : DECODER_GROUND;
}

static void after_escape(Decoder *decoder, unsigned char byte, Presses *out) {
    if (byte == ESCAPE) {
        decoder->state = DECODER_TWO_ESCAPES;
    } else if (byte == CONTROL('l')) {
        give(decoder, (Press){PRESS_ESCAPE}, out);
        start(decoder, byte, out);
    } else if (starts_character(byte)) {
        start(decoder, byte, out);
        decoder->muted = true; /* Alt with a letter beyond ASCII */
    } else {
        keep(decoder, byte);
        decoder->state = opened_by(byte);
        if (decoder->state == DECODER_GROUND || find_listed(decoder, true) != NULL) {
            finish(decoder, (Press){PRESS_NONE}, out);
        }
    }
}

static void after_two_escapes(Decoder *decoder, unsigned char byte, Presses *out) {
    if (byte == '[' || byte == 'O') {
        decoder->muted = true;
        after_escape(decoder, byte, out);
        return;
    }
    give(decoder, (Press){PRESS_ESCAPE}, out);
    if (opened_by(byte) == DECODER_STRING) {
        after_escape(decoder, byte, out);
    } else if (byte != ESCAPE) {
        give(decoder, (Press){PRESS_ESCAPE}, out);
        start(decoder, byte, out);
    }
}

static void after_late_escape(Decoder *decoder, unsigned char byte, Presses *out) {
    if (opened_by(byte) != DECODER_GROUND || byte == '\\') {
        decoder->muted = true;
        after_escape(decoder, byte, out);
    } else {
        start(decoder, byte, out);
    }
}

static void in_sequence(Decoder *decoder, unsigned char byte, Presses *out) {
    keep(decoder, byte);
    const char *body = decoder->bytes + 2;
    const bool csi = decoder->state == DECODER_CSI;
    /* rxvt ends a shifted key with $, which elsewhere is never the last byte. */
    const bool shifted = byte == '$' && body[strspn(body, "0123456789")] == '$';
    if (byte < '@' && !shifted && find_listed(decoder, true) == NULL) {
        return;
    }
    if (!csi) {
        finish(decoder, sequence_ss3(body), out);
    } else if (strcmp(body, "200~") == 0 || strcmp(body, "201~") == 0) {
        decoder->pasting = body[2] == '0';
        decoder->paste_at = decoder->byte_at;
        reset(decoder);
    } else if (strcmp(body, "M") == 0 && find_listed(decoder, true) == NULL) {
        decoder->state = DECODER_BYTE_MOUSE;
    } else if (strcmp(body, "[") == 0 && find_listed(decoder, true) == NULL) {
        decoder->state = DECODER_LAST_BYTE;
    } else {
        finish(decoder, sequence_csi(body), out);
    }
}

static void step(Decoder *decoder, unsigned char byte, Presses *out) {
    enum { BYTE_MOUSE_LENGTH = 6 };
    /* These two cut any sequence short, so the end of a paste is always seen. */
    const bool interrupts = byte == ESCAPE || byte == CONTROL('l');
    const DecoderState state = decoder->state;
    if (state == DECODER_ESCAPE) {
        after_escape(decoder, byte, out);
    } else if (state == DECODER_TWO_ESCAPES) {
        after_two_escapes(decoder, byte, out);
    } else if (state == DECODER_GROUND || interrupts ||
               ((state == DECODER_CSI || state == DECODER_SS3) && (byte < ' ' || byte >= DELETE))) {
        start(decoder, byte, out);
    } else if (state == DECODER_LATE_ESCAPE) {
        after_late_escape(decoder, byte, out);
    } else if (state == DECODER_CHARACTER) {
        in_character(decoder, byte, out);
    } else if (state == DECODER_CSI || state == DECODER_SS3) {
        in_sequence(decoder, byte, out);
    } else {
        keep(decoder, byte);
        if (state == DECODER_BYTE_MOUSE) {
            if (decoder->length == BYTE_MOUSE_LENGTH) {
                finish(decoder, sequence_byte_mouse(decoder->bytes + 3), out);
            }
        } else if (state != DECODER_STRING || byte == BELL || byte == CANCEL ||
                   find_listed(decoder, true) != NULL) {
            finish(decoder, (Press){PRESS_NONE}, out);
        }
    }
}

static bool has_stalled(const Decoder *decoder, double now) {
    if (decoder->pasting) {
        return now - decoder->paste_at > PATIENCE;
    }
    if (decoder->state == DECODER_GROUND || decoder->state == DECODER_CHARACTER ||
        decoder_deadline(decoder) != 0) {
        return false;
    }
    return now - decoder->byte_at > (decoder->length <= 2 ? SHORT_PATIENCE : PATIENCE);
}

Presses decoder_take(Decoder *decoder, unsigned char byte, double now) {
    Presses out = {.count = 0};
    if (decoder->state == DECODER_LATE_ESCAPE && !decoder->in_doubt && !decoder->pasting &&
        opened_by(byte) == DECODER_GROUND && byte != '\\') {
        reset(decoder); /* no tail starts so, and the key need not wait */
    }
    if (decoder->in_doubt) {
        decoder->in_doubt = false;
        decoder->paste_at = now;
        step(decoder, decoder->doubtful, &out);
    } else if (has_stalled(decoder, now)) {
        decoder->in_doubt = byte != ESCAPE;
        decoder->doubtful = byte;
        decoder->pasting = decoder->pasting && decoder->in_doubt;
    } else if (decoder->state == DECODER_GROUND && now - decoder->byte_at < PASTE_PACE) {
        decoder->paste_at = now;
    }
    decoder->byte_at = now;
    if (!decoder->in_doubt) {
        step(decoder, byte, &out);
    }
    return out;
}

Presses decoder_wait(Decoder *decoder, double now) {
    Presses out = {.count = 0};
    const double deadline = decoder_deadline(decoder);
    if (deadline == 0 || now < deadline) {
        return out;
    }
    if (decoder->in_doubt) {
        decoder->in_doubt = false;
        decoder->pasting = false;
        start(decoder, decoder->doubtful, &out);
        return out;
    }
    if (decoder->state == DECODER_TWO_ESCAPES) {
        give(decoder, (Press){PRESS_ESCAPE}, &out);
    }
    give(decoder, (Press){PRESS_ESCAPE}, &out);
    decoder->state = DECODER_LATE_ESCAPE;
    return out;
}

double decoder_deadline(const Decoder *decoder) {
    const bool waits = decoder->in_doubt || decoder->state == DECODER_ESCAPE ||
                       decoder->state == DECODER_TWO_ESCAPES;
    return waits ? decoder->byte_at + TOGETHER : 0;
}
