/* Reviews a game in two steps. The study is slow: the advisor values each position. The review is
 * quick: it divides the changes in those values between luck and choices. */
#include "coach/review.h"

#include "base/support.h"

#include <stdlib.h>
#include <string.h>

/* One position of the game, where a player moves or the game ends. Values are by seat. */
typedef struct StudiedPosition {
    ParlorState state;
    size_t steps;
    bool exact;
    bool is_inferred; /* its values are proved, but its best moves are only guessed */
    ParlorMoveAdvice best;
    ParlorMoveAdvice surest; /* the move with the highest proved value; zeroed if none is above 0 */
    uint8_t is_best[PARLOR_MAX_MOVES / 8]; /* a bit for each place in the turn */
    uint8_t is_oversight[PARLOR_MAX_MOVES / 8];
    Oversight oversight; /* the kind of them all, which depends on the best move */
    double values[PARLOR_MAX_SEATS];

    /* The move that led here, and what it was worth before any dice fell. */
    ParlorMove last_move;
    bool rolled;
    double expected[PARLOR_MAX_SEATS];
} StudiedPosition;

typedef struct StudyContext {
    const ParlorGame *game;
    ParlorAdvisor *advisor;
    ParlorWatch watch;
    ParlorError *error;
    const ParlorWatch *caller_watch;
    double progress;
} StudyContext;

/* Reports progress through the game, except while the first position sets up the advisor. */
static bool report_progress(void *context, double progress) {
    const StudyContext *studying = context;
    return parlor_keep_going(studying->caller_watch,
                             studying->progress > 0 ? studying->progress : progress);
}

typedef struct WeightedState {
    ParlorState state;
    double probability;
} WeightedState;

/* The states that dice can lead to. */
typedef struct Distribution {
    WeightedState *items;
    size_t count;
    size_t capacity;
} Distribution;

static int compare_states(const void *a, const void *b) {
    return memcmp(a, b, sizeof(ParlorState));
}

/* Merges equal states, so that the work does not grow with the orders in which dice can fall. */
static void merge_equal_states(Distribution *outcomes) {
    WeightedState *items = outcomes->items;
    qsort(items, outcomes->count, sizeof *items, compare_states);
    size_t kept = 0;
    for (size_t i = 0; i < outcomes->count; i++) {
        if (kept > 0 && compare_states(&items[kept - 1], &items[i]) == 0) {
            items[kept - 1].probability += items[i].probability;
        } else if (items[i].probability > 0) {
            items[kept++] = items[i];
        }
    }
    outcomes->count = kept;
}

/* Replaces the state at `index`, if it waits for a die, with the states that the die leads to. */
static bool roll_die(const StudyContext *studying, Distribution *outcomes, size_t index) {
    const WeightedState from = outcomes->items[index];
    ParlorTurn die;
    studying->game->turn(&from.state, &die);
    for (int face = 0; die.phase == PARLOR_CHANCE && face < die.count; face++) {
        outcomes->items[index].probability = 0;
        WeightedState to = {from.state, from.probability / die.count};
        studying->game->apply(&to.state, die.moves[face]);
        if (!PL_APPEND(outcomes->items, outcomes->count, outcomes->capacity, to, studying->error)) {
            return false;
        }
    }
    return true;
}

/* Fills an empty distribution with the states that follow `state` once all its dice have fallen. */
static ParlorStatus roll_dice(const StudyContext *studying, const ParlorState *state,
                              Distribution *outcomes) {
    const WeightedState start = {*state, 1};
    bool fits =
        PL_APPEND(outcomes->items, outcomes->count, outcomes->capacity, start, studying->error);
    while (fits) {
        const size_t count = outcomes->count;
        for (size_t i = 0; i < count && fits; i++) {
            if (!parlor_keep_going(&studying->watch, -1)) {
                return PARLOR_CANCELLED;
            }
            fits = roll_die(studying, outcomes, i);
        }
        if (fits && outcomes->count == count) {
            return PARLOR_OK;
        }
        merge_equal_states(outcomes);
    }
    return PARLOR_FAILED;
}

