/* Which record is the latest when the clock has gone back, and who holds it on NFS. */
#ifdef __linux__
#define _GNU_SOURCE /* F_OFD_SETLK */
#endif
#include "support/check.h"
#include "support/pty.h"
#include "support/sandbox.h"

#include "store/save.h"

#include <fcntl.h>
#include <signal.h>
#include <sys/file.h>

#define FAR_FUTURE "touch -t 209901010000 "

static void resume_opens_the_game_last_left(void **state) {
    (void)state;
    output_of("echo 1 | parlor play tictactoe Ann=human Old=human && " FAR_FUTURE RECORDS "/*");
    output_of("old=$(ls " RECORDS "/*) && mv $old " RECORDS "/old");
    output_of("echo 1 | parlor play tictactoe Ann=human New=human");
    assert_contains(output_of("parlor resume"), "Your move, New");
    Pty *pty = pty_parlor("");
    pty_wait(pty, "Ann v New");
    pty_quit(pty);

    output_of("cd " RECORDS " && parlor resume old");
    assert_contains(output_of("parlor resume"), "Your move, Old");
}

static void a_killed_game_is_the_latest_too(void **state) {
    (void)state;
    output_of("echo 1 | parlor play tictactoe Ann=human Old=human && " FAR_FUTURE RECORDS "/*");
    Pty *pty = pty_parlor("play tictactoe Ann=human New=human --plain");
    pty_press(pty, "1\n", "Your move, New");
    kill(pty->id, SIGKILL);
    pty_await_exit(pty);
    pty_free(pty);
    assert_contains(output_of("parlor resume"), "Your move, New");
}

#ifdef F_OFD_SETLK
/* NFS makes flock() a write lock on all the bytes, which needs a descriptor open for writing. */
int flock(int fd, int operation) {
    struct flock whole = {.l_type = (operation & LOCK_EX) != 0 ? F_WRLCK : F_UNLCK};
    return fcntl(fd, F_OFD_SETLK, &whole);
}
#endif

static void only_one_copy_holds_a_record_on_nfs(void **state) {
    (void)state;
    output_of("echo 1 | parlor play tictactoe A=human B=human --record g && : >empty");
    Save first;
    Save second;
    Record *record = save_resume(&first, "g", NULL);
    for (int writes = 0; writes < 2; writes++) {
        pl_record_free(save_resume(&second, "g", NULL));
        assert_true(first.held && !second.held && second.forked);
        assert_true(save_write(&first, record, NULL));
    }
    save_close(&first);
    pl_record_free(record);

    assert_true(save_choose(&first, "empty", NULL));
    assert_false(save_choose(&second, "empty", NULL));
    save_close(&first);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        sandboxed_test(resume_opens_the_game_last_left),
        sandboxed_test(a_killed_game_is_the_latest_too),
        sandboxed_test(only_one_copy_holds_a_record_on_nfs),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
