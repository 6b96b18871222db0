/* The three sources of a puzzle: a seed, a position and a mistake. */
#include "puzzles/puzzle.h"

#include "base/random.h"
#include "base/support.h"
#include "game/rules.h"
#include "puzzles/examine.h"
#include "puzzles/generate.h"

enum {
    POSITION_EFFORT = 500 * EFFORT_MILLISECOND, /* for each of the win, its answers and a defence */
    ADVISOR_EFFORT = 4000 * EFFORT_MILLISECOND,
    DEFENCE_PLIES = 7,
    MISTAKE_EFFORT = 10 * EFFORT_MILLISECOND, /* for every move of every past game */
    MISTAKE_PLIES = 5
};

bool pl_puzzle_is_answer(const Puzzle *puzzle, ParlorMove move) {
    for (int i = 0; i < puzzle->answer_count; i++) {
        if (puzzle->answers[i] == move) {
            return true;
        }
    }
    return false;
}

static ParlorState opening_of(const PuzzleContext *context) {
    ParlorRules rules = context->rules;
    ParlorState state = {{0}};
    parlor_start(&rules, NULL, &state, NULL);
    return state;
}

/* A game does not declare its dice, but they show within its first few moves. */
static bool has_dice(const PuzzleContext *context) {
    enum { MOVES_TRIED = 16 };
    ParlorState state = opening_of(context);
    ParlorTurn turn;
    context->rules.game->turn(&state, &turn);
    for (int i = 0; i < MOVES_TRIED && turn.phase == PARLOR_CHOICE; i++) {
        context->rules.game->apply(&state, turn.moves[0]);
        context->rules.game->turn(&state, &turn);
    }
    return turn.phase == PARLOR_CHANCE;
}

/* The text of a position may number the seats anew. A puzzle is shown and stored as that text. */
static ParlorStatus read_back(const PuzzleContext *context, Puzzle *puzzle) {
    const Notation position = pl_position_text(context->rules.game, &puzzle->state);
    return parlor_start(&puzzle->rules, position.text, &puzzle->state, context->error)
               ? PARLOR_OK
               : PARLOR_FAILED;
}

static bool check_two_players(const PuzzleContext *context) {
    return context->rules.players == 2 ||
           parlor_fail(context->error,
                       "A puzzle must be proved, and that takes a game of two players, not %d.",
                       context->rules.players);
}

ParlorStatus pl_puzzle_generate(const PuzzleContext *context, uint64_t seed, int difficulty,
                                Puzzle *puzzle) {
    if (!check_two_players(context)) {
        return PARLOR_FAILED;
    }
    const ParlorState opening = opening_of(context);
    const int level = pl_clamp(difficulty, 1, PUZZLE_DIFFICULTIES);
    const uint64_t stream = pl_random(seed, (uint64_t)level);
    puzzle->answer_count = 0;
    const ParlorStatus status =
        has_dice(context) ? pl_generate_with_dice(context, &opening, stream, level, puzzle)
                          : pl_generate_without_dice(context, &opening, stream, level, puzzle);
    if (status == PARLOR_OK && puzzle->answer_count == 0) {
        parlor_fail(context->error,
                    "No puzzle can be made for %s with %s: no position was found where one move "
                    "is proved to be clearly better than another. Choose other rules.",
                    context->rules.game->title, pl_rules_text(&context->rules).text);
        return PARLOR_FAILED;
    }
    return status == PARLOR_OK ? read_back(context, puzzle) : status;
}

/* Leaves `puzzle` with no answers if there is none. */
static ParlorStatus find_choice(const PuzzleContext *context, const ParlorState *state,
                                Puzzle *puzzle) {
    const ParlorInquiry inquiry = {.detail = PARLOR_EVERY_MOVE, .watch = context->watch};
    ParlorAdvice advice;
    const ParlorStatus status =
        parlor_advise(context->advisor, state, &inquiry, &advice, context->error);
    if (status != PARLOR_OK || !pl_examine_choice(context, state, &advice, puzzle)) {
        puzzle->answer_count = 0;
    }
    return status;
}

