#include "players/level_intuition.h"

#include "base/random.h"
#include "game/rules.h"

void pl_appeal_sharpen(double scores[], int count, int power) {
    double highest = 0;
    for (int i = 0; i < count; i++) {
        highest = scores[i] > highest ? scores[i] : highest;
    }
    for (int i = 0; i < count; i++) {
        const double share = highest > 0 ? scores[i] / highest : 1;
        scores[i] = 1;
        for (int n = 0; n < power; n++) {
            scores[i] *= share;
        }
    }
}

/* From the text, because a state's unused bytes may differ between equal positions. */
static uint64_t position_seed(const ParlorGame *game, const ParlorState *state) {
    const Notation position = pl_position_text(game, state);
    uint64_t seed = 0;
    for (const char *c = position.text; *c != '\0'; c++) {
        seed = pl_random(seed, (unsigned char)*c);
    }
    return seed;
}

/* What one random game is worth to `seat`. One that goes on too long counts as a draw. */
static double imagine_game(const ParlorGame *game, ParlorState state, int seat, uint64_t seed) {
    enum { LONGEST = 1000 };
    ParlorTurn turn;
    game->turn(&state, &turn);
    for (uint64_t step = 0; turn.phase != PARLOR_OVER && step < LONGEST; step++) {
        const uint32_t index = pl_random_below(pl_random(seed, step), (uint32_t)turn.count);
        game->apply(&state, turn.moves[index]);
        game->turn(&state, &turn);
    }
    return turn.winner == PARLOR_NOBODY ? 0.5 : turn.winner == seat;
}

static void imagine_games(const ParlorGame *game, const ParlorQuestion *question, int games,
                          double values[]) {
    const uint64_t seed = position_seed(game, question->state);
    for (int i = 0; i < question->turn->count; i++) {
        ParlorState next = *question->state;
        game->apply(&next, question->turn->moves[i]);
        values[i] = 0;
        for (int n = 0; n < games; n++) {
            values[i] +=
                imagine_game(game, next, question->turn->seat, pl_random(seed, (uint64_t)n));
        }
    }
}

static ParlorStatus ask_advisor(ParlorAdvisor *advisor, const ParlorQuestion *question,
                                double values[]) {
    const ParlorInquiry inquiry = {.detail = PARLOR_EVERY_MOVE, .watch = question->watch};
    ParlorAdvice advice;
    const ParlorStatus status =
        parlor_advise(advisor, question->state, &inquiry, &advice, question->error);
    for (int i = 0; status == PARLOR_OK && i < advice.count; i++) {
        values[i] = advice.moves[i].value;
    }
    return status;
}

/* Puts the worst value at 1 and the best at 2, so that games with small differences between
 * moves are felt as clearly as games with large ones. */
static void stretch(double values[], int count) {
    double low = values[0];
    double high = values[0];
    for (int i = 1; i < count; i++) {
        low = values[i] < low ? values[i] : low;
        high = values[i] > high ? values[i] : high;
    }
    for (int i = 0; i < count; i++) {
        values[i] = high > low ? 1 + (values[i] - low) / (high - low) : 1;
    }
}

ParlorStatus pl_default_intuition(const ParlorGame *game, ParlorAdvisor *advisor, Level level,
                                  const ParlorQuestion *question, double appeal[]) {
    static const struct {
        int games; /* imagined for each move */
        int power;
    } efforts[] = {
        [LEVEL_BEGINNER] = {2, 1},
        [LEVEL_EASY] = {8, 3},
        [LEVEL_MEDIUM] = {32, 5},
        [LEVEL_HARD] = {0, 4},
    };
    if (level != LEVEL_HARD) {
        imagine_games(game, question, efforts[level].games, appeal);
    } else {
        const ParlorStatus status = ask_advisor(advisor, question, appeal);
        if (status != PARLOR_OK) {
            return status;
        }
    }
    stretch(appeal, question->turn->count);
    pl_appeal_sharpen(appeal, question->turn->count, efforts[level].power);
    return PARLOR_OK;
}
