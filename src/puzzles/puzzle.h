/* Puzzles for any game: made from a seed or from a position, and proved. All work is limited by
 * counts, so a result never depends on the clock or the machine. See docs/methods.md.
 *
 * A *ply* is one move by one side. */
#ifndef PARLOR_PUZZLES_PUZZLE_H
#define PARLOR_PUZZLES_PUZZLE_H

#include "game/rules.h"

#include <parlor/advisor.h>

enum { PUZZLE_DIFFICULTIES = 7, PUZZLE_MOST_PLIES = 15 };

typedef enum PuzzleKind {
    PUZZLE_WIN,     /* the answers win in `length` plies, and no move wins sooner */
    PUZZLE_DEFENCE, /* the answers do not lose, and every other move does */
    PUZZLE_CHOICE   /* in a game with dice: the answer is better than any other move by `gap` */
} PuzzleKind;

typedef struct Puzzle {
    ParlorRules rules;
    ParlorState state; /* just as the game reads it from the position's text */
    PuzzleKind kind;
    int length; /* plies to the end of the game with best play; zero when unknown */
    double gap;
    int answer_count;
    ParlorMove answers[PARLOR_MAX_MOVES]; /* in the order of the game's `turn` */
} Puzzle;

/* What every call here needs. */
typedef struct PuzzleContext {
    ParlorRules rules; /* settled */
    ParlorAdvisor *advisor;
    const ParlorWatch *watch; /* may be NULL */
    ParlorError *error;
} PuzzleContext;

/* Makes the puzzle of `seed`, as near to `difficulty` (from 1) as the rules allow. It fails if they
 * allow none. */
ParlorStatus pl_puzzle_generate(const PuzzleContext *context, uint64_t seed, int difficulty,
                                Puzzle *puzzle);

/* Finds the puzzle in `state`, or fails and says why there is none. */
ParlorStatus pl_puzzle_from_position(const PuzzleContext *context, const ParlorState *state,
                                     Puzzle *puzzle);

/* If `move` was a clear mistake in `state`, finds the puzzle that it failed. Otherwise `puzzle` is
 * left with no answers. */
ParlorStatus pl_puzzle_from_mistake(const PuzzleContext *context, const ParlorState *state,
                                    ParlorMove move, Puzzle *puzzle);

bool pl_puzzle_is_answer(const Puzzle *puzzle, ParlorMove move);

/* The N of "win in N": how many of `plies` are made by the side that starts them. */
static inline int puzzle_own_moves(int plies) {
    return (plies + 1) / 2;
}

/* Moves by both sides, starting with the one that was tried. */
typedef struct PuzzleLine {
    int count;
    ParlorMove moves[PUZZLE_MOST_PLIES + 1];
} PuzzleLine;

/* Plays `answer` in a PUZZLE_WIN, and the defence that lasts longest. `rest` gets the shorter
 * puzzle that follows, with the seats as in `puzzle`. It has no answers once the game is won. */
ParlorStatus pl_puzzle_continue(const PuzzleContext *context, const Puzzle *puzzle,
                                ParlorMove answer, PuzzleLine *line, Puzzle *rest);

typedef enum PuzzleFailure {
    FAILURE_LOSES,       /* the line ends with the opponent's win */
    FAILURE_LOSES_LATER, /* it loses by force, but the line is only the start of that */
    FAILURE_TOO_SLOW,    /* it wins by force, but the line shows that it takes more moves */
    FAILURE_ESCAPES,     /* after the line there is no win in the moves that are left */
    FAILURE_WORSE_CHANCE /* the line is just the move */
} PuzzleFailure;

/* Shows what is wrong with a legal `move` that is not an answer. */
ParlorStatus pl_puzzle_refute(const PuzzleContext *context, const Puzzle *puzzle, ParlorMove move,
                              PuzzleLine *line, PuzzleFailure *failure);

/* What is known of a question that a search was asked. */
typedef enum WinProof { WIN_RULED_OUT, WIN_PROVED, WIN_UNKNOWN } WinProof;

/* What a game may add to its puzzles. Every member is optional. */
struct ParlorPuzzleMethod {
    /* Sets the options for practice at `difficulty`, in rules that are all PARLOR_AUTO. */
    void (*choose_rules)(int difficulty, ParlorRules *rules);

    /* A move that a person might make, in a game without dice. `style` is the same all through a
     * game, and `random` is new for each move. The default only avoids losing at once. */
    ParlorMove (*natural_move)(const ParlorState *state, uint64_t style, uint64_t random);

    /* These three replace a plain search of the rules. `open` returns NULL when memory runs out. */
    void *(*open)(const ParlorRules *rules);
    /* Whether `seat` can force a win within `plies`, in a game that is not over. It takes its work
     * from `effort`, where one unit is about 0.1 microseconds, and gives up when that is gone or
     * the watch says so. It fails only when memory runs out. */
    bool (*wins_within)(void *memory, const ParlorState *state, int seat, int plies,
                        const ParlorWatch *watch, int64_t *effort, WinProof *proof);
    void (*close)(void *memory);
};

#endif
