/* Generates "win in N" and "find the only defence". */
#include "base/random.h"
#include "base/support.h"
#include "puzzles/examine.h"
#include "puzzles/generate.h"

#include <limits.h>
#include <stdlib.h>

/* Changing any of these changes the puzzle of a seed. */
enum {
    TOTAL_EFFORT = 160 * EFFORT_MILLISECOND,
    EFFORT_PER_POSITION = 12 * EFFORT_MILLISECOND,
    MOST_GAMES = 300,
    LONGEST_GAME = 200
};

/* How badly a puzzle fits. The search accepts more as its effort runs out, up to MOST_ACCEPTED. */
enum {
    PENALTY_PER_MOVE_OF_DEPTH = 4,
    PENALTY_OTHER_KIND = 3,
    PENALTY_FORCED_START = 2,
    MOST_PENALTY_FOR_ANSWERS = 3,
    MOST_ACCEPTED = 5
};

/* The moves that the winning side needs, by difficulty. */
static const int depths[PUZZLE_DIFFICULTIES] = {1, 2, 2, 3, 3, 4, 5};

typedef struct PuzzleGenerator {
    WinSearch search;
    PuzzleKind kind; /* that is wanted */
    int depth;       /* that is wanted */
    int64_t spent;
    int games;
    Puzzle *best;
    int penalty; /* of `best` */
} PuzzleGenerator;

static bool is_done(const PuzzleGenerator *generator) {
    const int by_effort = (int)(generator->spent * MOST_ACCEPTED / TOTAL_EFFORT);
    const int by_games = generator->games * MOST_ACCEPTED / MOST_GAMES;
    return generator->penalty <= pl_max(by_effort, by_games) || generator->spent >= TOTAL_EFFORT ||
           generator->games >= MOST_GAMES || generator->search.status != PARLOR_OK;
}

/* Whether every move but the answers loses within `plies` more. */
static bool wrong_moves_lose(WinSearch *search, const Puzzle *puzzle, const ParlorTurn *turn,
                             int plies) {
    for (int i = 0; i < turn->count; i++) {
        const ParlorState next = state_after(search->game, &puzzle->state, turn->moves[i]);
        if (!pl_puzzle_is_answer(puzzle, turn->moves[i]) &&
            pl_wins_within(search, &next, !turn->seat, plies) != WIN_PROVED) {
            return false;
        }
    }
    return true;
}

static int penalty_of(const PuzzleGenerator *generator, PuzzleKind kind, int depth) {
    return PENALTY_PER_MOVE_OF_DEPTH * abs(depth - generator->depth) +
           PENALTY_OTHER_KIND * (kind != generator->kind);
}

static void offer(PuzzleGenerator *generator, const Puzzle *puzzle, int penalty) {
    if (penalty < generator->penalty) {
        *generator->best = *puzzle;
        generator->penalty = penalty;
    }
}

static void consider_win(PuzzleGenerator *generator, const ParlorState *state,
                         const ParlorTurn *turn, int length) {
    int penalty = penalty_of(generator, PUZZLE_WIN, puzzle_own_moves(length));
    Puzzle puzzle;
    if (penalty >= generator->penalty ||
        !pl_examine_win(&generator->search, state, length, &puzzle) ||
        puzzle.answer_count == turn->count) {
        return;
    }
    penalty += pl_min(puzzle.answer_count - 1, MOST_PENALTY_FOR_ANSWERS);
    if (length > 1 && wrong_moves_lose(&generator->search, &puzzle, turn, 1)) {
        penalty += PENALTY_FORCED_START;
    }
    offer(generator, &puzzle, penalty);
}

/* How many moves are not proved to lose within `plies` more. It stops counting at two. */
static int count_survivors(WinSearch *search, const ParlorState *state, const ParlorTurn *turn,
                           int plies) {
    int count = 0;
    for (int i = 0; i < turn->count && count < 2; i++) {
        const ParlorState next = state_after(search->game, state, turn->moves[i]);
        count += pl_wins_within(search, &next, !turn->seat, plies) != WIN_PROVED;
    }
    return count;
}

