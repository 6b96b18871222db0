/* Times the board search.
 *
 *   bench_boards            every empty board up to 6x6, and some larger, beside plain alpha-beta
 *   bench_boards frontier   every empty board with a side of 7 or 8
 *   bench_boards games      `expert` against `rules` and `rating` on 7x7 and 8x8
 *   bench_boards draws      how often `expert` throws away a drawn opening of 8x8 with line 5
 */
#include "base/random.h"
#include "base/support.h"
#include "games/tictactoe/solver/solver.h"
#include "games/tictactoe/tictactoe.h"
#include "support/games.h"
#include "support/minimax.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { TIME_LIMIT = 120, ALPHA_BETA_NODES = 20000000, GAMES_PER_BOARD = 50 };

enum {
    DRAWN_OPENINGS = 400,
    OPENING_SEED = 1,
    OPENING_PIECES = 5,
    JUDGE_NODES = 30000000, /* for each question */
    JUDGE_BYTES = 224 << 20
};

typedef struct Size {
    int width;
    int height;
    int line;
} Size;

static double cpu_seconds(void) {
    return (double)clock() / CLOCKS_PER_SEC;
}

static void give_up(const char *reason) {
    fprintf(stderr, "bench_boards: %s\n", reason);
    exit(EXIT_FAILURE);
}

static ParlorMatch *match_of(Size size) {
    char rules[PARLOR_TEXT_SIZE];
    snprintf(rules, sizeof rules, "tictactoe width=%d height=%d line=%d", size.width, size.height,
             size.line);
    return match_from(rules, NULL, 0);
}

/* Calls the advisor's method itself, whose memory holds the count of nodes. */
static void time_engine(const ParlorMatch *match) {
    const ParlorInquiry inquiry = {.detail = PARLOR_ONE_BEST, .seconds = TIME_LIMIT};
    const ParlorTurn *turn = parlor_match_turn(match);
    ParlorAdvice advice = {.count = turn->count};
    for (int i = 0; i < turn->count; i++) {
        advice.moves[i].move = turn->moves[i];
    }
    const double start = cpu_seconds();
    BoardAnalysis *analysis = pl_board_advisor.open(parlor_match_rules(match));
    if (analysis == NULL || pl_board_advisor.advise(analysis, parlor_match_state(match), &inquiry,
                                                    &advice, NULL) != PARLOR_OK) {
        give_up("out of memory");
    }
    const char *result = advice.values[PARLOR_MARK_X] == 1 ? "win" : "draw";
    printf("%-8s %10" PRIu64 " %9.4f", advice.exact ? result : "unproved",
           analysis->prover.limits.nodes, cpu_seconds() - start);
    pl_board_advisor.close(analysis);
}

static void time_alpha_beta(const ParlorMatch *match) {
    const double start = cpu_seconds();
    const MinimaxResult result =
        minimax_solve(board_of(parlor_match_state(match)), ALPHA_BETA_NODES);
    const char *finding = result.sign > 0 ? "win" : "draw";
    printf("   %-8s %10" PRIu64 " %9.4f", result.finished ? finding : "gave up", result.nodes,
           cpu_seconds() - start);
}

static void time_board(Size size, bool with_alpha_beta) {
    ParlorMatch *match = match_of(size);
    printf("%dx%d   %4d   ", size.width, size.height, size.line);
    time_engine(match);
    if (with_alpha_beta) {
        time_alpha_beta(match);
    }
    putchar('\n');
    fflush(stdout);
    parlor_match_free(match);
}

/* Times every board whose longer side is from `shortest` to `longest`. */
static void time_boards(int shortest, int longest, bool with_alpha_beta) {
    printf("board line   engine        nodes   seconds%s\n",
           with_alpha_beta ? "   alpha-beta    nodes   seconds" : "");
    for (int width = BOARD_MIN_SIDE; width <= longest; width++) {
        for (int height = BOARD_MIN_SIDE; height <= longest; height++) {
            const int side = pl_max(width, height);
            for (int line = BOARD_MIN_SIDE; side >= shortest && line <= side; line++) {
                time_board((Size){width, height, line}, with_alpha_beta);
            }
        }
    }
}

static void time_usual_boards(void) {
    static const Size larger[] = {{7, 4, 4}, {8, 4, 4}, {7, 7, 4}, {8, 8, 4},
                                  {7, 6, 5}, {7, 7, 5}, {8, 7, 5}};
    time_boards(BOARD_MIN_SIDE, 6, true);
    for (size_t i = 0; i < sizeof larger / sizeof *larger; i++) {
        time_board(larger[i], true);
    }
}

