/* The opening book of Four in a Row, and the proofs that it makes possible. */
#include "base/support.h"
#include "coach/review.h"
#include "games/four/solver/book.h"
#include "games/four/solver/solver.h"
#include "support/check.h"
#include "support/four_samples.h"

#include <stdlib.h>

static const FourPosition EMPTY = {.width = 7, .height = 6};

static int book_score(FourPosition position) {
    int score = 0;
    assert_true(pl_four_book_score(&position, &score));
    return score;
}

static FourPosition after(FourPosition position, const char *columns) {
    for (; *columns != '\0'; columns++) {
        four_drop(&position, *columns - '1');
    }
    return position;
}

/* NOLINTNEXTLINE(misc-no-recursion): each call adds a disc. */
static int check_from(FourPosition position, int discs, FourCells seen[]) {
    /* This tells a position from every other. */
    const FourCells key =
        (position.discs[0] | position.discs[1]) + FOUR_BOTTOM_ROW + position.discs[0];
    const int place = pl_four_book_place(&position);
    assert_in_range(place, 0, FOUR_BOOK_PLACES - 1);
    if (seen[place] != 0) {
        assert_int_equal(seen[place], key);
        return 0;
    }
    seen[place] = key;
    int count = 1;
    int best = discs < FOUR_BOOK_DISCS ? -FOUR_SCORE_LIMIT : book_score(position);
    for (FourCells rest = discs < FOUR_BOOK_DISCS ? four_landings(four_empty(&position)) : 0;
         rest != 0; rest &= rest - 1) {
        FourPosition next = position;
        four_drop(&next, four_first_column(rest));
        count += check_from(next, discs + 1, seen);
        best = pl_max(best, -book_score(next));
    }
    assert_int_equal(book_score(position), best);
    return count;
}

/* The counts of positions by ply are OEIS A212693. */
static void every_position_has_its_own_place_and_agrees_with_its_moves(void **unused) {
    (void)unused;
    FourCells *seen = calloc(FOUR_BOOK_PLACES, sizeof *seen);
    assert_non_null(seen);
    assert_int_equal(check_from(EMPTY, 0, seen), 1 + 7 + 49 + 238 + 1120 + 4263 + 16422 + 54859);
    free(seen);
}

/* The scores of the first moves, as Pascal Pons publishes them. */
static void the_first_moves_have_their_published_scores(void **unused) {
    (void)unused;
    static const int scores[] = {-2, -1, 0, 1, 0, -1, -2};
    for (int column = 0; column < EMPTY.width; column++) {
        FourPosition position = EMPTY;
        four_drop(&position, column);
        assert_int_equal(-book_score(position), scores[column]);
    }
}

static void the_solver_proves_a_sample_again(void **unused) {
    (void)unused;
    const char *wanted = getenv("PARLOR_FOUR_POSITIONS");
    const int positions = wanted != NULL ? (int)strtol(wanted, NULL, 10) : 12;
    FourTranspositionTable transpositions;
    assert_true(pl_four_transpositions_init(&transpositions, FOUR_MOST_BUCKET_BITS));
    for (int seed = 0; seed < positions; seed++) {
        const FourPosition position = four_sample(7, 6, FOUR_BOOK_DISCS, (uint64_t)seed);
        pl_four_transpositions_clear(&transpositions);
        FourSolver solver;
        pl_four_solver_init(&solver, &position, &transpositions, 1, NULL);
        FourFinding finding = pl_four_first_look(&solver, &position);
        assert_true(pl_four_find_score(&solver, &position, &finding));
        assert_int_equal(book_score(position), finding.score.low);
    }
    pl_four_transpositions_free(&transpositions);
}

static void it_serves_either_colour_and_nothing_that_turns_cannot_give(void **unused) {
    (void)unused;
    FourPosition swapped = EMPTY;
    swapped.mover = 1;
    assert_int_equal(book_score(after(swapped, "44553")), book_score(after(EMPTY, "44553")));
    FourPosition out_of_turn = after(EMPTY, "445");
    out_of_turn.mover ^= 1;
    const FourPosition others[] = {
        out_of_turn, after(EMPTY, "44553312"), {.width = 7, .height = 7}};
    for (int i = 0; i < 3; i++) {
        assert_int_equal(pl_four_book_place(&others[i]), -1);
    }
}

static void ask(ParlorAdvisor *advisor, FourPosition position, ParlorInquiry inquiry,
                ParlorAdvice *advice) {
    const ParlorState state = four_state(&position);
    assert_int_equal(parlor_advise(advisor, &state, &inquiry, advice, NULL), PARLOR_OK);
}

static void the_opening_is_answered_with_no_search_unless_the_book_is_off(void **unused) {
    (void)unused;
    const ParlorRules rules = four_rules(&EMPTY);
    ParlorAdvisor *advisor = parlor_advisor_new(&rules, NULL);
    ParlorAdvice advice;
    for (int seconds = 0; seconds <= 1; seconds++) {
        ask(advisor, EMPTY, (ParlorInquiry){PARLOR_EVERY_MOVE, seconds}, &advice);
        assert_true(advice.exact && pl_advice_proves_every_move(&advice));
        assert_int_equal(advice.nodes, 1);
        assert_int_equal(pl_advice_best(&advice)->move, 3);
        assert_int_equal(pl_advice_best(&advice)->length, 41);
    }
    ask(advisor, EMPTY, (ParlorInquiry){.seconds = 0.05, .threads = 1, .no_book = true}, &advice);
    assert_false(advice.exact);
    parlor_advisor_free(advisor);
}

/* `expert` shares its advisor with the coach, and a seed must still give the same game. */
static void a_proof_does_not_depend_on_earlier_questions(void **unused) {
    (void)unused;
    const ParlorRules rules = four_rules(&EMPTY);
    ParlorAdvisor *used = parlor_advisor_new(&rules, NULL);
    for (int seed = 0; seed < 24; seed++) {
        const FourPosition position =
            four_sample(7, 6, seed < 2 ? FOUR_BOOK_DISCS : 12 + seed % 8, (uint64_t)seed);
        const ParlorInquiry inquiry = {.detail = (ParlorDetail)(seed % 2)};
        ParlorAdvice first;
        ParlorAdvice every;
        ParlorAdvice again;
        ask(used, position, inquiry, &first);
        ask(used, position, (ParlorInquiry){.detail = PARLOR_EVERY_MOVE}, &every);
        ask(used, position, inquiry, &again);
        assert_true(first.exact && pl_advice_proves_every_move(&every));
        for (int i = 0; i < first.count; i++) {
            assert_int_equal(first.moves[i].best, every.moves[i].best);
            assert_int_equal(first.moves[i].best, again.moves[i].best);
            assert_int_equal(first.moves[i].exact, again.moves[i].exact);
            assert_int_equal(first.moves[i].length, again.moves[i].length);
            assert_near(first.moves[i].value, again.moves[i].value, 0);
        }
    }
    parlor_advisor_free(used);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_position_has_its_own_place_and_agrees_with_its_moves),
        cmocka_unit_test(the_first_moves_have_their_published_scores),
        cmocka_unit_test(the_solver_proves_a_sample_again),
        cmocka_unit_test(it_serves_either_colour_and_nothing_that_turns_cannot_give),
        cmocka_unit_test(the_opening_is_answered_with_no_search_unless_the_book_is_off),
        cmocka_unit_test(a_proof_does_not_depend_on_earlier_questions),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
