/* The input decoder and the filter for held keys, on a made-up clock. */
#include "support/check.h"

#include "base/random.h"
#include "base/text.h"
#include "terminal/input.h"

#include <stdio.h>

/* A terminal, and what has been heard from it, as text. */
typedef struct Listener {
    Decoder decoder;
    double now;
    char heard[2048];
} Listener;

static void hear(Listener *listener, Presses presses) {
    static const char *const names[] = {"",     "up",    "down", "left",   "right",
                                        "home", "end",   "pgup", "pgdn",   "enter",
                                        "esc",  "erase", "tab",  "backtab"};
    for (int i = 0; i < presses.count; i++) {
        const Press *press = &presses.items[i];
        char text[40];
        if (press->key == PRESS_CLICK) {
            snprintf(text, sizeof text, "<%d,%d>", press->x, press->y);
        } else if (press->key < 0) {
            snprintf(text, sizeof text, "<%s>", names[-press->key]);
        } else {
            pl_utf8_write((uint32_t)press->key, text);
        }
        pl_text_append(listener->heard, sizeof listener->heard, "%s%s", press->pasted ? "'" : "",
                       text);
    }
}

static void send_part(Listener *listener, const char *bytes, size_t size, double pause) {
    for (size_t i = 0; i < size; i++) {
        hear(listener, decoder_take(&listener->decoder, (unsigned char)bytes[i], listener->now));
    }
    listener->now += pause;
    hear(listener, decoder_wait(&listener->decoder, listener->now));
}

static void send_all(Listener *listener, const char *bytes, double pause) {
    send_part(listener, bytes, strlen(bytes), pause);
}

static const char *const meanings[][2] = {
    {"\033[<0;41;12M", "<40,11>"},
    {"\033[<0;41;12m", ""},
    {"\033[<64;1;1M", "<up>"},
    {"\033[M 12", "<16,17>"},
    {"\033[M \xc3\xa9", "<162,136>"},
    {"\033[M#12", ""},
    {"\033[A", "<up>"},
    {"\033OD", "<left>"},
    {"\033[1;5C", "<right>"},
    {"\033[Z", "<backtab>"},
    {"\033[5~", "<pgup>"},
    {"\033[1~", "<home>"},
    {"\033[15;2~", ""},
    {"\033O2P", ""},
    {"\033Ou", "5"},
    {"\033Op", "0"},
    {"\033On", "."},
    {"\033OM", "<enter>"},
    {"\033[[A", ""},
    {"\033[8~", "<end>"},
    {"\033[2$", ""},
    {"\033[11^", ""},
    {"\033Oa", "<up>"},
    {"\033x", ""},
    {"\0335", ""},
    {"\033\r", ""},
    {"\033\177", ""},
    {"\033к", ""},
    {"\033[1;3A", ""},
    {"\033]11;rgb:1/2/3\007", ""},
    {"\033]52;c;q\033\\", ""},
    {"\033P1$r0m\033\\", ""},
    {"\033_Gi=1;OK\033\\", ""},
    {"\033[?2004;1$y", ""},
    {"\033[?62;4c", ""},
    {"\033[I", ""},
    {"\033[1;2;3;4;5;6;7;8;9;10;11;12;13;14;15;16;17A", ""},
    {"\033[200~q5é\r\033[201~", "'q'5'é'<enter>"},
    {"\033[200~\033]x\033[201~", ""},
    {"é語😀", "é語😀"},
    {"\xe8\xaar", "r"},
    {"\xff", ""},
    {"\t", "<tab>"},
};

static void a_sequence_means_the_same_wherever_it_stalls(void **state) {
    (void)state;
    static const double pauses[] = {0, 0.005, 0.3, 0.9};
    for (int i = 0; i < PL_COUNT(meanings); i++) {
        const char *bytes = meanings[i][0];
        for (size_t cut = 1; cut <= strlen(bytes); cut++) {
            for (int k = 0; k < (bytes[cut - 1] == '\033' ? 2 : PL_COUNT(pauses)); k++) {
                Listener listener = {.now = 1};
                send_part(&listener, bytes, cut, pauses[k]);
                send_all(&listener, bytes + cut, 0);
                send_all(&listener, "7", 1);
                char expected[64];
                snprintf(expected, sizeof expected, "%s7", meanings[i][1]);
                require(strcmp(listener.heard, expected) == 0, "case %d cut at %zu gave %s", i, cut,
                        listener.heard);
            }
        }
    }
}

static void any_stream_gives_the_same_keys_wherever_it_is_split(void **state) {
    (void)state;
    for (uint64_t seed = 0; seed < 3000; seed++) {
        char stream[512] = "";
        uint64_t draw = 0;
        for (int i = 0; i < 8; i++) {
            const char *part =
                meanings[pl_random_below(pl_random(seed, draw++), PL_COUNT(meanings))][0];
            const int length = 1 + (int)pl_random_below(pl_random(seed, draw++), 16);
            pl_text_append(stream, sizeof stream, "%.*s", length, part);
        }
        Listener whole = {.now = 1};
        Listener split = {.now = 1};
        send_all(&whole, stream, 1);
        for (const char *at = stream; *at != '\0'; at++) {
            send_part(&split, at, 1, 0.001 * pl_random_below(pl_random(seed, draw++), 20));
        }
        send_all(&split, "", 1);
        assert_string_equal(split.heard, whole.heard);
    }
}