/* Plays the game out, and returns the longest that any move took. */
static double play_out(ParlorMatch *match) {
    double slowest = 0;
    while (!parlor_match_over(match)) {
        const double start = cpu_seconds();
        ParlorMove move = 0;
        ParlorError error;
        if (parlor_match_ask(match, NULL, &move, &error) != PARLOR_OK ||
            !parlor_match_play(match, move, &error)) {
            give_up(error.message);
        }
        const double seconds = cpu_seconds() - start;
        slowest = seconds > slowest ? seconds : slowest;
    }
    return slowest;
}

/* The games of a board are dealt in turn to its two opponents and two seats. */
static void play_games(Size size) {
    static const char *const opponents[] = {"rules", "rating"};
    ParlorMatch *match = match_of(size);
    ParlorPlayer *expert = player_for(match, "expert");
    parlor_match_join(match, 0, expert);
    for (int pairing = 0; pairing < 4; pairing++) {
        const int first = pairing % 2;
        ParlorPlayer *opponent = player_for(match, opponents[pairing / 2]);
        parlor_match_join(match, 1, opponent);
        int half_points[3] = {0};
        double slowest = 0;
        for (int game = pairing; game < GAMES_PER_BOARD; game += 4) {
            parlor_match_restart(match, first, (uint64_t)game);
            const double seconds = play_out(match);
            slowest = seconds > slowest ? seconds : slowest;
            half_points[(int)(2 * parlor_match_result(match, 0))]++;
        }
        printf("%dx%d   %4d   %-8s %-6s %4d %5d %4d %12.3f\n", size.width, size.height, size.line,
               opponents[pairing / 2], first == 0 ? "first" : "second", half_points[2],
               half_points[1], half_points[0], slowest);
        fflush(stdout);
        parlor_player_free(opponent);
    }
    parlor_player_free(expert);
    parlor_match_free(match);
}

static void play_all_games(void) {
    static const Size sizes[] = {{7, 7, 4}, {8, 8, 4}, {7, 7, 5}, {8, 8, 5}};
    puts("board line   against  moving  won drawn lost slowest move");
    for (size_t i = 0; i < sizeof sizes / sizeof *sizes; i++) {
        play_games(sizes[i]);
    }
}

typedef enum OpeningVerdict {
    DRAW_KEPT,
    DRAW_THROWN_AWAY,
    OPENING_WON,
    OPENING_LOST,
    OPENING_UNDECIDED,
    OPENING_VERDICTS
} OpeningVerdict;

/* Pieces placed in turn, at random but off the edge. */
static Board random_opening(uint64_t stream) {
    Board board = pl_board_new(8, 8, 5);
    for (uint64_t n = 0; squares_count(~board_empty(&board)) < OPENING_PIECES; n++) {
        const int inner = (int)pl_random_below(pl_random(stream, n), 36);
        const Squares square = square_bit((inner / 6 + 1) * 8 + inner % 6 + 1);
        if ((board_empty(&board) & square) != 0) {
            board.marks[board.mover] |= square;
            board.mover = !board.mover;
        }
    }
    return board;
}

/* WON if the attacker wins in all the `cases`, and NO_WIN if it fails in any. */
static ProofStatus judge(Prover *prover, WinBounds cases[], int count) {
    if (!pl_transposition_reset(&prover->transpositions, JUDGE_BYTES)) {
        give_up("out of memory");
    }
    pl_prover_start(prover, NULL, 0);
    pl_prover_stage(prover, JUDGE_NODES, 1);
    for (uint64_t slice = 64; !pl_prover_stage_is_over(prover); slice += slice / 2) {
        int won = 0;
        for (int i = 0; i < count; i++) {
            if (!bounds_won(&cases[i])) {
                pl_bounds_widen(&cases[i], prover, slice);
            }
            if (bounds_no_win(&cases[i])) {
                return NO_WIN;
            }
            won += bounds_won(&cases[i]);
        }
        if (won == count) {
            return WON;
        }
    }
    return UNDECIDED;
}

