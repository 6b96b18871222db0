/* A shell command with a time limit, whose output is kept up to a bound. */
#ifndef PARLOR_GRADING_JOB_H
#define PARLOR_GRADING_JOB_H

#include "grading/shell_text.h"
#include "players/process.h"

enum { JOB_OUTPUT_SIZE = 16384 };

typedef struct Job {
    Process process; /* all zero once it is over */
    double seconds_left;
    double checked_at;
    bool timed_out;
    ProcessEnd end;
    size_t length;
    char output[JOB_OUTPUT_SIZE]; /* the start of both streams */
} Job;

bool job_start(Job *job, const char *command, double seconds, ParlorError *error);

/* Takes any new output, without waiting. Returns whether the job is over. */
bool job_is_over(Job *job);

/* Starts a job and waits until it is over. */
bool job_run(Job *job, const char *command, double seconds, ParlorError *error);

bool job_succeeded(const Job *job);

#endif
