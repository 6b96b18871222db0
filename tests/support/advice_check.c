#include "support/advice_check.h"

#include <math.h>

enum {
    POSITIONS = 10,
    /* For one position and its successors. Counting calls of the watch, and not time, makes every
     * machine check the same positions. */
    WATCH_CALLS = 300
};

static const double TOLERANCE = 1e-9;

typedef struct AdviceCheck {
    const ParlorRules *rules;
    ParlorAdvisor *advisor;
    int calls_left;
    ParlorError *breach;
} AdviceCheck;

typedef struct SeatValue {
    double value;
    bool exact;
} SeatValue;

static bool differ(double a, double b) {
    return !(fabs(a - b) <= TOLERANCE); /* true for NaN */
}

static bool has_calls_left(void *context, double progress) {
    (void)progress;
    AdviceCheck *check = context;
    return check->calls_left-- > 0;
}

static ParlorStatus advise(AdviceCheck *check, const ParlorState *state, ParlorDetail detail,
                           ParlorAdvice *advice) {
    const ParlorWatch watch = {has_calls_left, check};
    const ParlorInquiry inquiry = {.detail = detail, .watch = &watch};
    const ParlorStatus status =
        parlor_advise(check->advisor, state, &inquiry, advice, check->breach);
    if (status != PARLOR_OK) {
        return status;
    }
    double sum = 0;
    for (int seat = 0; seat < check->rules->players; seat++) {
        sum += advice->values[seat];
    }
    if (differ(sum, 1)) {
        parlor_fail(check->breach, "The values sum to %.12g, not 1.", sum);
        return PARLOR_FAILED;
    }
    return PARLOR_OK;
}

/* Adds `share` of the value for `seat` after `move`, which is the mean over any dice. */
static ParlorStatus add_successor(AdviceCheck *check, ParlorState state, ParlorMove move, int seat,
                                  double share, SeatValue *sum) {
    check->rules->game->apply(&state, move);
    ParlorTurn turn;
    check->rules->game->turn(&state, &turn);
    if (turn.phase == PARLOR_CHANCE) {
        ParlorStatus status = has_calls_left(check, 0) ? PARLOR_OK : PARLOR_CANCELLED;
        for (int i = 0; i < turn.count && status == PARLOR_OK; i++) {
            status = add_successor(check, state, turn.moves[i], seat, share / turn.count, sum);
        }
        return status;
    }
    ParlorAdvice advice;
    const ParlorStatus status = advise(check, &state, PARLOR_ONE_BEST, &advice);
    if (status == PARLOR_OK) {
        sum->value += share * advice.values[seat];
        sum->exact = sum->exact && advice.exact;
    }
    return status;
}

/* What is wrong with the advice on a move, or NULL. Values are the mover's. If no move is wrong
 * and one is best, a proved value is the best of its successors. */
static const char *move_fault(SeatValue position, const ParlorMoveAdvice *move, SeatValue after) {
    if (move->exact && after.exact && differ(move->value, after.value)) {
        return "has a proved value that is not its successor's";
    }
    if (position.exact && after.exact && after.value > position.value + TOLERANCE) {
        return "leads to more than the position's proved value";
    }
    if (position.exact && move->best &&
        (differ(move->value, position.value) ||
         (after.exact && differ(after.value, position.value)))) {
        return "is called best, but does not attain the position's proved value";
    }
    return NULL;
}

static ParlorStatus check_position(AdviceCheck *check, const ParlorState *state, int seat) {
    const ParlorGame *game = check->rules->game;
    char text[PARLOR_TEXT_SIZE];
    game->write_position(state, text);
    check->calls_left = WATCH_CALLS;
    ParlorAdvice advice;
    ParlorStatus status = advise(check, state, PARLOR_EVERY_MOVE, &advice);
    bool has_best = false;
    for (int i = 0; status == PARLOR_OK && i < advice.count; i++) {
        const ParlorMoveAdvice *move = &advice.moves[i];
        has_best = has_best || move->best;
        SeatValue after = {.exact = true};
        status = add_successor(check, *state, move->move, seat, 1, &after);
        const char *fault = move_fault((SeatValue){advice.values[seat], advice.exact}, move, after);
        if (status == PARLOR_OK && fault != NULL) {
            char word[PARLOR_TEXT_SIZE];
            game->write_move(move->move, word);
            parlor_fail(check->breach, "In '%s', the move %s %s.", text, word, fault);
            return PARLOR_FAILED;
        }
    }
    if (status == PARLOR_OK && !has_best) {
        parlor_fail(check->breach, "In '%s', no move is called best.", text);
        return PARLOR_FAILED;
    }
    return status;
}

static bool expert_finishes(const AdviceCheck *check, const ParlorState *state) {
    char text[PARLOR_TEXT_SIZE];
    check->rules->game->write_position(state, text);
    const ParlorPlayerSetup setup = {.rules = *check->rules, .advisor = check->advisor};
    ParlorPlayer *expert = parlor_player_new(NULL, "expert", &setup, check->breach);
    ParlorMatch *match = parlor_match_new(check->rules, text, 0, 1, check->breach);
    bool finished = false;
    if (expert != NULL && match != NULL) {
        for (int i = 0; i < check->rules->players; i++) {
            parlor_match_join(match, i, expert);
        }
        finished = parlor_match_run(match, NULL, check->breach) == PARLOR_OK;
    }
    parlor_match_free(match);
    parlor_player_free(expert);
    return finished;
}

bool check_advice(const ParlorMatch *match, ParlorAdvisor *advisor, int *checked,
                  ParlorError *breach) {
    AdviceCheck check = {.rules = parlor_match_rules(match), .advisor = advisor, .breach = breach};
    size_t step = 0;
    const ParlorStep *steps = parlor_match_steps(match, &step);
    ParlorState earliest = *parlor_match_state(match);
    ParlorStatus status = PARLOR_OK;
    for (int count = 0; count < POSITIONS && status == PARLOR_OK && step-- > 0;) {
        if (steps[step].chance) {
            continue;
        }
        const ParlorState state = parlor_match_state_at(match, step);
        /* The first answer has no limit, since an advisor may solve the whole game for it. */
        ParlorAdvice advice;
        if (count++ == 0 &&
            parlor_advise(advisor, &state, &(ParlorInquiry){0}, &advice, breach) != PARLOR_OK) {
            return false;
        }
        status = check_position(&check, &state, steps[step].seat);
        if (status == PARLOR_OK) {
            earliest = state;
            ++*checked;
        }
    }
    return status != PARLOR_FAILED && expert_finishes(&check, &earliest);
}
