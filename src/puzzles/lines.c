/* The other side of a puzzle: its best defence to a right move, and its refutation of a wrong one.
 */
#include "base/random.h"
#include "base/support.h"
#include "coach/advice.h"
#include "game/rules.h"
#include "puzzles/examine.h"
#include "puzzles/puzzle.h"

enum {
    /* For what must be proved. Setting the puzzle has proved as much with far less. */
    PROOF_EFFORT = 20000 * EFFORT_MILLISECOND,
    /* For what only makes a refutation more telling. */
    DETAIL_EFFORT = 100 * EFFORT_MILLISECOND,
    ADVICE_EFFORT = 450 * EFFORT_MILLISECOND,
    SHOWN_LOSS_PLIES = 9,
    SLOWER_BY_PLIES = 4,
    SHORT_LINE = 4
};

/* A line that is being played out. */
typedef struct Playout {
    WinSearch search;
    PuzzleLine *line;
    ParlorState state;
    ParlorTurn turn;
} Playout;

static void play(Playout *playout, ParlorMove move) {
    playout->line->moves[playout->line->count++] = move;
    playout->search.game->apply(&playout->state, move);
    playout->search.game->turn(&playout->state, &playout->turn);
}

/* Returns the seat that the puzzle is set for. */
static int begin(Playout *playout, const PuzzleContext *context, const Puzzle *puzzle,
                 ParlorMove move, PuzzleLine *line) {
    *line = (PuzzleLine){0};
    *playout = (Playout){pl_win_search_open(context, PROOF_EFFORT), line, puzzle->state};
    context->rules.game->turn(&playout->state, &playout->turn);
    const int seat = playout->turn.seat;
    play(playout, move);
    return seat;
}

static ParlorStatus end(Playout *playout, bool proved) {
    const ParlorStatus status = pl_win_search_close(&playout->search);
    if (status == PARLOR_OK && !proved) {
        parlor_fail(playout->search.context->error,
                    "That line is too long to prove. Try another move, or the next puzzle.");
        return PARLOR_FAILED;
    }
    return status;
}

/* Whether, after `move`, the question of a win for `winner` within `plies` has this answer. */
static bool leads_to(Playout *playout, ParlorMove move, int winner, int plies, WinProof proof) {
    const ParlorState next = state_after(playout->search.game, &playout->state, move);
    return pl_wins_within(&playout->search, &next, winner, plies) == proof;
}

/* Whether `winner` threatens the very move that the mover would make, to win within `plies` more.
 */
static bool stops_a_win(Playout *playout, ParlorMove move, int winner, int plies) {
    const ParlorGame *game = playout->search.game;
    if (game->pass == NULL) {
        return false;
    }
    ParlorState passed = playout->state;
    game->pass(&passed);
    ParlorTurn turn;
    game->turn(&passed, &turn);
    if (!pl_check_move(game, &passed, &turn, move, NULL)) {
        return false;
    }
    game->apply(&passed, move);
    return pl_wins_within(&playout->search, &passed, winner, plies) == WIN_PROVED;
}

/* Plays a move of the quickest win against the slowest loss. It takes exactly `length` plies. */
static bool play_best(Playout *playout, int winner, int length) {
    const bool attacks = playout->turn.seat == winner;
    int chosen = -1;
    for (int i = 0; i < playout->turn.count; i++) {
        const ParlorMove move = playout->turn.moves[i];
        const bool keeps_length =
            attacks ? leads_to(playout, move, winner, length - 1, WIN_PROVED)
                    : length == 1 || leads_to(playout, move, winner, length - 2, WIN_RULED_OUT);
        if (!keeps_length) {
            continue;
        }
        /* Often many moves lose equally late, but a person would still stop a threat. */
        const bool settled = attacks || stops_a_win(playout, move, winner, pl_max(length - 2, 0));
        chosen = chosen < 0 || settled ? i : chosen;
        if (settled) {
            break;
        }
    }
    if (chosen >= 0) {
        play(playout, playout->turn.moves[chosen]);
    }
    return chosen >= 0;
}

