/* Takes in the folder "class" of the current folder, and plays its bots. */
#ifndef TESTS_SUPPORT_INTAKE_H
#define TESTS_SUPPORT_INTAKE_H

#include "grading/submission.h"
#include "support/sandbox.h"

/* A Python bot for Pig that holds at 20. */
#define PYTHON_LOOP                                              \
    "import sys\nsys.stdin.readline()\nfor line in sys.stdin:\n" \
    "    print('hold' if int(line.split()[-1]) >= 20 else 'roll', flush=True)\n"

/* Fills in the folders and the program, where they are not set. */
IntakeSetup intake_setup(IntakeSetup setup);

/* Finds and prepares, or fails the test. */
Submissions intake(IntakeSetup setup);
/* The message of a preparation that must fail. */
ParlorError intake_refusal(IntakeSetup setup);

const Submission *intake_named(const Submissions *submissions, const char *name);

/* Has the real program play one game of Pig with the bot. `out` is what it printed, and `err` is
 * the log of the exchange. */
Run intake_play(const Submission *submission);
/* The same, but fails the test on a forfeit. Returns the log. */
const char *intake_plays_well(const Submission *submission);

#endif
