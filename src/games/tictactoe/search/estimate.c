/* A narrow alpha-beta search over the strength of each side's lines. It uses only the arithmetic
 * that IEEE 754 fixes exactly, so every machine makes the same guess. */
#include "games/tictactoe/search/estimate.h"

enum { PLIES = 3, WIDTH = 5 };

static const double least_chance = 0.004;
static const double worth_of_the_move = 1.3; /* as a factor of strength */
static const double strength_of_a_draw = 0.8;

static WinLossChances for_other_side(WinLossChances chances) {
    return (WinLossChances){.win = chances.loss, .loss = chances.win};
}

/* Each mark on a line triples its worth. */
static double strength(const OpenLines *lines) {
    static const int worths[BOARD_MAX_SIDE + 1] = {6561, 2187, 729, 243, 81, 27, 9, 3, 1};
    int sum = 1;
    for (int i = 0; i < lines->count; i++) {
        sum += worths[lines->needs[i]];
    }
    return (double)sum / worths[0];
}

/* Shares out the chances in proportion to three weights. */
static WinLossChances chances_from_weights(double win, double draw, double loss) {
    const double scale = (1 - 3 * least_chance) / (win + draw + loss);
    return (WinLossChances){.win = least_chance + win * scale, .loss = least_chance + loss * scale};
}

static double cube(double x) {
    return x * x * x;
}

static WinLossChances look_ahead(SearchPosition *position, ProofSide mover, int plies, double alpha,
                                 double beta) {
    const OpenLines *own = &position->lines[mover];
    const OpenLines *other = &position->lines[side_opposite(mover)];
    if (own->winning != 0) {
        return chances_from_weights(1, 0, 0);
    }
    if (squares_several(other->winning)) {
        return chances_from_weights(0, 0, 1);
    }
    const bool forced = other->winning != 0;
    if (position->empty == 0 || (plies == 0 && !forced)) {
        return chances_from_weights(cube(strength(own) * worth_of_the_move),
                                    cube(strength_of_a_draw), cube(strength(other)));
    }

    Squares untried = forced ? other->winning : position->empty;
    int ratings[MAX_SQUARES];
    pl_position_rate(position, mover, untried, ratings);
    WinLossChances best = {.loss = 1};
    for (int i = 0; i < WIDTH && untried != 0 && alpha < beta; i++) {
        const int square = pl_highest_rated(ratings, untried);
        untried &= ~square_bit(square);
        SearchPosition *next = position + 1;
        pl_position_play(next, position, mover, square, UNLIMITED);
        const WinLossChances chances = for_other_side(
            look_ahead(next, side_opposite(mover), plies - (plies > 0), 1 - beta, 1 - alpha));
        best = chances_value(chances) > chances_value(best) ? chances : best;
        alpha = chances_value(best) > alpha ? chances_value(best) : alpha;
    }
    return best;
}

WinLossChances pl_estimate(SearchPath *path, const BoardGeometry *geometry, Squares own,
                           Squares other) {
    const Squares marks[] = {[ATTACKER] = other, [DEFENDER] = own};
    const int moves[] = {UNLIMITED, UNLIMITED};
    SearchPosition *position = path->positions;
    pl_position_init(position, geometry, marks, moves);
    return for_other_side(look_ahead(position, ATTACKER, PLIES, 0, 1));
}
