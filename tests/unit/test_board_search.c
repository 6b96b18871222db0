#include "base/random.h"
#include "base/support.h"
#include "games/tictactoe/solver/solver.h"
#include "support/check.h"
#include "support/minimax.h"

#include <parlor/parlor.h>

/* Lets a timed search finish on any machine, so that no test depends on the clock. */
static const double ample_seconds = 1e6;

typedef struct Size {
    int width;
    int height;
    int line;
} Size;

static const Size larger_sizes[] = {{4, 4, 3}, {4, 4, 4}, {5, 4, 4}, {5, 5, 4}, {3, 8, 4},
                                    {8, 4, 4}, {6, 6, 4}, {6, 6, 5}, {7, 5, 5}, {7, 7, 4},
                                    {8, 8, 4}, {8, 8, 5}, {8, 7, 6}};
enum { LARGER_SIZES = sizeof larger_sizes / sizeof *larger_sizes };

/* An advisor, a position for it, and its latest advice. */
typedef struct Desk {
    ParlorAdvisor *advisor;
    ParlorState state;
    ParlorAdvice advice;
} Desk;

static Desk desk_for(Size size, const char *position) {
    ParlorRules rules = parlor_rules(&parlor_tictactoe);
    rules.options[BOARD_OPTION_WIDTH] = size.width;
    rules.options[BOARD_OPTION_HEIGHT] = size.height;
    rules.options[BOARD_OPTION_LINE] = size.line;
    Desk desk = {0};
    ParlorError error;
    require(parlor_start(&rules, position, &desk.state, &error), "%s", error.message);
    desk.advisor = parlor_advisor_new(&rules, &error);
    require(desk.advisor != NULL, "%s", error.message);
    return desk;
}

static void set_board(Desk *desk, const Board *board) {
    memcpy(desk->state.bytes, board, sizeof *board);
}

static double mover_value(const Desk *desk) {
    return desk->advice.values[board_of(&desk->state)->mover];
}

/* Asks, checks what all advice must satisfy, and returns the best moves. */
static Squares search_within(Desk *desk, ParlorDetail detail, double seconds) {
    const ParlorInquiry inquiry = {.detail = detail, .seconds = seconds};
    const ParlorAdvice *advice = &desk->advice;
    assert_int_equal(parlor_advise(desk->advisor, &desk->state, &inquiry, &desk->advice, NULL),
                     PARLOR_OK);
    const double value = mover_value(desk);
    assert_near(advice->values[0] + advice->values[1], 1, 1e-15);
    assert_true(advice->exact == (value == 0 || value == 0.5 || value == 1));
    Squares best = 0;
    for (int i = 0; i < advice->count; i++) {
        const ParlorMoveAdvice *move = &advice->moves[i];
        best |= move->best ? square_bit(move->move) : 0;
        assert_true(!move->best || move->value == value);
        if (detail == PARLOR_EVERY_MOVE) {
            assert_true(move->value >= 0 && move->value <= value);
            assert_true(move->exact ==
                        (move->value == 0 || move->value == 0.5 || move->value == 1));
        }
    }
    assert_true(best != 0);
    return best;
}

static bool in_play(const Board *board) {
    return board_empty(board) != 0 && pl_board_finished(board, board->marks[0]) == 0 &&
           pl_board_finished(board, board->marks[1]) == 0;
}

static int random_below(uint64_t *stream, int bound) {
    *stream = pl_random(*stream, 0);
    return (int)pl_random_below(*stream, (uint32_t)bound);
}

static int random_square(uint64_t *stream, Squares squares) {
    for (int skipped = random_below(stream, squares_count(squares)); skipped > 0; skipped--) {
        squares = squares_without_first(squares);
    }
    return squares_first(squares);
}

/* A position in play, with uneven counts and either mover. Most have no win in one, which would
 * leave nothing to search. */
static Board random_board(uint64_t *stream, Size size, int empty_squares) {
    Board board = pl_board_new(size.width, size.height, size.line);
    board.mover = (uint8_t)random_below(stream, 2);
    for (int refusals = 0; squares_count(board_empty(&board)) > empty_squares;) {
        const int seat = random_below(stream, 2);
        Board next = board;
        next.marks[seat] |= square_bit(random_square(stream, board_empty(&board)));
        if (in_play(&next) && (refusals > 20 || pl_board_winning_squares(&next, seat) == 0)) {
            board = next;
            refusals = 0;
        } else if (++refusals > 100) {
            board.marks[0] = board.marks[1] = 0;
            refusals = 0;
        }
    }
    return board;
}