static void a_late_tail_plays_nothing(void **state) {
    (void)state;
    static const char *const tails[] = {"[<0;41;12M", "[M 12",     "Ou",        "OM",
                                        "[A",         "]11;q\007", "P1$r\033\\"};
    static const double pauses[] = {0.03, 0.5, 60};
    for (int i = 0; i < PL_COUNT(tails) * PL_COUNT(pauses); i++) {
        Listener listener = {.now = 1};
        send_all(&listener, "\033", pauses[i % PL_COUNT(pauses)]);
        send_all(&listener, tails[i / PL_COUNT(pauses)], 0);
        send_all(&listener, "7", 0);
        assert_string_equal(listener.heard, "<esc>7");
        assert_true(decoder_deadline(&listener.decoder) == 0);
    }
}

static void a_stalled_paste_goes_on_but_one_without_end_lets_go(void **state) {
    (void)state;
    Listener listener = {.now = 1};
    send_all(&listener, "\033[200~a", 60);
    send_all(&listener, "bc", 0.7);
    for (int i = 0; i < 6; i++) {
        send_all(&listener, "q", 0.7);
    }
    assert_string_equal(listener.heard, "'a'b'c'q'q'q'qqq");
}

static void a_sequence_without_end_lets_go(void **state) {
    (void)state;
    static const char *const starts[] = {"\033[",    "\033O",    "\033P",
                                         "\033]11;", "\033[<0;", "\033[M"};
    for (int i = 0; i < PL_COUNT(starts); i++) {
        Listener listener = {.now = 1};
        send_all(&listener, starts[i], 4);
        send_all(&listener, "5", 0.03);
        assert_string_equal(listener.heard, "5");
    }
}

static void listed_keys_of_any_shape_are_known(void **state) {
    (void)state;
    static const ListedKey listed[] = {
        {"\033A", PRESS_UP}, {"\013", PRESS_DOWN},      {"\001@\r"}, {"\033?M", PRESS_ENTER},
        {"\033[M"},          {"\2335~", PRESS_PAGE_UP}, {"\033Ou"}};
    Listener listener = {.decoder = {listed, PL_COUNT(listed)}, .now = 1};
    send_all(&listener, "\033A\013\001@\r\033?M\033[M1\2335~\033Ou\033\033[A\033\033", 1);
    assert_string_equal(listener.heard, "<up><down><enter>1<pgup>5<esc><esc>");
}

/* How many of 20 presses count, when the turn ends with the `last`th. */
static int presses_counted(int key, double first_gap, double gap, int last) {
    RepeatFilter filter = {.gap = 0};
    double now = 10;
    int counted = 0;
    for (int i = 1; i <= 20; i++) {
        counted += repeat_take(&filter, (Press){key}, now).count;
        if (i == last) {
            repeat_stop(&filter);
        }
        now += i == 1 ? first_gap : gap;
        counted += repeat_wait(&filter, now).count;
    }
    counted += repeat_wait(&filter, now + 1).count;
    /* Once let go, the key works again. */
    assert_int_equal(repeat_take(&filter, (Press){key}, now + 0.5).count +
                         repeat_wait(&filter, now + 1).count,
                     1);
    return counted;
}

static void a_held_key_stops_with_the_turn_and_taps_go_on(void **state) {
    (void)state;
    static const int keys[] = {'r', 'h', ' ', PRESS_ENTER};
    for (int i = 0; i < PL_COUNT(keys); i++) {
        for (int last = 1; last < 20; last++) {
            assert_int_equal(presses_counted(keys[i], 0.66, 0.04, last), last);
            assert_int_equal(presses_counted(keys[i], 0.25, 0.09, last), last);
            assert_int_equal(presses_counted(keys[i], 0.15, 0.15, last), 20);
            assert_int_equal(presses_counted(keys[i], 0.3, 0, last), 20);
        }
    }
}

static void a_repaint_is_never_held_back(void **state) {
    (void)state;
    assert_int_equal(presses_counted('\f', 0.04, 0.04, 5), 20);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_sequence_means_the_same_wherever_it_stalls),
        cmocka_unit_test(any_stream_gives_the_same_keys_wherever_it_is_split),
        cmocka_unit_test(a_late_tail_plays_nothing),
        cmocka_unit_test(a_stalled_paste_goes_on_but_one_without_end_lets_go),
        cmocka_unit_test(a_sequence_without_end_lets_go),
        cmocka_unit_test(listed_keys_of_any_shape_are_known),
        cmocka_unit_test(a_held_key_stops_with_the_turn_and_taps_go_on),
        cmocka_unit_test(a_repaint_is_never_held_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
