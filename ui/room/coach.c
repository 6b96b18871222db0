#include "room/coach.h"

#include <parlor/internal/catalog.h>
#include <parlor/internal/support.h>

#include <string.h>

void coach_open(Coach *coach, ParlorAdvisor *advisor, const ParlorMatch *match) {
    *coach = (Coach){.advisor = advisor, .match = match};
    if (advisor == NULL) {
        /* Asking again gives the reason, unless that was a lack of memory which has passed. */
        pl_no_memory(&coach->error);
        parlor_advisor_free(parlor_advisor_new(parlor_match_rules(match), &coach->error));
    }
}

bool coach_works(const Coach *coach) {
    return coach->advisor != NULL && !coach->failed;
}

static ParlorStatus run_advice(void *context, const ParlorWatch *watch) {
    Coach *coach = context;
    const ParlorInquiry inquiry = {.detail = PARLOR_EVERY_MOVE, .watch = watch};
    const ParlorStatus status =
        parlor_advise(coach->advisor, &coach->asked, &inquiry, &coach->advice, &coach->error);
    if (status != PARLOR_OK) {
        return status;
    }
    const ParlorRules *rules = parlor_match_rules(coach->match);
    const GameFeatures features = pl_game_features(rules->game);
    return pl_explain(&coach->explanation, coach->advisor, rules, &features, &coach->asked,
                      &coach->advice, &coach->error);
}

static void finish_advice(void *context, ParlorStatus status) {
    Coach *coach = context;
    coach->advised = status == PARLOR_OK;
    coach->failed = !coach->advised;
}

const ParlorAdvice *coach_advice(const Coach *coach, const ParlorState *state) {
    return coach->advised && memcmp(coach->asked.bytes, state->bytes, sizeof state->bytes) == 0
               ? &coach->advice
               : NULL;
}

const Explanation *coach_explanation(const Coach *coach, const ParlorState *state) {
    return coach_advice(coach, state) != NULL ? &coach->explanation : NULL;
}

Task coach_advice_task(Coach *coach, const ParlorState *state) {
    if (!coach_works(coach) || coach_advice(coach, state) != NULL) {
        return (Task){0};
    }
    coach->asked = *state;
    coach->advised = false;
    return (Task){run_advice, finish_advice, coach};
}

bool coach_finds_lines(const Coach *coach) {
    const ParlorRules *rules = parlor_match_rules(coach->match);
    return coach_works(coach) && rules->players == 2 &&
           pl_game_features(rules->game).scoring == NULL;
}

static ParlorStatus run_line(void *context, const ParlorWatch *watch) {
    Coach *coach = context;
    return pl_winning_line(&coach->line, coach->advisor, parlor_match_rules(coach->match)->game,
                           &coach->line_from, watch, &coach->error);
}

static void finish_line(void *context, ParlorStatus status) {
    Coach *coach = context;
    coach->has_line = status == PARLOR_OK;
    coach->failed = !coach->has_line;
}

const WinningLine *coach_line(const Coach *coach, const ParlorState *state) {
    return coach->has_line && memcmp(coach->line_from.bytes, state->bytes, sizeof state->bytes) == 0
               ? &coach->line
               : NULL;
}

Task coach_line_task(Coach *coach, const ParlorState *state) {
    if (!coach_works(coach) || coach_line(coach, state) != NULL) {
        return (Task){0};
    }
    coach->line_from = *state;
    coach->has_line = false;
    return (Task){run_line, finish_line, coach};
}

static ParlorStatus run_review(void *context, const ParlorWatch *watch) {
    Coach *coach = context;
    return pl_study_update(&coach->study, coach->match, coach->advisor, watch, &coach->error);
}

static void finish_review(void *context, ParlorStatus status) {
    Coach *coach = context;
    pl_review_free(coach->review);
    coach->review = status == PARLOR_OK ? pl_review_new(&coach->study, coach->match) : NULL;
    coach->reviewed = coach->review != NULL;
    coach->failed = !coach->reviewed;
    if (coach->failed && status == PARLOR_OK) {
        pl_no_memory(&coach->error);
    }
}

Task coach_review_task(Coach *coach) {
    return coach_works(coach) && !coach->reviewed ? (Task){run_review, finish_review, coach}
                                                  : (Task){0};
}

void coach_forget(Coach *coach, const ParlorMatch *match, bool another) {
    if (another) {
        coach_release(coach);
    }
    coach->match = match;
    coach->reviewed = false;
}

void coach_release(Coach *coach) {
    pl_study_clear(&coach->study);
    pl_review_free(coach->review);
    coach->review = NULL;
}