static void check_against_minimax(Desk *desk, const Board *board) {
    set_board(desk, board);
    char text[PARLOR_TEXT_SIZE];
    parlor_tictactoe.write_position(&desk->state, text);
    const Squares best = search_within(desk, PARLOR_EVERY_MOVE, 0);
    int best_score = -MINIMAX_WON;
    Squares expected = 0;
    for (int i = 0; i < desk->advice.count; i++) {
        const ParlorMoveAdvice *move = &desk->advice.moves[i];
        const int score = minimax_score(board, move->move);
        const int length = score == 0 ? desk->advice.count : MINIMAX_WON - abs(score);
        require(move->value == (score == 0 ? 0.5 : score > 0) && move->length == length,
                "%s, line %d: square %d scores %d, but has value %g and length %d", text,
                board->line, move->move + 1, score, move->value, move->length);
        expected = score > best_score ? 0 : expected;
        best_score = pl_max(best_score, score);
        expected |= score == best_score ? square_bit(move->move) : 0;
    }
    require(best == expected && search_within(desk, PARLOR_ALL_BEST, 0) == expected &&
                (search_within(desk, PARLOR_ONE_BEST, ample_seconds) & ~expected) == 0,
            "%s, line %d: wrong best moves", text, board->line);
}

/* Checks every placement whose counts differ by at most `imbalance`, and returns their number. X is
 * always to move: swapping the marks gives the positions where O is. */
static int check_placements(Size size, int imbalance) {
    Desk desk = desk_for(size, NULL);
    Board board = *board_of(&desk.state);
    const Squares all = board_squares(&board);
    int checked = 0;
    for (board.marks[0] = 0; board.marks[0] <= all; board.marks[0]++) {
        const Squares others = all & ~board.marks[0];
        board.marks[1] = 0;
        do {
            if (abs(squares_count(board.marks[0]) - squares_count(board.marks[1])) <= imbalance &&
                in_play(&board)) {
                check_against_minimax(&desk, &board);
                checked++;
            }
            board.marks[1] = (board.marks[1] - others) & others;
        } while (board.marks[1] != 0);
    }
    parlor_advisor_free(desk.advisor);
    return checked;
}

static void agrees_with_minimax_on_every_3x3_placement(void **state) {
    (void)state;
    assert_int_equal(check_placements((Size){3, 3, 3}, 9), 11093);
}

static void agrees_with_minimax_on_every_4x3_position(void **state) {
    (void)state;
    assert_true(check_placements((Size){4, 3, 3}, 1) > 100000);
}

static void agrees_with_minimax_late_on_larger_boards(void **state) {
    (void)state;
    uint64_t stream = 1;
    for (int i = 0; i < LARGER_SIZES; i++) {
        Desk desk = desk_for(larger_sizes[i], NULL);
        for (int trial = 0; trial < 48; trial++) {
            const Board board = random_board(&stream, larger_sizes[i], 6 + trial % 6);
            check_against_minimax(&desk, &board);
        }
        parlor_advisor_free(desk.advisor);
    }
}

static void start_prover(Prover *prover, const Board *board) {
    pl_geometry_init(&prover->geometry, board);
    assert_true(pl_transposition_reset(&prover->transpositions, 1 << 20));
    pl_prover_start(prover, NULL, 0);
    pl_prover_stage(prover, UINT32_MAX, 1);
    pl_prover_slice(prover, UINT32_MAX);
}

