/* How many cores the program may use. */
#include "base/thread.h"
#include "support/check.h"
#include "support/sandbox.h"

#include <limits.h>

static void the_tightest_quota_above_the_process_counts(void **state) {
    (void)state;
    write_file("groups", "0::/a/b\n");
    write_file("root/a/b/cpu.max", "max 100000\n");
    assert_int_equal(pl_quota_cores("groups", "root"), INT_MAX);
    write_file("root/a/cpu.max", "300000 100000\n");
    assert_int_equal(pl_quota_cores("groups", "root"), 3);
    write_file("root/cpu.max", "20000 100000\n");
    assert_int_equal(pl_quota_cores("groups", "root"), 1);

    write_file("groups", "5:memory:/a\n4:cpu,cpuacct:/a\n");
    write_file("old/cpu,cpuacct/a/cpu.cfs_quota_us", "200000\n");
    write_file("old/cpu,cpuacct/a/cpu.cfs_period_us", "100000\n");
    assert_int_equal(pl_quota_cores("groups", "old"), 2);
    assert_int_equal(pl_quota_cores("missing", "old"), INT_MAX);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        sandboxed_test(the_tightest_quota_above_the_process_counts),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
