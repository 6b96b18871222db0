/* Shell commands: putting one together so that no name can be taken for code, and running it with
 * a limit on its time and on the output that is kept. */
#ifndef PARLOR_GRADING_JOB_H
#define PARLOR_GRADING_JOB_H

#include "players/process.h"

enum { SHELL_TEXT_SIZE = 32768 };

/* It starts zeroed. Large: keep it off the stack. */
typedef struct ShellText {
    char text[SHELL_TEXT_SIZE];
} ShellText;

/* Adds code as it is. */
void shell_add(ShellText *shell, const char *code);
/* Adds one word in quotes, after a space and `prefix`, which is code. */
void shell_add_word(ShellText *shell, const char *prefix, const char *word);

/* Whether something did not fit. Such a text must not be run. */
bool shell_is_full(const ShellText *shell);

enum { JOB_OUTPUT_SIZE = 16384 };

/* Large: keep it off the stack. */
typedef struct Job {
    ShellText command; /* the caller sets it */
    Process process;   /* all zero once it is over */
    double seconds_left;
    double checked_at;
    bool timed_out;
    ProcessEnd end;
    size_t length;
    char output[JOB_OUTPUT_SIZE]; /* the start of both streams */
} Job;

/* Forgets how any earlier command went. The job then looks like one that succeeded in silence. */
void job_clear(Job *job);

bool job_start(Job *job, double seconds, ParlorError *error);

/* Takes any new output, without waiting. Returns whether the job is over. */
bool job_is_over(Job *job);

/* Starts a job and waits until it is over. */
bool job_run(Job *job, double seconds, ParlorError *error);

bool job_succeeded(const Job *job);

#endif