/* Returns NULL if it finds one, and otherwise the reason. */
static const char *find_win_or_defence(WinSearch *search, const ParlorState *state,
                                       const ParlorTurn *turn, Puzzle *puzzle) {
    int length = 0;
    const bool wins =
        pl_quickest_win(search, state, turn->seat, PUZZLE_MOST_PLIES, &length) == WIN_PROVED;
    search->effort = wins ? POSITION_EFFORT : ADVISOR_EFFORT;
    if (wins && pl_examine_win(search, state, length, puzzle)) {
        return NULL;
    }
    if (!wins && pl_wins_within(search, state, !turn->seat, DEFENCE_PLIES + 1) == WIN_PROVED) {
        return "The player to move loses whatever they do. Give the other side the move.";
    }
    if (!wins && pl_examine_defence(search, state, DEFENCE_PLIES, turn->count, puzzle)) {
        return NULL;
    }
    return "No quick win and no needed defence could be proved. Set up a threat.";
}

ParlorStatus pl_puzzle_from_position(const PuzzleContext *context, const ParlorState *state,
                                     Puzzle *puzzle) {
    if (!check_two_players(context)) {
        return PARLOR_FAILED;
    }
    ParlorTurn turn;
    context->rules.game->turn(state, &turn);
    ParlorStatus status = PARLOR_OK;
    const char *reason = NULL;
    if (turn.phase != PARLOR_CHOICE) {
        reason = "The game is over. Go back a move.";
    } else if (turn.count < 2) {
        reason = "There is only one move. Leave the player a choice.";
    } else if (has_dice(context)) {
        status = find_choice(context, state, puzzle);
        reason = puzzle->answer_count == 0 ? "No move is clearly best. Raise the stakes." : NULL;
    } else {
        WinSearch search = pl_win_search_open(context, POSITION_EFFORT);
        reason = find_win_or_defence(&search, state, &turn, puzzle);
        status = pl_win_search_close(&search);
    }
    if (status == PARLOR_OK && reason != NULL) {
        parlor_fail(context->error, "This is no puzzle. %s", reason);
        return PARLOR_FAILED;
    }
    return status == PARLOR_OK ? read_back(context, puzzle) : status;
}

static bool find_missed_win(WinSearch *search, const ParlorState *state, int seat, int length,
                            const ParlorState *after, Puzzle *puzzle) {
    /* A slower win is no mistake to learn from, unless the game could have ended at once. */
    const int allowed = length == 1 ? 0 : MISTAKE_PLIES + 1;
    return pl_wins_within(search, after, seat, allowed) == WIN_RULED_OUT &&
           pl_examine_win(search, state, length, puzzle);
}

static bool find_failed_puzzle(WinSearch *search, const ParlorState *state, ParlorMove move,
                               Puzzle *puzzle) {
    ParlorTurn turn;
    search->game->turn(state, &turn);
    const ParlorState after = state_after(search->game, state, move);
    int length = 0;
    if (pl_quickest_win(search, state, turn.seat, MISTAKE_PLIES, &length) == WIN_PROVED) {
        search->effort = POSITION_EFFORT;
        return find_missed_win(search, state, turn.seat, length, &after, puzzle);
    }
    if (pl_wins_within(search, &after, !turn.seat, MISTAKE_PLIES) != WIN_PROVED) {
        return false;
    }
    search->effort = POSITION_EFFORT;
    return pl_examine_defence(search, state, MISTAKE_PLIES, turn.count, puzzle);
}

ParlorStatus pl_puzzle_from_mistake(const PuzzleContext *context, const ParlorState *state,
                                    ParlorMove move, Puzzle *puzzle) {
    ParlorStatus status = PARLOR_OK;
    bool found = false;
    if (context->rules.players == 2 && has_dice(context)) {
        status = find_choice(context, state, puzzle);
        found = puzzle->answer_count > 0;
    } else if (context->rules.players == 2) {
        WinSearch search = pl_win_search_open(context, MISTAKE_EFFORT);
        found = find_failed_puzzle(&search, state, move, puzzle);
        status = pl_win_search_close(&search);
    }
    if (status != PARLOR_OK || !found || pl_puzzle_is_answer(puzzle, move)) {
        puzzle->answer_count = 0;
        return status;
    }
    return read_back(context, puzzle);
}