/* Adds to `sums` the mean value of `state` over its dice. */
static ParlorStatus add_expected_value(const StudyContext *studying, const ParlorState *state,
                                       double sums[]) {
    const ParlorInquiry inquiry = {.detail = PARLOR_ONE_BEST, .watch = &studying->watch};
    Distribution outcomes = {0};
    ParlorStatus status = roll_dice(studying, state, &outcomes);
    for (size_t i = 0; i < outcomes.count && status == PARLOR_OK; i++) {
        const WeightedState *outcome = &outcomes.items[i];
        ParlorAdvice advice;
        /* A quick advisor may never consult the watch itself. */
        status = parlor_keep_going(&studying->watch, -1)
                     ? parlor_advise(studying->advisor, &outcome->state, &inquiry, &advice,
                                     studying->error)
                     : PARLOR_CANCELLED;
        for (int seat = 0; seat < PARLOR_MAX_SEATS && status == PARLOR_OK; seat++) {
            sums[seat] += outcome->probability * advice.values[seat];
        }
    }
    free(outcomes.items);
    return status;
}

/* Whether every move in `position` is proved to lose, in a game for two. */
static bool is_proved_lost(const ParlorGame *game, const StudiedPosition *position) {
    ParlorTurn turn;
    game->turn(&position->state, &turn);
    return position->exact && game->max_players == 2 && position->values[turn.seat] == 0;
}

/* Fills in the values of `position`, which followed `previous` (NULL at the start). */
static ParlorStatus evaluate_position(const StudyContext *studying, const StudiedPosition *previous,
                                      StudiedPosition *position) {
    /* The detail that `expert` asks for, so that its moves always count as best. */
    const ParlorInquiry inquiry = {.detail = PARLOR_ALL_BEST, .watch = &studying->watch};
    ParlorAdvice advice;
    const ParlorStatus status =
        parlor_advise(studying->advisor, &position->state, &inquiry, &advice, studying->error);
    if (status != PARLOR_OK) {
        return status;
    }
    position->exact = advice.exact;
    memcpy(position->values, advice.values, sizeof position->values);
    /* The advisor may fail to find again what it proved a move earlier. */
    if (!advice.exact && previous != NULL && is_proved_lost(studying->game, previous)) {
        position->exact = position->is_inferred = true;
        memcpy(position->values, previous->values, sizeof position->values);
    }
    for (int i = advice.count - 1; i >= 0; i--) {
        if (advice.moves[i].best) {
            position->best = advice.moves[i];
            position->is_best[i / 8] |= (uint8_t)(1U << i % 8);
        }
        if (advice.moves[i].exact && advice.moves[i].value > position->surest.value) {
            position->surest = advice.moves[i];
            position->surest.best = true;
        }
        const Oversight oversight = pl_advice_oversight(&advice, &advice.moves[i]);
        if (oversight != OVERSIGHT_NONE) {
            position->oversight = oversight;
            position->is_oversight[i / 8] |= (uint8_t)(1U << i % 8);
        }
    }
    if (previous == NULL || !position->rolled) {
        return PARLOR_OK;
    }
    ParlorState before_dice = previous->state;
    studying->game->apply(&before_dice, position->last_move);
    return add_expected_value(studying, &before_dice, position->expected);
}

/* The position one move, and its dice, after `from`. */
static StudiedPosition next_position(const ParlorGame *game, const StudiedPosition *from,
                                     const ParlorStep steps[], size_t count) {
    StudiedPosition next = {.state = from->state, .steps = from->steps};
    next.last_move = steps[next.steps].move;
    do {
        next.rolled = steps[next.steps].chance;
        game->apply(&next.state, steps[next.steps++].move);
    } while (next.steps < count && steps[next.steps].chance);
    return next;
}

static bool same_position(const StudiedPosition *a, const StudiedPosition *b) {
    return a->steps == b->steps && a->last_move == b->last_move &&
           memcmp(a->state.bytes, b->state.bytes, sizeof a->state.bytes) == 0;
}

