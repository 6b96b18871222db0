#include "support/intake.h"

#include "support/check.h"

IntakeSetup intake_setup(IntakeSetup setup) {
    setup.folder = setup.folder != NULL ? setup.folder : "class";
    setup.work = setup.work != NULL ? setup.work : "results/work";
    setup.program = PROGRAM_FOLDER "/parlor-contest";
    return setup;
}

Submissions intake(IntakeSetup setup) {
    setup = intake_setup(setup);
    Submissions submissions;
    ParlorError error = {""};
    require(submissions_find(&submissions, &setup, &error) &&
                submissions_prepare(&submissions, &setup, NULL, &error) == PARLOR_OK,
            "%s", error.message);
    return submissions;
}

ParlorError intake_refusal(IntakeSetup setup) {
    setup = intake_setup(setup);
    Submissions submissions;
    ParlorError error = {""};
    assert_true(!submissions_find(&submissions, &setup, &error) ||
                submissions_prepare(&submissions, &setup, NULL, &error) == PARLOR_FAILED);
    submissions_free(&submissions);
    return error;
}

const Submission *intake_named(const Submissions *submissions, const char *name) {
    int i = 0;
    while (i < submissions->count && strcmp(submissions->items[i].name, name) != 0) {
        i++;
    }
    require(i < submissions->count, "no submission is called %s", name);
    return &submissions->items[i];
}

Run intake_play(const Submission *submission) {
    require(submission->spec != NULL, "%s: %s\n%s", submission->name, submission->broken,
            submission->build_log);
    setenv("BOT", submission->spec, 1);
    return shell("rm -f bot.log; parlor play pig \"Bot=$BOT\" hold:20 --goal 40 --seed 1 --timeout "
                 "60 --log bot.log 2>&1 | tr '\\n' ' '; cat bot.log >&2");
}

const char *intake_plays_well(const Submission *submission) {
    const Run run = intake_play(submission);
    require(strstr(run.out, " wins!") != NULL && strstr(run.err, "< roll") != NULL, "%s: %s\n%s",
            submission->name, run.out, run.err);
    return run.err;
}
