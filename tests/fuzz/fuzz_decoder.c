#include "fuzz.h"
#include "terminal/input.h"

static const ListedKey listed[] = {{"\033A", PRESS_UP}, {"\001@\r"}, {"\2335~", PRESS_PAGE_UP}};

static void expect_same(Presses a, Presses b) {
    expect(a.count == b.count && a.count <= PL_COUNT(a.items));
    for (int i = 0; i < a.count; i++) {
        expect(a.items[i].key == b.items[i].key && a.items[i].pasted == b.items[i].pasted);
        expect(a.items[i].x == b.items[i].x && a.items[i].y == b.items[i].y);
        expect(a.items[i].key != PRESS_NONE && a.items[i].key < UTF8_INVALID);
    }
}

static void expect_splits_change_nothing(const uint8_t *data, size_t size) {
    Decoder whole = {listed, PL_COUNT(listed)};
    Decoder split = whole;
    double now = 1;
    for (size_t i = 0; i < size; i++) {
        now += 0.001 * (data[size - 1 - i] % 4);
        expect(decoder_wait(&split, now).count == 0);
        expect_same(decoder_take(&whole, data[i], 1), decoder_take(&split, data[i], now));
    }
    expect_same(decoder_wait(&whole, now + 1), decoder_wait(&split, now + 1));
}

/* Whatever came, and however slowly, a key typed later works and leaves no timer running. */
static void expect_recovery(const uint8_t *data, size_t size) {
    static const double pauses[] = {0, 0, 0, 0, 0.01, 0.05, 2, 5};
    Decoder decoder = {listed, PL_COUNT(listed)};
    double now = 1;
    for (size_t i = 0; i < size; i++) {
        decoder_take(&decoder, data[i], now);
        now += pauses[data[size - 1 - i] % PL_COUNT(pauses)];
        decoder_wait(&decoder, now);
    }
    decoder_wait(&decoder, now + 10);
    const Presses at_once = decoder_take(&decoder, 'q', now + 10);
    const Presses later = decoder_wait(&decoder, now + 11);
    expect_same(at_once.count > 0 ? at_once : later, (Presses){{{'q'}}, 1});
    expect(decoder_deadline(&decoder) == 0);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    expect_splits_change_nothing(data, size < 600 ? size : 600); /* too short for any stall */
    expect_recovery(data, size);
    return 0;
}