/* Whether the opponent wins after every one of `moves`. */
static ProofStatus judge_moves(Prover *prover, const Board *board, Squares moves) {
    WinBounds cases[MAX_SQUARES];
    int count = 0;
    for (; moves != 0; moves = squares_without_first(moves)) {
        const Squares own = board->marks[board->mover] | square_bit(squares_first(moves));
        cases[count++] = pl_bounds_new(board->marks[!board->mover], own, ATTACKER);
    }
    return judge(prover, cases, count);
}

/* `expert` plays any of its best moves, so a draw is kept only if they all keep it. */
static OpeningVerdict judge_advice(Prover *prover, const Board *board, const ParlorAdvice *advice) {
    const double value = advice->values[board->mover];
    if (advice->exact) {
        return value == 0.5 ? DRAW_KEPT : value == 1 ? OPENING_WON : OPENING_LOST;
    }
    WinBounds win =
        pl_bounds_new(board->marks[board->mover], board->marks[!board->mover], ATTACKER);
    const ProofStatus attack = judge(prover, &win, 1);
    if (attack != NO_WIN) {
        return attack == WON ? OPENING_WON : OPENING_UNDECIDED;
    }
    for (int i = 0; i < advice->count; i++) {
        const Squares move = square_bit(advice->moves[i].move);
        const ProofStatus reply = advice->moves[i].best ? judge_moves(prover, board, move) : NO_WIN;
        if (reply == UNDECIDED) {
            return OPENING_UNDECIDED;
        }
        if (reply == WON) {
            const ProofStatus others = judge_moves(prover, board, board_empty(board) & ~move);
            return others == NO_WIN ? DRAW_THROWN_AWAY
                   : others == WON  ? OPENING_LOST
                                    : OPENING_UNDECIDED;
        }
    }
    return DRAW_KEPT;
}

static void sample_draws(void) {
    static const char *const names[] = {"draw kept", "draw thrown away", "won", "lost",
                                        "undecided"};
    static Prover prover;
    static ParlorAdvice advice;
    ParlorMatch *match = match_of((Size){8, 8, 5});
    ParlorState state = *parlor_match_state(match);
    pl_geometry_init(&prover.geometry, board_of(&state));
    ParlorAdvisor *advisor = parlor_advisor_new(parlor_match_rules(match), NULL);
    int counts[OPENING_VERDICTS] = {0};
    int asked = 0;
    int proved = 0;
    double total = 0;
    double slowest = 0;
    for (; counts[DRAW_KEPT] + counts[DRAW_THROWN_AWAY] < DRAWN_OPENINGS; asked++) {
        const Board board = random_opening(pl_random(OPENING_SEED, (uint64_t)asked));
        memcpy(state.bytes, &board, sizeof board);
        const ParlorInquiry as_expert = {.detail = PARLOR_ALL_BEST};
        const double start = cpu_seconds();
        if (advisor == NULL ||
            parlor_advise(advisor, &state, &as_expert, &advice, NULL) != PARLOR_OK) {
            give_up("out of memory");
        }
        const double seconds = cpu_seconds() - start;
        total += seconds;
        slowest = seconds > slowest ? seconds : slowest;
        proved += advice.exact;
        const OpeningVerdict verdict = judge_advice(&prover, &board, &advice);
        counts[verdict]++;
        if (verdict == DRAW_THROWN_AWAY || verdict == OPENING_UNDECIDED) {
            char text[PARLOR_TEXT_SIZE];
            parlor_tictactoe.write_position(&state, text);
            printf("%s   %s\n", text, names[verdict]);
            fflush(stdout);
        }
    }
    for (int verdict = 0; verdict < OPENING_VERDICTS; verdict++) {
        printf("%-16s %4d\n", names[verdict], counts[verdict]);
    }
    printf("expert proved %d of %d; its mean move took %.3f seconds, and its slowest %.3f\n",
           proved, asked, total / asked, slowest);
    pl_transposition_free(&prover.transpositions);
    parlor_advisor_free(advisor);
    parlor_match_free(match);
}

int main(int argc, char *argv[]) {
    if (argc == 1) {
        time_usual_boards();
    } else if (argc == 2 && strcmp(argv[1], "frontier") == 0) {
        time_boards(7, BOARD_MAX_SIDE, false);
    } else if (argc == 2 && strcmp(argv[1], "games") == 0) {
        play_all_games();
    } else if (argc == 2 && strcmp(argv[1], "draws") == 0) {
        sample_draws();
    } else {
        give_up("the argument, if any, is `frontier`, `games` or `draws`");
    }
    return EXIT_SUCCESS;
}
