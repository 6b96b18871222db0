/* A whole class of Python bots for Pig, under the default rules, games and sandbox.
 * Usage: bench_contest [CLASS SIZE] */
#include "base/support.h"
#include "base/text.h"
#include "base/thread.h"
#include "grading/submission.h"
#include "support/check.h"
#include "support/sandbox.h"
#include "text/layout.h"

#include <poll.h>
#include <stdio.h>
#include <sys/wait.h>
#include <unistd.h>

enum { DEFAULT_CLASS = 300, SMALLEST_CLASS = 10 };

/* No two numbers give the same policy, so no work can be shared between students. */
static void write_student(int number, bool uses_chance) {
    write_file(phrase("class/student%04d.py", number).text,
               phrase("import random, sys\n"
                      "sys.stdin.readline()\n"
                      "for line in sys.stdin:\n"
                      "    own, rival, total = map(int, line.split())\n"
                      "    target = %d + (rival - own) // %d%s\n"
                      "    hold = total >= target and rival < %d\n"
                      "    print('hold' if hold else 'roll', flush=True)\n",
                      12 + number % 19, 5 + number % 7,
                      uses_chance ? " + random.randint(-3, 3)" : "", 70 + number % 23)
                   .text);
}

/* The most that this process has held, without its children. Zero once it has ended, and on a
 * system without /proc. */
static double peak_megabytes(pid_t process) {
    FILE *status = fopen(phrase("/proc/%ld/status", (long)process).text, "r");
    double kilobytes = 0;
    if (status != NULL) {
        for (char line[256]; fgets(line, sizeof line, status) != NULL;) {
            const char *figure = pl_text_after(line, "VmHWM:");
            kilobytes = figure != NULL ? strtod(figure, NULL) : kilobytes;
        }
        fclose(status);
    }
    return kilobytes * 1024 / 1e6;
}

static void measure(const char *label, const char *out, int exact, int played) {
    const Phrase command =
        phrase("exec parlor contest pig class --seed 1 --json --out %s >json 2>log", out);
    const double start = pl_now();
    const pid_t process = fork();
    require(process >= 0, "cannot start a process");
    if (process == 0) {
        execl("/bin/sh", "sh", "-c", command.text, (char *)NULL);
        _exit(1);
    }
    double peak = 0;
    int status = 0;
    while (waitpid(process, &status, WNOHANG) == 0) {
        peak = fmax(peak, peak_megabytes(process));
        poll(NULL, 0, 20);
    }
    const double seconds = pl_now() - start;
    const char *json = read_file("json");
    const int found_exact = count_in(json, "\"method\":\"exact\",\"status\":\"ok\"");
    const int found_played = count_in(json, "\"method\":\"played\",\"status\":\"ok\"");
    if (status != 0 || found_exact != exact || found_played != played) {
        fprintf(stderr, "%s: %d exact and %d played, not %d and %d.\n%s", label, found_exact,
                found_played, exact, played, read_file("log"));
        sandbox_leave(NULL);
        exit(1);
    }
    const double on_disk = strtod(output_of("du -sk %s", out), NULL) * 1024 / 1e6;
    printf("%-26s %6d %7d %9.1f %8.0f %8.0f\n", label, exact, played, seconds, peak, on_disk);
    fflush(stdout);
}

int main(int argc, char *argv[]) {
    int size = DEFAULT_CLASS;
    if (argc > 1 && !pl_parse_int(argv[1], SMALLEST_CLASS, MOST_SUBMISSIONS - 1, &size)) {
        fprintf(stderr, "Give a class size from %d to %d.\n", SMALLEST_CLASS, MOST_SUBMISSIONS - 1);
        return 2;
    }
    sandbox_enter(NULL);
    printf("%-2d cores %24s %7s %9s %8s %8s\n", pl_usable_cores(), "exact", "played", "seconds",
           "peak MB", "disk MB");
    for (int i = 0; i < size; i++) {
        write_student(i, false);
    }
    measure("a stateless class", "stateless", size, 0);
    measure("again, with no change", "stateless", size, 0);
    write_student(size, false);
    measure("one late arrival", "stateless", size + 1, 0);

    output_of("rm class/student%04d.py", size);
    const int tenth = size / 10;
    for (int i = 0; i < tenth; i++) {
        write_student(10 * i, true);
    }
    measure("a tenth must play games", "mixed", size - tenth, tenth);
    write_student(size, false);
    measure("one late arrival", "mixed", size - tenth + 1, tenth);
    return sandbox_leave(NULL);
}
