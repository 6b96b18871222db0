#include "coach/review.h"

#include "base/support.h"
#include "coach/study.h"

#include <stdlib.h>
#include <string.h>

/* Below these costs a move is not listed as a mistake: it is rounding, or an estimate's noise. */
static const double SMALLEST_EXACT_MISTAKE = 1e-9;
static const double SMALLEST_ESTIMATED_MISTAKE = 0.005;

const ParlorMoveAdvice *pl_advice_best(const ParlorAdvice *advice) {
    for (int i = 0; i < advice->count; i++) {
        if (advice->moves[i].best) {
            return &advice->moves[i];
        }
    }
    return NULL;
}

bool pl_advice_proves_every_move(const ParlorAdvice *advice) {
    for (int i = 0; i < advice->count; i++) {
        if (!advice->moves[i].exact) {
            return false;
        }
    }
    return true;
}

const ParlorMoveAdvice *pl_advice_on(const ParlorAdvice *advice, ParlorMove move) {
    for (int i = 0; i < advice->count; i++) {
        if (advice->moves[i].move == move) {
            return &advice->moves[i];
        }
    }
    return NULL;
}

/* The game ends with this move or with the reply to it. */
static bool loses_at_once(const ParlorMoveAdvice *move) {
    return move->exact && move->value == 0 && (move->length == 1 || move->length == 2);
}

Oversight pl_advice_oversight(const ParlorAdvice *advice, const ParlorMoveAdvice *move) {
    const ParlorMoveAdvice *best = pl_advice_best(advice);
    if (best == NULL || move->best) {
        return OVERSIGHT_NONE;
    }
    if (best->exact && best->value == 1 && best->length == 1) {
        return OVERSIGHT_MISSED_WIN;
    }
    return loses_at_once(move) && !loses_at_once(best) ? OVERSIGHT_LOSES_AT_ONCE : OVERSIGHT_NONE;
}

/* Reports progress through the game, except while the first position sets up the advisor. */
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

/* Fills in point `i` from the one after it. A position is worth at least what its move turned out
 * to be, so later values correct earlier estimates and no cost is ever negative. */
static void review_move(Review *review, const Study *study, const ParlorMatch *match, size_t i) {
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

    ParlorTurn turn;
    parlor_match_rules(match)->game->turn(&position->state, &turn);
    const int player = parlor_match_player_at(match, turn.seat);
    const double cost = position->values[turn.seat] - point->values[player];
    if (has_move(position->is_best, &turn, next->last_move)) {
        return;
    }
    if (cost > 0) {
        const ReviewPoint after = *point;
        order_by_player(match, position->values, point->values);
        add_to_ledgers(review, player, point->values, after.values);
    }
    const bool costly =
        cost > (position->exact ? SMALLEST_EXACT_MISTAKE : SMALLEST_ESTIMATED_MISTAKE);
    const bool overlooks = has_move(position->is_oversight, &turn, next->last_move);
    if (costly || overlooks) {
        review->mistakes[review->mistake_count++] = (Mistake){
            .state = position->state,
            .step = position->steps,
            .player = player,
            .move = next->last_move,
            .best = position->best.move,
            .cost = cost > 0 ? cost : 0,
            .costly = costly,
            .oversight = overlooks ? position->oversight : OVERSIGHT_NONE,
            .played = {.move = next->last_move,
                       .exact = next->exact,
                       .value = next->exact && !next->rolled ? next->values[turn.seat]
                                                             : position->values[turn.seat] - cost},
            .better = position->best,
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
    for (size_t i = study->count - 1; i-- > 0;) {
        review->exact = review->exact && study->positions[i].exact;
        review_move(review, study, match, i);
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