/* Zones prune the most, yet a wrong one seldom changes a value. So they are checked directly. */
static void a_defence_holds_without_the_squares_outside_its_zone(void **state) {
    (void)state;
    uint64_t stream = 2;
    static Prover prover; /* too large for a small stack */
    memset(&prover, 0, sizeof prover);
    int smaller_zones = 0;
    for (int trial = 0; trial < 2000; trial++) {
        Board board = random_board(&stream, larger_sizes[trial % LARGER_SIZES], 12);
        start_prover(&prover, &board);
        const ProofSide mover = board.mover == PARLOR_MARK_X ? ATTACKER : DEFENDER;
        const Proof proof =
            pl_prove(&prover, board.marks, mover, (ProofGoal){UNLIMITED, UNLIMITED});
        const Squares outside = board_empty(&board) & ~proof.zone;
        if (proof.status == NO_WIN && outside != 0) {
            board.marks[PARLOR_MARK_X] |= outside;
            assert_int_equal(pl_board_finished(&board, board.marks[PARLOR_MARK_X]), 0);
            const int sign = minimax_solve(&board, UINT64_MAX).sign;
            assert_true(mover == ATTACKER ? sign <= 0 : sign >= 0);
            smaller_zones++;
        }
    }
    assert_true(smaller_zones > 500);
    pl_transposition_free(&prover.transpositions);
}

/* A win that the narrowest search misses must not be stored, or passed up, as a proved defence. */
static void narrow_searches_prove_only_what_is_true(void **state) {
    (void)state;
    static const Size sizes[] = {{5, 5, 4}, {6, 5, 4}, {6, 6, 4}};
    uint64_t stream = 5;
    static Prover prover;
    int missed_at_first = 0;
    for (int trial = 0; trial < 600; trial++) {
        const Size size = sizes[trial % 3];
        const Board board = random_board(&stream, size, size.width * size.height - 6);
        const ProofSide mover = board.mover == PARLOR_MARK_X ? ATTACKER : DEFENDER;
        start_prover(&prover, &board);
        const Proof full = pl_prove(&prover, board.marks, mover, (ProofGoal){UNLIMITED, UNLIMITED});
        assert_false(full.partial);
        start_prover(&prover, &board);
        WinBounds bounds = pl_bounds_new(board.marks[0], board.marks[1], mover);
        while (!bounds_decided(&bounds)) {
            pl_bounds_widen(&bounds, &prover, UINT32_MAX);
        }
        assert_true(bounds_won(&bounds) == (full.status == WON));
        missed_at_first += bounds_won(&bounds) && bounds.safe_width > 0;
    }
    assert_true(missed_at_first > 10);
    pl_transposition_free(&prover.transpositions);
}

static void check_opening(Size size, double value) {
    Desk desk = desk_for(size, NULL);
    search_within(&desk, PARLOR_ONE_BEST, ample_seconds);
    require(mover_value(&desk) == value, "%dx%d, line %d is worth %g", size.width, size.height,
            size.line, mover_value(&desk));
    parlor_advisor_free(desk.advisor);
}

static void proves_the_known_results(void **state) {
    (void)state;
    for (int width = 3; width <= 6; width++) {
        for (int height = 3; height <= 6; height++) {
            for (int line = 3; line <= pl_max(width, height); line++) {
                const int area = width * height;
                const bool won = (line == 3 && area > 9) || (line == 4 && area >= 30);
                check_opening((Size){width, height, line}, won ? 1 : 0.5);
            }
        }
    }
    check_opening((Size){7, 4, 4}, 0.5);
    check_opening((Size){8, 4, 4}, 0.5);
    check_opening((Size){7, 7, 5}, 0.5);
    check_opening((Size){8, 8, 4}, 1);
}

static void mirror_images_have_the_same_values(void **state) {
    (void)state;
    static const Size sizes[] = {{5, 5, 4}, {6, 4, 4}, {6, 6, 5}};
    uint64_t stream = 3;
    for (int trial = 0; trial < 30; trial++) {
        const Size size = sizes[trial % 3];
        Desk desk = desk_for(size, NULL);
        const Board board = random_board(&stream, size, size.width * size.height - 2 - trial % 5);
        set_board(&desk, &board);
        search_within(&desk, PARLOR_EVERY_MOVE, ample_seconds);
        double values[MAX_SQUARES] = {0};
        for (int i = 0; i < desk.advice.count; i++) {
            values[desk.advice.moves[i].move] = desk.advice.moves[i].value;
        }
        BoardGeometry geometry;
        pl_geometry_init(&geometry, &board);
        for (int mirror = 0; mirror < geometry.mirror_count; mirror++) {
            Board image = board;
            image.marks[0] = pl_geometry_reflect(&geometry, mirror, board.marks[0]);
            image.marks[1] = pl_geometry_reflect(&geometry, mirror, board.marks[1]);
            set_board(&desk, &image);
            search_within(&desk, PARLOR_EVERY_MOVE, ample_seconds);
            const uint8_t *originals = geometry.mirrors[geometry.inverses[mirror]];
            for (int i = 0; i < desk.advice.count; i++) {
                const ParlorMoveAdvice *move = &desk.advice.moves[i];
                assert_near(move->value, values[originals[move->move]], 0);
            }
        }
        parlor_advisor_free(desk.advisor);
    }
}

