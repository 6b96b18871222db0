/* Where long lines of text break. */
#include "support/check.h"

#include "text/layout.h"

#include <locale.h>

static Phrase wrapped(const char *text, int width) {
    Phrase lines = {""};
    while (*text != '\0') {
        lines = phrase("%s[%s]", lines.text, wrap_line(&text, width).text);
    }
    return lines;
}

static void a_line_breaks_at_a_space_or_else_after_a_slash(void **state) {
    (void)state;
    assert_string_equal(wrapped("at XX./.O./... O", 12).text, "[at][XX./.O./...][O]");
    assert_string_equal(wrapped("XX./.O./... O", 10).text, "[XX./.O./][... O]");
    assert_string_equal(wrapped("XX./.O./...", 7).text, "[XX./][.O./...]");
}

static void a_word_with_no_gap_is_cut_at_the_width(void **state) {
    (void)state;
    assert_string_equal(wrapped("/abcdefg", 5).text, "[/abcd][efg]");
    assert_non_null(setlocale(LC_CTYPE, "C.UTF-8"));
    assert_string_equal(wrapped("Zoë名前", 4).text, "[Zoë][名前]");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_line_breaks_at_a_space_or_else_after_a_slash),
        cmocka_unit_test(a_word_with_no_gap_is_cut_at_the_width),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
