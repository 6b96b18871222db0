/* Generates choices whose answer is clearly better, and often not the rule of thumb's. */
#include "base/random.h"
#include "coach/review.h"
#include "players/entrant.h"
#include "puzzles/examine.h"
#include "puzzles/generate.h"

#include <limits.h>

/* Changing any of these changes the puzzle of a seed. */
enum { STEPS = 60000, STEPS_BETWEEN_POLLS = 1024, ONE_PLAIN_IN = 4, ONE_SOUND_MOVE_IN = 3 };
enum { PENALTY_OTHER_ANSWER = 8, PENALTY_GAP = 4, PENALTY_LOPSIDED = 2, PENALTY_TRAP = 1 };

/* The least gap by difficulty, as a share of the game's large mistake. */
static const double least_gaps[PUZZLE_DIFFICULTIES] = {2.5, 2, 1.5, 1.25, 1, 0.75, 0.5};
static const double WIDEST_GAP = 1.5; /* times the least */
static const double LOPSIDED = 0.1;   /* a chance this near to 0 or 1 */

typedef struct ChoiceGenerator {
    const PuzzleContext *context;
    Spec rule_of_thumb;   /* the game's default opponent; no strategy if it cannot be asked */
    uint64_t answer_bits; /* choose the answer, so that no move is the safe guess */
    bool wants_trap;
    double least_gap;
    Puzzle *best;
    int penalty;   /* of `best` */
    uint32_t ties; /* puzzles seen with that penalty */
} ChoiceGenerator;

/* Whether the rule of thumb would never play the move at `index` of the turn. */
static bool is_trap(const ChoiceGenerator *generator, const ParlorState *state,
                    const ParlorTurn *turn, int index) {
    const Spec *spec = &generator->rule_of_thumb;
    const ParlorQuestion question = {.state = state, .turn = turn, .number = spec->number};
    double weights[PARLOR_MAX_MOVES];
    return spec->strategy != NULL && spec->strategy->weigh(&question, weights) == PARLOR_OK &&
           weights[index] == 0;
}

static void consider(ChoiceGenerator *generator, const ParlorState *state, const ParlorTurn *turn,
                     const ParlorAdvice *advice, uint64_t random) {
    Puzzle puzzle;
    if (!pl_examine_choice(generator->context, state, advice, &puzzle)) {
        return;
    }
    const ParlorMoveAdvice *best = pl_advice_best(advice);
    const int index = (int)(best - advice->moves);
    const int wanted = (int)pl_random_below(generator->answer_bits, (uint32_t)turn->count);
    const int penalty =
        PENALTY_OTHER_ANSWER * (index != wanted) +
        PENALTY_GAP *
            (puzzle.gap < generator->least_gap || puzzle.gap > WIDEST_GAP * generator->least_gap) +
        PENALTY_LOPSIDED * (best->value < LOPSIDED || best->value > 1 - LOPSIDED) +
        PENALTY_TRAP * (is_trap(generator, state, turn, index) != generator->wants_trap);
    if (penalty < generator->penalty) {
        generator->penalty = penalty;
        generator->ties = 0;
    }
    /* Each of the ties is equally likely to be kept, so late positions come up as early ones do. */
    if (penalty == generator->penalty && pl_random_below(random, ++generator->ties) == 0) {
        *generator->best = puzzle;
    }
}

/* People get carried away: they often repeat their last move after it has stopped being best. */
static ParlorMove natural_move(const ParlorAdvice *advice, ParlorMove last, uint64_t random) {
    const bool repeats =
        pl_advice_on(advice, last) != NULL && pl_random_below(random, ONE_SOUND_MOVE_IN) != 0;
    return repeats ? last : pl_advice_best(advice)->move;
}

static Spec rule_of_thumb(const PuzzleContext *context) {
    Spec spec;
    const char *text = context->rules.game->default_opponent;
    const bool usable = text != NULL && pl_spec_parse(context->rules.game, text, &spec, NULL) &&
                        pl_spec_supports(text, &context->rules, NULL) &&
                        spec.strategy->open == NULL;
    return usable ? spec : (Spec){0};
}

ParlorStatus pl_generate_with_dice(const PuzzleContext *context, const ParlorState *opening,
                                   uint64_t seed, int difficulty, Puzzle *puzzle) {
    const ParlorGame *game = context->rules.game;
    ChoiceGenerator generator = {
        .context = context,
        .rule_of_thumb = rule_of_thumb(context),
        .answer_bits = pl_random(seed, STEPS),
        .wants_trap = pl_random_below(seed, ONE_PLAIN_IN) != 0,
        .least_gap = least_gaps[difficulty - 1] * pl_large_mistake(context->rules.game),
        .best = puzzle,
        .penalty = INT_MAX,
    };
    const ParlorInquiry inquiry = {.detail = PARLOR_EVERY_MOVE, .watch = context->watch};
    ParlorState state = *opening;
    ParlorMove last = 0;
    for (uint64_t step = 0; step < STEPS; step++) {
        if (step % STEPS_BETWEEN_POLLS == 0 && !parlor_keep_going(context->watch, -1)) {
            return PARLOR_CANCELLED;
        }
        const uint64_t random = pl_random(seed, step);
        ParlorTurn turn;
        game->turn(&state, &turn);
        if (turn.phase == PARLOR_OVER) {
            state = *opening;
        } else if (turn.phase == PARLOR_CHANCE) {
            game->apply(&state, turn.moves[pl_random_below(random, (uint32_t)turn.count)]);
        } else {
            ParlorAdvice advice;
            const ParlorStatus status =
                parlor_advise(context->advisor, &state, &inquiry, &advice, context->error);
            if (status != PARLOR_OK || !advice.exact) {
                return status;
            }
            consider(&generator, &state, &turn, &advice, pl_random(random, 0));
            last = natural_move(&advice, last, random);
            game->apply(&state, last);
        }
    }
    return PARLOR_OK;
}