static void lines_do_not_wrap_round_an_edge(void **state) {
    (void)state;
    Desk desk = desk_for((Size){4, 4, 4}, "..XX/X.../..../.... X");
    search_within(&desk, PARLOR_EVERY_MOVE, 0);
    for (int i = 0; i < desk.advice.count; i++) {
        assert_true(desk.advice.moves[i].length > 1);
    }
    parlor_advisor_free(desk.advisor);
}

static void wins_and_blocks_on_square_64_whatever_the_limit(void **state) {
    (void)state;
    /* O is lost, to the open threes, but must still block first. */
    Desk desk =
        desk_for((Size){8, 8, 5},
                 "......../..XXX.../......../......../..XXX.../......../......../..OXXXX. X");
    for (int mover = PARLOR_MARK_X; mover <= PARLOR_MARK_O; mover++) {
        parlor_tictactoe_set_mover(&desk.state,
                                   mover == PARLOR_MARK_X ? PARLOR_MARK_X : PARLOR_MARK_O);
        assert_int_equal(search_within(&desk, PARLOR_ALL_BEST, 1e-9), square_bit(63));
        assert_int_equal(search_within(&desk, PARLOR_ALL_BEST, 0), square_bit(63));
        assert_near(desk.advice.values[PARLOR_MARK_X], 1, 0);
    }
    parlor_advisor_free(desk.advisor);
}

static void stops_an_open_three_on_a_wide_board(void **state) {
    (void)state;
    Desk desk =
        desk_for((Size){8, 8, 5},
                 "O......./......../......../..XXX.../......../......../......../.......O O");
    assert_int_equal(search_within(&desk, PARLOR_ALL_BEST, 0) & ~(square_bit(25) | square_bit(29)),
                     0);
    parlor_advisor_free(desk.advisor);
}

static void a_proved_win_is_converted_against_the_best_defence(void **state) {
    (void)state;
    static const Size sizes[] = {{6, 5, 4}, {7, 7, 4}, {8, 8, 4}};
    uint64_t stream = 4;
    for (int i = 0; i < 3; i++) {
        Desk desk = desk_for(sizes[i], NULL);
        int moves = 0;
        for (; in_play(board_of(&desk.state)); moves++) {
            const Squares best = search_within(&desk, PARLOR_ALL_BEST, 0);
            assert_true(moves % 2 == 1 || mover_value(&desk) == 1);
            parlor_tictactoe.apply(&desk.state, random_square(&stream, best));
        }
        assert_true(moves % 2 == 1 && moves <= 11);
        parlor_advisor_free(desk.advisor);
    }
}

/* Each is a draw in which moves that look good lose, a long way ahead. The safe squares were proved
 * by a search to the end. */
static void a_fixed_effort_keeps_a_hard_draw(void **state) {
    (void)state;
    static const struct {
        const char *position;
        int safe[2];
    } draws[] = {
        {"......../.....O../..OX..../.....X../....X.../......../......../........ O", {28, 28}},
        {"......../......../......../...X..../...X..../.....O../..X...O./........ O", {43, 43}},
        {"......../..OO..../......../.....X../......../..X.X.../......../........ O", {36, 43}},
    };
    for (size_t i = 0; i < sizeof draws / sizeof *draws; i++) {
        Desk desk = desk_for((Size){8, 8, 5}, draws[i].position);
        const Squares safe = square_bit(draws[i].safe[0]) | square_bit(draws[i].safe[1]);
        require((search_within(&desk, PARLOR_ALL_BEST, 0) & ~safe) == 0, "%s: the move may lose",
                draws[i].position);
        parlor_advisor_free(desk.advisor);
    }
}

