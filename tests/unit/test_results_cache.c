/* The file that keeps a contest's finished work. */
#include "grading/results_cache.h"
#include "support/check.h"
#include "support/sandbox.h"
#include "text/layout.h"

#include <sys/stat.h>
#include <unistd.h>

static ResultsCache *open_cache(void) {
    ParlorError error;
    ResultsCache *cache = results_cache_open("cache", &error);
    require(cache != NULL, "%s", error.message);
    return cache;
}

static void put(ResultsCache *cache, const char *key, const char *text) {
    const ContestCache *interface = results_cache_interface(cache);
    assert_true(interface->put(interface->context, key, text, strlen(text), NULL));
}

static Phrase get(ResultsCache *cache, const char *key) {
    const ContestCache *interface = results_cache_interface(cache);
    size_t size = 0;
    char *bytes = interface->get(interface->context, key, &size);
    const Phrase text = bytes != NULL ? phrase("%.*s", (int)size, bytes) : phrase("(none)");
    free(bytes);
    return text;
}

static off_t cache_size(void) {
    struct stat status;
    assert_int_equal(stat("cache", &status), 0);
    return status.st_size;
}

static void the_last_entry_for_each_key_is_kept(void **state) {
    (void)state;
    enum { KEYS = 3000 };
    ResultsCache *cache = open_cache();
    for (int i = 0; i < 2 * KEYS; i++) {
        put(cache, phrase("key-%d", i % KEYS).text, phrase("%d", i).text);
    }
    put(cache, "empty", "");
    for (int run = 0; run < 2; run++) {
        for (int i = 0; i < KEYS; i++) {
            assert_string_equal(get(cache, phrase("key-%d", i).text).text,
                                phrase("%d", i + KEYS).text);
        }
        assert_string_equal(get(cache, "empty").text, "");
        assert_string_equal(get(cache, "other").text, "(none)");
        results_cache_close(cache);
        cache = open_cache();
    }
    results_cache_close(cache);
}

static void a_file_cut_anywhere_loses_only_what_was_cut(void **state) {
    (void)state;
    for (off_t length = 0, whole = 1; length < whole; length++) {
        unlink("cache");
        ResultsCache *cache = open_cache();
        put(cache, "a", "first");
        const off_t first_end = cache_size();
        put(cache, "b", "second");
        whole = cache_size();
        results_cache_close(cache);

        assert_int_equal(truncate("cache", length), 0);
        cache = open_cache();
        put(cache, "c", "third");
        results_cache_close(cache);
        cache = open_cache();
        assert_string_equal(get(cache, "a").text, length >= first_end ? "first" : "(none)");
        assert_string_equal(get(cache, "b").text, "(none)");
        assert_string_equal(get(cache, "c").text, "third");
        results_cache_close(cache);
    }
}

static void damage_and_other_versions_are_not_believed(void **state) {
    (void)state;
    ResultsCache *cache = open_cache();
    put(cache, "a", "first");
    put(cache, "b", "second");
    results_cache_close(cache);
    output_of("LC_ALL=C sed -i s/first/worst/ cache");
    cache = open_cache();
    assert_string_equal(get(cache, "a").text, "(none)");
    assert_string_equal(get(cache, "b").text, "second");
    results_cache_close(cache);
    output_of("LC_ALL=C sed -i 's/^parlor-cache 1/parlor-cache 2/' cache");
    cache = open_cache();
    assert_string_equal(get(cache, "b").text, "(none)");
    results_cache_close(cache);
}

static void unused_entries_go_once_they_pass_the_allowance(void **state) {
    (void)state;
    ResultsCache *cache = open_cache();
    for (int i = 0; i < 100; i++) {
        put(cache, phrase("key-%d", i).text, "old");
    }
    results_cache_close(cache);
    const off_t full = cache_size();
    cache = open_cache();
    results_cache_prune(cache, (uint64_t)full);
    results_cache_close(cache);
    assert_int_equal(cache_size(), full);

    cache = open_cache();
    get(cache, "key-7");
    put(cache, "new", "new");
    results_cache_prune(cache, 0);
    results_cache_close(cache);
    assert_true(cache_size() < full / 10);
    cache = open_cache();
    assert_string_equal(get(cache, "key-7").text, "old");
    assert_string_equal(get(cache, "new").text, "new");
    assert_string_equal(get(cache, "key-8").text, "(none)");
    results_cache_close(cache);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        sandboxed_test(the_last_entry_for_each_key_is_kept),
        sandboxed_test(a_file_cut_anywhere_loses_only_what_was_cut),
        sandboxed_test(damage_and_other_versions_are_not_believed),
        sandboxed_test(unused_entries_go_once_they_pass_the_allowance),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