ParlorStatus pl_study_update(Study *study, const ParlorMatch *match, ParlorAdvisor *advisor,
                             const ParlorWatch *watch, ParlorError *error) {
    StudyContext studying = {.game = parlor_match_rules(match)->game,
                             .advisor = advisor,
                             .error = error,
                             .caller_watch = watch};
    studying.watch = (ParlorWatch){report_progress, &studying};
    size_t step_count = 0;
    const ParlorStep *steps = parlor_match_steps(match, &step_count);

    StudiedPosition position = {.state = parlor_match_state_at(match, 0)};
    for (size_t i = 0;; i++) {
        if (i == study->count || !same_position(&study->positions[i], &position)) {
            study->count = i;
            studying.progress = (double)position.steps / (double)(step_count + 1);
            const StudiedPosition *previous = i > 0 ? &study->positions[i - 1] : NULL;
            const ParlorStatus status = parlor_keep_going(watch, studying.progress)
                                            ? evaluate_position(&studying, previous, &position)
                                            : PARLOR_CANCELLED;
            if (status != PARLOR_OK) {
                return status;
            }
            if (!PL_APPEND(study->positions, study->count, study->capacity, position, error)) {
                return PARLOR_FAILED;
            }
        }
        if (position.steps == step_count) {
            study->count = i + 1;
            return PARLOR_OK;
        }
        position = next_position(studying.game, &position, steps, step_count);
    }
}

void pl_study_clear(Study *study) {
    free(study->positions);
    *study = (Study){0};
}

/* Below these costs a move is not listed as a mistake: it is rounding, or an estimate's noise. */
static const double SMALLEST_EXACT_MISTAKE = 1e-9;
static const double SMALLEST_ESTIMATED_MISTAKE = 0.005;

static void order_by_player(const ParlorMatch *match, const double by_seat[], double values[]) {
    for (int seat = 0; seat < parlor_match_rules(match)->players; seat++) {
        values[parlor_match_player_at(match, seat)] = by_seat[seat];
    }
}

/* Credits the change from `before` to `after` to the choice of `chooser`, or to luck if nobody. */
static void add_to_ledgers(Review *review, int chooser, const double before[],
                           const double after[]) {
    for (int player = 0; player < PARLOR_MAX_SEATS; player++) {
        Ledger *ledger = &review->ledgers[player];
        if (chooser == PARLOR_NOBODY) {
            ledger->luck += after[player] - before[player];
        } else if (player == chooser) {
            ledger->given += before[player] - after[player];
        } else {
            ledger->received += after[player] - before[player];
        }
    }
}

static bool has_move(const uint8_t bits[], const ParlorTurn *turn, ParlorMove move) {
    for (int i = 0; i < turn->count; i++) {
        if (turn->moves[i] == move) {
            return (bits[i / 8] >> i % 8 & 1) != 0;
        }
    }
    return false;
}

/* What a move in a game without dice can be shown to have cost. A proof is compared only with a
 * proof, and an estimate with an estimate: a position that merely looked good may have been lost
 * already. `change` is its cost in the ledger, where a later proof may have replaced an estimate.
 */
static double cost_shown(const StudiedPosition *position, const StudiedPosition *next, int seat,
                         double change, bool is_from_proof) {
    if (next->exact) {
        const double proved = position->exact ? position->values[seat] : position->surest.value;
        return proved - next->values[seat];
    }
    if (position->exact) {
        return 0;
    }
    return is_from_proof ? pl_min_real(change, position->values[seat] - next->values[seat])
                         : change;
}

/* Fills in point `i` from the one after it. A position is worth at least what its move turned out
 * to be, so later values correct earlier estimates and no cost is ever negative. `is_from_proof`
 * says whether a proof gave the later point its values, and then the same of this one. */
