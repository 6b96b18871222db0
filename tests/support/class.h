/* Submissions for Pig, in Python, or in sh if the path ends in ".sh", which starts much faster. */
#ifndef TESTS_SUPPORT_CLASS_H
#define TESTS_SUPPORT_CLASS_H

/* One that holds at this turn total, so that its results can be computed. */
void write_steady_bot(const char *path, int hold_at);

/* One that also counts its answers, so that it must play games. It uses no chance. */
void write_counting_bot(const char *path, int hold_at);

#endif
