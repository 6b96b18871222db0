/* The database that keeps a contest's finished work. */
#include "base/thread.h"
#include "grading/results.h"
#include "support/check.h"
#include "support/sandbox.h"
#include "text/layout.h"

#include <signal.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

static ResultsCache *open_cache(void) {
    ParlorError error;
    ResultsCache *cache = results_cache_open("cache", &error);
    require(cache != NULL, "%s", error.message);
    return cache;
}

static void put(ResultsCache *cache, const char *key, const char *text) {
    const TournamentCache *interface = results_cache_interface(cache);
    assert_true(interface->put(interface->context, key, text, strlen(text), NULL));
}

static Phrase get(ResultsCache *cache, const char *key) {
    const TournamentCache *interface = results_cache_interface(cache);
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

static void put_many(ResultsCache *cache, const char *prefix, int count) {
    for (int i = 0; i < count; i++) {
        put(cache, phrase("%s-%d", prefix, i).text, phrase("%100d", i).text);
    }
}

/* How many of those there are. Any that is there must be right. */
static int count_kept(ResultsCache *cache, const char *prefix, int count) {
    int kept = 0;
    for (int i = 0; i < count; i++) {
        const Phrase text = get(cache, phrase("%s-%d", prefix, i).text);
        if (strcmp(text.text, "(none)") != 0) {
            assert_string_equal(text.text, phrase("%100d", i).text);
            kept++;
        }
    }
    return kept;
}

static void be_killed_after_putting(int count) {
    const pid_t child = fork();
    if (child == 0) {
        put_many(open_cache(), "key", count);
        raise(SIGKILL);
    }
    int status = 0;
    waitpid(child, &status, 0);
    assert_true(WIFSIGNALED(status));
}

/* A kill in the middle of a commit leaves the log cut short. */
static void a_kill_loses_only_the_entry_that_was_being_written(void **state) {
    (void)state;
    enum { COUNT = 20, STEP = 499 };
    be_killed_after_putting(COUNT);
    output_of("mkdir killed; mv cache cache-wal killed");
    struct stat log;
    assert_int_equal(stat("killed/cache-wal", &log), 0);
    int before = COUNT;
    for (off_t length = log.st_size; length > 0; length -= STEP) {
        output_of("cp killed/* .");
        assert_int_equal(truncate("cache-wal", length), 0);
        ResultsCache *cache = open_cache();
        const int kept = count_kept(cache, "key", COUNT);
        assert_in_range(before - kept, 0, length < log.st_size ? 1 : 0);
        before = kept;
        put(cache, "later", "fine");
        assert_string_equal(get(cache, "later").text, "fine");
        results_cache_close(cache);
    }
    assert_int_equal(before, 0);
}

static void a_full_disk_loses_only_the_entry_that_did_not_fit(void **state) {
    (void)state;
    ResultsCache *cache = open_cache();
    const TournamentCache *interface = results_cache_interface(cache);
    struct rlimit limit;
    getrlimit(RLIMIT_FSIZE, &limit);
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){50000, limit.rlim_max});
    ParlorError error = {""};
    int count = 0;
    while (count < 1000 && interface->put(interface->context, phrase("key-%d", count).text,
                                          phrase("%100d", count).text, 100, &error)) {
        count++;
    }
    results_cache_close(cache);
    setrlimit(RLIMIT_FSIZE, &limit);
    assert_contains(error.message, "Check that the disk has room");
    assert_true(count > 0);
    cache = open_cache();
    assert_int_equal(count_kept(cache, "key", count + 1), count);
    results_cache_close(cache);
}

static void damage_anywhere_is_not_fatal(void **state) {
    (void)state;
    enum { COUNT = 60, STEP = 1024 };
    ResultsCache *cache = open_cache();
    put_many(cache, "key", COUNT);
    results_cache_close(cache);
    const off_t whole = cache_size();
    output_of("cp cache sound");
    for (off_t at = 0; at < whole; at += STEP) {
        for (int is_cut = 0; is_cut <= 1; is_cut++) {
            output_of("cp sound cache; printf 'rubbish!' | dd of=cache bs=1 seek=%ld %s", (long)at,
                      is_cut ? "" : "conv=notrunc");
            cache = open_cache();
            assert_true(count_kept(cache, "key", COUNT) < COUNT);
            put_many(cache, "key", COUNT);
            put_many(cache, "key", COUNT); /* those put before the damage was met have gone */
            assert_int_equal(count_kept(cache, "key", COUNT), COUNT);
            results_cache_close(cache);
        }
    }
}

static void another_versions_work_is_not_used(void **state) {
    (void)state;
    ResultsCache *cache = open_cache();
    put(cache, "a", "first");
    results_cache_close(cache);
    output_of("LC_ALL=C sed -i 's/work of ./work of X/g' cache");
    cache = open_cache();
    assert_string_equal(get(cache, "a").text, "(none)");
    results_cache_close(cache);
    assert_int_equal(shell("grep -c first cache").code, 1);
}

static void *put_and_get(void *cache) {
    put_many(cache, "key", 500);
    return count_kept(cache, "key", 500) == 500 ? cache : NULL;
}

static void threads_may_call_at_once(void **state) {
    (void)state;
    enum { THREADS = 4 };
    ResultsCache *cache = open_cache();
    pthread_t threads[THREADS];
    for (int i = 0; i < THREADS; i++) {
        assert_true(pl_thread_start(&threads[i], put_and_get, cache, NULL));
    }
    for (int i = 0; i < THREADS; i++) {
        void *result = NULL;
        pthread_join(threads[i], &result);
        assert_non_null(result);
    }
    results_cache_close(cache);
}

static void unused_entries_go_once_they_pass_the_allowance(void **state) {
    (void)state;
    ResultsCache *cache = open_cache();
    put_many(cache, "key", 1000);
    put(cache, "key-7", "old");
    results_cache_close(cache);
    const off_t full = cache_size();
    cache = open_cache();
    results_cache_prune(cache, full);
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

static void a_read_only_cache_is_refused_and_kept(void **state) {
    (void)state;
    enum { NOBODY = 65534 };
    ResultsCache *cache = open_cache();
    put(cache, "key", "work");
    results_cache_close(cache);
    assert_int_equal(chmod(".", 0777) | chmod("cache", 0444), 0);
    const pid_t child = fork();
    if (child == 0) {
        /* Root may write to any file. */
        ParlorError error;
        const bool refused = (geteuid() != 0 || setuid(NOBODY) == 0) &&
                             results_cache_open("cache", &error) == NULL &&
                             strstr(error.message, "Cannot write cache") != NULL;
        _exit(refused ? 0 : 1);
    }
    int status = -1;
    waitpid(child, &status, 0);
    assert_int_equal(status, 0);
    assert_int_equal(chmod("cache", 0644), 0);
    cache = open_cache();
    assert_string_equal(get(cache, "key").text, "work");
    results_cache_close(cache);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        sandboxed_test(the_last_entry_for_each_key_is_kept),
        sandboxed_test(a_read_only_cache_is_refused_and_kept),
        sandboxed_test(a_kill_loses_only_the_entry_that_was_being_written),
        sandboxed_test(a_full_disk_loses_only_the_entry_that_did_not_fit),
        sandboxed_test(damage_anywhere_is_not_fatal),
        sandboxed_test(another_versions_work_is_not_used),
        sandboxed_test(threads_may_call_at_once),
        sandboxed_test(unused_entries_go_once_they_pass_the_allowance),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