static void review_move(Review *review, const Study *study, const ParlorMatch *match, size_t i,
                        bool *is_from_proof) {
    const StudiedPosition *position = &study->positions[i];
    const StudiedPosition *next = &study->positions[i + 1];
    ReviewPoint *point = &review->points[i];
    *point = review->points[i + 1];
    point->steps = position->steps;
    if (next->rolled) {
        review->has_dice = true;
        order_by_player(match, next->expected, point->values);
        add_to_ledgers(review, PARLOR_NOBODY, point->values, review->points[i + 1].values);
    }

    const ParlorGame *game = parlor_match_rules(match)->game;
    ParlorTurn turn;
    game->turn(&position->state, &turn);
    if (has_move(position->is_best, &turn, next->last_move)) {
        return;
    }
    const int player = parlor_match_player_at(match, turn.seat);
    const double change = position->values[turn.seat] - point->values[player];
    const double cost = game->scoring != NULL || next->rolled
                            ? change
                            : cost_shown(position, next, turn.seat, change, *is_from_proof);
    if (change > 0) {
        const ReviewPoint after = *point;
        order_by_player(match, position->values, point->values);
        add_to_ledgers(review, player, point->values, after.values);
        *is_from_proof = position->exact;
    }
    const bool costly =
        cost > (position->exact ? SMALLEST_EXACT_MISTAKE : SMALLEST_ESTIMATED_MISTAKE);
    const bool overlooks = has_move(position->is_oversight, &turn, next->last_move);
    const bool is_proved = next->exact && !next->rolled;
    const bool rests_on_surest = costly && is_proved && !position->exact && position->surest.exact;
    if (costly || overlooks) {
        review->mistakes[review->mistake_count++] = (Mistake){
            .state = position->state,
            .step = position->steps,
            .player = player,
            .cost = cost > 0 ? cost : 0,
            .costly = costly,
            .oversight = overlooks ? position->oversight : OVERSIGHT_NONE,
            .played = {.move = next->last_move,
                       .exact = next->exact,
                       .value = is_proved ? next->values[turn.seat]
                                          : position->values[turn.seat] - cost},
            .better = rests_on_surest ? position->surest : position->best,
        };
    }
}

static int worst_first(const void *a, const void *b) {
    const Mistake *first = a;
    const Mistake *second = b;
    if (first->cost != second->cost) {
        return first->cost > second->cost ? -1 : 1;
    }
    return first->step < second->step ? -1 : 1;
}

Review *pl_review_new(const Study *study, const ParlorMatch *match) {
    Review *review = calloc(1, sizeof *review);
    if (review == NULL) {
        return NULL;
    }
    review->points = calloc(study->count, sizeof *review->points);
    review->mistakes = calloc(study->count, sizeof *review->mistakes);
    if (review->points == NULL || review->mistakes == NULL) {
        pl_review_free(review);
        return NULL;
    }
    review->point_count = study->count;
    const StudiedPosition *last = &study->positions[study->count - 1];
    ReviewPoint *end = &review->points[study->count - 1];
    end->steps = last->steps;
    order_by_player(match, last->values, end->values);

    /* A forfeit or the move limit ends a game away from its position's value. */
    ReviewPoint result = *end;
    for (int i = 0; parlor_match_over(match) && i < parlor_match_rules(match)->players; i++) {
        result.values[i] = parlor_match_result(match, i);
    }
    review->forfeiter = parlor_match_forfeiter(match);
    add_to_ledgers(review, review->forfeiter, end->values, result.values);
    if (review->forfeiter != PARLOR_NOBODY) {
        review->forfeit_cost = review->ledgers[review->forfeiter].given;
    }

    review->exact = last->exact;
    bool is_from_proof = last->exact;
    for (size_t i = study->count - 1; i-- > 0;) {
        review->exact =
            review->exact && study->positions[i].exact && !study->positions[i].is_inferred;
        review_move(review, study, match, i, &is_from_proof);
    }
    for (int player = 0; player < PARLOR_MAX_SEATS; player++) {
        review->ledgers[player].start = review->points[0].values[player];
        review->ledgers[player].result = result.values[player];
    }
    qsort(review->mistakes, review->mistake_count, sizeof *review->mistakes, worst_first);
    return review;
}

void pl_review_free(Review *review) {
    if (review != NULL) {
        free(review->points);
        free(review->mistakes);
    }
    free(review);
}