static void consider_defence(PuzzleGenerator *generator, const ParlorState *state,
                             const ParlorTurn *turn) {
    /* A shallow defence is common and costly to prove, so its depth is tested first: the advisor
     * is asked only at a depth that would improve on the best so far. */
    for (int depth = 1; depth <= generator->depth; depth++) {
        const int plies = 2 * depth - 1;
        const int survivors = count_survivors(&generator->search, state, turn, plies);
        if (survivors > 1) {
            continue;
        }
        const int penalty = penalty_of(generator, PUZZLE_DEFENCE, depth);
        Puzzle puzzle;
        if (survivors == 1 && penalty < generator->penalty &&
            pl_examine_defence(&generator->search, state, plies, 1, &puzzle)) {
            offer(generator, &puzzle, penalty);
        }
        return;
    }
}

static void consider(PuzzleGenerator *generator, const ParlorState *state, const ParlorTurn *turn) {
    int length = 0;
    const WinProof win =
        pl_quickest_win(&generator->search, state, turn->seat, 2 * generator->depth - 1, &length);
    if (win == WIN_PROVED) {
        consider_win(generator, state, turn, length);
    } else if (win == WIN_RULED_OUT &&
               penalty_of(generator, PUZZLE_DEFENCE, generator->depth) < generator->penalty) {
        consider_defence(generator, state, turn);
    }
}

/* Wins if it can, and otherwise seldom loses at once. */
static ParlorMove careful_move(WinSearch *search, const ParlorState *state, const ParlorTurn *turn,
                               uint64_t random) {
    enum { ONE_CARELESS_IN = 8 };
    const bool careless = pl_random_below(pl_random(random, 0), ONE_CARELESS_IN) == 0;
    ParlorMove safe[PARLOR_MAX_MOVES];
    uint32_t count = 0;
    for (int i = 0; i < turn->count; i++) {
        const ParlorState next = state_after(search->game, state, turn->moves[i]);
        if (pl_wins_within(search, &next, turn->seat, 0) == WIN_PROVED) {
            return turn->moves[i];
        }
        if (careless || pl_wins_within(search, &next, !turn->seat, 1) != WIN_PROVED) {
            safe[count++] = turn->moves[i];
        }
    }
    return count > 0 ? safe[pl_random_below(random, count)]
                     : turn->moves[pl_random_below(random, (uint32_t)turn->count)];
}

static void consider_game(PuzzleGenerator *generator, ParlorState state, uint64_t style) {
    WinSearch *search = &generator->search;
    const PuzzleMethod *method = search->context->rules.game->puzzles;
    for (uint64_t ply = 0; ply < LONGEST_GAME && !is_done(generator); ply++) {
        ParlorTurn turn;
        search->game->turn(&state, &turn);
        if (turn.phase != PARLOR_CHOICE) {
            return;
        }
        search->effort = EFFORT_PER_POSITION;
        const uint64_t random = pl_random(style, ply);
        const ParlorMove move = method != NULL && method->natural_move != NULL
                                    ? method->natural_move(&state, style, random)
                                    : careful_move(search, &state, &turn, random);
        consider(generator, &state, &turn);
        generator->spent += EFFORT_PER_POSITION - search->effort;
        search->game->apply(&state, move);
    }
}

ParlorStatus pl_generate_without_dice(const PuzzleContext *context, const ParlorState *opening,
                                      uint64_t seed, int difficulty, Puzzle *puzzle) {
    enum { ONE_DEFENCE_IN = 3 };
    PuzzleGenerator generator = {
        .search = pl_win_search_open(context, 0),
        .kind = pl_random_below(seed, ONE_DEFENCE_IN) == 0 ? PUZZLE_DEFENCE : PUZZLE_WIN,
        .depth = depths[difficulty - 1],
        .best = puzzle,
        .penalty = INT_MAX,
    };
    do {
        generator.spent = 0;
        for (; !is_done(&generator); generator.games++) {
            consider_game(&generator, *opening, pl_random(seed, (uint64_t)generator.games));
        }
        /* On a large board, a deep search can spend everything on openings that hold nothing. */
    } while (generator.penalty == INT_MAX && generator.spent >= TOTAL_EFFORT &&
             --generator.depth > 0);
    return pl_win_search_close(&generator.search);
}
