/* Ways to choose a square with no search: two classic strategies, the levels' intuition, and the
 * play from which puzzles are taken. */
#include "base/random.h"
#include "game/rules.h"
#include "games/tictactoe/tictactoe.h"
#include "players/level.h"

#include <limits.h>

/* Gives equal weight to the moves in `chosen`, and none to the others. */
static ParlorStatus choose_among(Squares chosen, const ParlorTurn *turn, double weights[]) {
    for (int i = 0; i < turn->count; i++) {
        weights[i] = (chosen & square_bit(turn->moves[i])) != 0;
    }
    return PARLOR_OK;
}

static bool holds_centre(const Board *board, int seat) {
    const bool has_centre = board->width % 2 == 1 && board->height % 2 == 1;
    return has_centre && (board->marks[seat] & square_bit(board->width * board->height / 2)) != 0;
}

/* The free corners: only those opposite the mover's own, if the rule calls for that. */
static Squares preferred_corners(const Board *board) {
    const int last = board->width * board->height - 1;
    const int corners[] = {0, board->width - 1, last - board->width + 1, last};
    Squares any = 0;
    Squares opposite = 0;
    for (int i = 0; i < 4; i++) {
        const Squares corner = square_bit(corners[i]) & board_empty(board);
        any |= corner;
        if ((board->marks[board->mover] & square_bit(last - corners[i])) != 0) {
            opposite |= corner;
        }
    }
    return opposite != 0 && !holds_centre(board, !board->mover) ? opposite : any;
}

static ParlorStatus weigh_by_rules(const ParlorQuestion *question, double weights[]) {
    const Board *board = board_of(question->state);
    Squares chosen = pl_board_winning_squares(board, board->mover);
    if (chosen == 0) {
        chosen = pl_board_winning_squares(board, !board->mover);
    }
    if (chosen == 0) {
        chosen = preferred_corners(board);
    }
    return choose_among(chosen != 0 ? chosen : board_empty(board), question->turn, weights);
}

enum { RATING_ONE_SHORT = 10, RATING_BEGUN = 1 };

/* What a line that holds so many marks adds to the rating of the side that has `own`. */
static int rate_line(const Board *board, int own, int other) {
    if ((own > 0) == (other > 0)) {
        return 0;
    }
    const int worth = own + other == board->line - 1 ? RATING_ONE_SHORT : RATING_BEGUN;
    return own > 0 ? worth : -worth;
}

/* Adds to each empty square's entry the change in rating that a move there would make. The rest
 * of the board rates the same after every move, so it cannot affect the choice. */
static void rate_changes(const Board *board, int changes[]) {
    for (int d = 0; d < BOARD_DIRECTIONS; d++) {
        for (Squares starts = board->starts[d]; starts != 0; starts &= starts - 1) {
            const Squares line = pl_board_line(board, d, squares_first(starts));
            const int own = squares_count(line & board->marks[board->mover]);
            const int other = squares_count(line & board->marks[!board->mover]);
            const int change = rate_line(board, own + 1, other) - rate_line(board, own, other);
            for (Squares rest = line & board_empty(board); rest != 0; rest &= rest - 1) {
                changes[squares_first(rest)] += change;
            }
        }
    }
}

static ParlorStatus weigh_by_rating(const ParlorQuestion *question, double weights[]) {
    const Board *board = board_of(question->state);
    /* A won board rates above every other, even on large boards whose lines add up past 100. */
    Squares chosen = pl_board_winning_squares(board, board->mover);
    if (chosen == 0) {
        int changes[MAX_SQUARES] = {0};
        rate_changes(board, changes);
        int highest = INT_MIN;
        for (int i = 0; i < question->turn->count; i++) {
            const int square = question->turn->moves[i];
            if (changes[square] >= highest) {
                chosen = (changes[square] == highest ? chosen : 0) | square_bit(square);
                highest = changes[square];
            }
        }
    }
    return choose_among(chosen, question->turn, weights);
}

static bool supports(const ParlorRules *rules, ParlorError *error) {
    static const char *const known[] = {"width", "height", "line", NULL};
    return pl_rules_use_only(rules, known, "That strategy", error);
}