static void a_fixed_effort_ignores_earlier_questions(void **state) {
    (void)state;
    Desk desk =
        desk_for((Size){8, 8, 5},
                 "......../..OO..../......../.....X../......../..X.X.../......../........ O");
    search_within(&desk, PARLOR_EVERY_MOVE, 0);
    const ParlorAdvice cold = desk.advice;
    assert_false(cold.exact);
    search_within(&desk, PARLOR_ONE_BEST, ample_seconds);
    assert_true(desk.advice.exact);
    search_within(&desk, PARLOR_EVERY_MOVE, 0);
    for (int i = 0; i < cold.count; i++) {
        assert_near(desk.advice.moves[i].value, cold.moves[i].value, 0);
        assert_true(desk.advice.moves[i].best == cold.moves[i].best);
    }
    parlor_advisor_free(desk.advisor);
}

static void running_out_of_time_gives_a_fair_estimate(void **state) {
    (void)state;
    Desk desk = desk_for((Size){8, 8, 5}, NULL);
    const Squares centre = square_bit(27) | square_bit(28) | square_bit(35) | square_bit(36);
    assert_int_equal(search_within(&desk, PARLOR_EVERY_MOVE, 1e-9), centre);
    assert_false(desk.advice.exact);
    assert_near(mover_value(&desk), 0.55, 0.05);
    parlor_advisor_free(desk.advisor);
}

static bool count_down(void *context, double progress) {
    int *calls_left = context;
    assert_true(progress >= 0 && progress <= 1);
    return --*calls_left > 0;
}

static void the_watch_cancels_at_once(void **state) {
    (void)state;
    Desk desk = desk_for((Size){8, 8, 5}, NULL);
    for (int calls = 1; calls < 60; calls += 7) {
        int calls_left = calls;
        const ParlorWatch watch = {count_down, &calls_left};
        const ParlorInquiry inquiry = {PARLOR_EVERY_MOVE, calls % 2 * ample_seconds, &watch};
        assert_int_equal(parlor_advise(desk.advisor, &desk.state, &inquiry, &desk.advice, NULL),
                         PARLOR_CANCELLED);
        assert_int_equal(calls_left, 0);
    }
    parlor_advisor_free(desk.advisor);
}

static void a_full_transposition_table_stays_in_its_limit_and_keeps_costly_entries(void **state) {
    (void)state;
    enum { LIMIT = 100000, ENTRIES = 50000 };
    TranspositionTable transpositions = {0};
    assert_true(pl_transposition_reset(&transpositions, LIMIT));
    for (uint64_t i = 0; i < ENTRIES; i++) {
        pl_transposition_store(&transpositions, &(PositionKey){{i, ~i}}, i == 0 ? 1000 : 1)->zone =
            i;
    }
    size_t found = 0;
    for (uint64_t i = 0; i < ENTRIES; i++) {
        const TranspositionEntry *entry =
            pl_transposition_lookup(&transpositions, &(PositionKey){{i, ~i}});
        assert_true(entry != NULL ? entry->zone == i : i != 0);
        found += entry != NULL;
    }
    assert_in_range(found * sizeof(TranspositionEntry), LIMIT * 9 / 10, LIMIT);
    pl_transposition_free(&transpositions);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(agrees_with_minimax_on_every_3x3_placement),
        cmocka_unit_test(agrees_with_minimax_on_every_4x3_position),
        cmocka_unit_test(agrees_with_minimax_late_on_larger_boards),
        cmocka_unit_test(a_defence_holds_without_the_squares_outside_its_zone),
        cmocka_unit_test(narrow_searches_prove_only_what_is_true),
        cmocka_unit_test(proves_the_known_results),
        cmocka_unit_test(mirror_images_have_the_same_values),
        cmocka_unit_test(lines_do_not_wrap_round_an_edge),
        cmocka_unit_test(wins_and_blocks_on_square_64_whatever_the_limit),
        cmocka_unit_test(stops_an_open_three_on_a_wide_board),
        cmocka_unit_test(a_proved_win_is_converted_against_the_best_defence),
        cmocka_unit_test(a_fixed_effort_keeps_a_hard_draw),
        cmocka_unit_test(a_fixed_effort_ignores_earlier_questions),
        cmocka_unit_test(running_out_of_time_gives_a_fair_estimate),
        cmocka_unit_test(the_watch_cancels_at_once),
        cmocka_unit_test(a_full_transposition_table_stays_in_its_limit_and_keeps_costly_entries),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