ParlorStatus pl_puzzle_continue(const PuzzleContext *context, const Puzzle *puzzle,
                                ParlorMove answer, PuzzleLine *line, Puzzle *rest) {
    Playout playout;
    const int seat = begin(&playout, context, puzzle, answer, line);
    const int length = puzzle->length;
    bool proved = true;
    while (proved && playout.turn.phase == PARLOR_CHOICE && playout.turn.seat != seat) {
        proved = play_best(&playout, seat, length - line->count);
    }
    pl_puzzle_begin(rest, &context->rules, &playout.state, PUZZLE_WIN);
    if (proved && playout.turn.phase == PARLOR_CHOICE) {
        proved = pl_examine_win(&playout.search, &playout.state, length - line->count, rest);
    }
    return end(&playout, proved);
}

/* Plays out a win for `winner`, if one within `plies` is quick to find. */
static bool show_win(Playout *playout, int winner, int plies) {
    int length = 0;
    playout->search.effort = DETAIL_EFFORT;
    const WinProof proof =
        pl_quickest_win(&playout->search, &playout->state, winner, plies, &length);
    playout->search.effort = PROOF_EFFORT;
    while (proof == WIN_PROVED && length > 0 && play_best(playout, winner, length)) {
        length--;
    }
    return proof == WIN_PROVED && length == 0;
}

/* The advisor's move, or a natural one if the advisor needs more than `effort`. */
static ParlorMove sensible_move(Playout *playout, int64_t effort) {
    const PuzzleMethod *method = playout->search.context->rules.game->puzzles;
    ParlorAdvice advice;
    playout->search.effort = effort;
    const bool advised =
        pl_win_search_advise(&playout->search, &playout->state, PARLOR_ONE_BEST, &advice);
    playout->search.effort = PROOF_EFFORT;
    if (advised) {
        return pl_advice_best(&advice)->move;
    }
    const uint64_t random = pl_random(0, (uint64_t)playout->line->count);
    return method != NULL && method->natural_move != NULL
               ? method->natural_move(&playout->state, random, random)
               : playout->turn.moves[0];
}

/* Plays on for a while, so that `seat` is seen not to win by ply `length` of the line. */
static bool show_escape(Playout *playout, int seat, int length) {
    while (playout->turn.phase == PARLOR_CHOICE && playout->line->count < SHORT_LINE &&
           (playout->line->count < length || playout->turn.seat != seat)) {
        const int left = length - playout->line->count - 1;
        ParlorMove move = sensible_move(playout, ADVICE_EFFORT);
        for (int i = 0; playout->turn.seat != seat && left > 0 &&
                        !leads_to(playout, move, seat, left, WIN_RULED_OUT);
             i++) {
            if (i == playout->turn.count) {
                return false;
            }
            move = playout->turn.moves[i];
        }
        play(playout, move);
    }
    return true;
}

ParlorStatus pl_puzzle_refute(const PuzzleContext *context, const Puzzle *puzzle, ParlorMove move,
                              PuzzleLine *line, PuzzleFailure *failure) {
    if (puzzle->kind == PUZZLE_CHOICE) {
        *line = (PuzzleLine){.count = 1, .moves = {move}};
        *failure = FAILURE_WORSE_CHANCE;
        return PARLOR_OK;
    }
    Playout playout;
    const int seat = begin(&playout, context, puzzle, move, line);
    const int slower = pl_min(puzzle->length - 1 + SLOWER_BY_PLIES, PUZZLE_MOST_PLIES);
    bool proved = true;
    if (show_win(&playout, !seat, SHOWN_LOSS_PLIES)) {
        *failure = FAILURE_LOSES;
    } else if (puzzle->kind == PUZZLE_DEFENCE) {
        *failure = FAILURE_LOSES_LATER;
        while (playout.turn.phase == PARLOR_CHOICE && line->count < SHORT_LINE) {
            play(&playout, sensible_move(&playout, PROOF_EFFORT));
        }
    } else if (line->count == 1 && show_win(&playout, seat, slower)) {
        *failure = FAILURE_TOO_SLOW;
    } else {
        *failure = FAILURE_ESCAPES;
        proved = line->count == 1 && show_escape(&playout, seat, puzzle->length);
    }
    return end(&playout, proved);
}