static const ParlorStrategy by_rules = {
    .name = "rules",
    .summary = "Wins if it can, else blocks, else takes a corner.",
    .weigh = weigh_by_rules,
    .supports = supports,
};

static const ParlorStrategy by_rating = {
    .name = "rating",
    .summary = "Scores the open lines after each move and takes the highest.",
    .weigh = weigh_by_rating,
    .supports = supports,
};

const ParlorStrategy *const pl_board_strategies[] = {&by_rules, &by_rating, NULL};

/* Squares look good to a person when they are on open lines that already hold marks. */
typedef struct LineTaste {
    double own;    /* the worth of a line that holds none of the rival's marks */
    double rival;  /* the worth of a line that holds only the rival's */
    double growth; /* what each mark on a line multiplies its worth by */
} LineTaste;

/* Adds to each square the worth of the lines through it. */
static void rate_squares(const Board *board, LineTaste taste, double ratings[MAX_SQUARES]) {
    for (int d = 0; d < BOARD_DIRECTIONS; d++) {
        for (Squares starts = board->starts[d]; starts != 0; starts &= starts - 1) {
            const Squares line = pl_board_line(board, d, squares_first(starts));
            const int own = squares_count(line & board->marks[board->mover]);
            const int rival = squares_count(line & board->marks[!board->mover]);
            double worth = rival == 0 ? taste.own : own == 0 ? taste.rival : 0;
            for (int i = 0; i < own + rival; i++) {
                worth *= taste.growth;
            }
            for (Squares rest = line & board_empty(board); rest != 0; rest &= rest - 1) {
                ratings[squares_first(rest)] += worth;
            }
        }
    }
}

void pl_board_intuition(const ParlorState *state, const ParlorTurn *turn, int level,
                        double appeal[]) {
    static const struct {
        LineTaste taste;
        double whim; /* the appeal of a square that is on no open line */
        int power;   /* how firmly it prefers the square that looks best */
    } levels[] = {
        [LEVEL_BEGINNER] = {{1, 0, 1.5}, 12, 1},
        [LEVEL_EASY] = {{1, 0.3, 2}, 3, 2},
        [LEVEL_MEDIUM] = {{1, 0.6, 2.5}, 1, 3},
        [LEVEL_HARD] = {{1, 0.8, 3}, 1, 6},
    };
    double ratings[MAX_SQUARES] = {0};
    rate_squares(board_of(state), levels[level].taste, ratings);
    for (int i = 0; i < turn->count; i++) {
        appeal[i] = levels[level].whim + ratings[turn->moves[i]];
    }
    pl_appeal_sharpen(appeal, turn->count, levels[level].power);
}

/* For puzzles: wins if it can, nearly always blocks, and otherwise favours the squares on the best
 * lines. */
ParlorMove pl_board_natural_move(const ParlorState *state, uint64_t style, uint64_t random) {
    enum { ONE_MISSED_BLOCK_IN = 8, CARE_LEVELS = 4 };
    const Board *board = board_of(state);
    Squares urgent = pl_board_winning_squares(board, board->mover);
    if (urgent == 0 && pl_random_below(pl_random(random, 0), ONE_MISSED_BLOCK_IN) != 0) {
        urgent = pl_board_winning_squares(board, !board->mover);
    }
    if (urgent != 0) {
        return squares_first(urgent);
    }
    const LineTaste taste = {.own = 3, .rival = pl_random_below(style, CARE_LEVELS), .growth = 3};
    double ratings[MAX_SQUARES] = {0};
    rate_squares(board, taste, ratings);
    uint64_t weights[MAX_SQUARES] = {0};
    const Squares open = board_empty(board);
    uint64_t total = 0;
    for (Squares rest = open; rest != 0; rest &= rest - 1) {
        const uint64_t rating = (uint64_t)ratings[squares_first(rest)];
        weights[squares_first(rest)] = 1 + rating * rating * rating;
        total += weights[squares_first(rest)];
    }
    uint64_t drawn = total > 0 ? random % total : 0;
    Squares rest = open;
    for (; squares_several(rest) && drawn >= weights[squares_first(rest)]; rest &= rest - 1) {
        drawn -= weights[squares_first(rest)];
    }
    return squares_first(rest);
}
