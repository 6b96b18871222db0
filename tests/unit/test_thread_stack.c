/* The library's deepest calls fit a thread with musl's default stack. */
#include "support/check.h"
#include "support/games.h"

#include <pthread.h>

enum { STACK_BYTES = 128 << 10 };

typedef struct Question {
    ParlorAdvisor *advisor;
    const ParlorState *state;
    ParlorAdvice advice;
    ParlorStatus status;
} Question;

static void *answer(void *context) {
    Question *question = context;
    const ParlorInquiry inquiry = {.detail = PARLOR_EVERY_MOVE};
    question->status =
        parlor_advise(question->advisor, question->state, &inquiry, &question->advice, NULL);
    return NULL;
}

static void advise_on_a_small_stack(const char *rules_text, int moves) {
    const ParlorRules rules = rules_from(rules_text);
    ParlorMatch *match = match_from(rules_text, NULL, 1);
    Question question = {.advisor = parlor_advisor_new(&rules, NULL),
                         .state = parlor_match_state(match)};
    assert_non_null(question.advisor);

    pthread_attr_t attributes;
    pthread_t thread;
    assert_int_equal(pthread_attr_init(&attributes), 0);
    assert_int_equal(pthread_attr_setstacksize(&attributes, STACK_BYTES), 0);
    assert_int_equal(pthread_create(&thread, &attributes, answer, &question), 0);
    assert_int_equal(pthread_join(thread, NULL), 0);
    pthread_attr_destroy(&attributes);

    assert_int_equal(question.status, PARLOR_OK);
    assert_int_equal(question.advice.count, moves);
    parlor_advisor_free(question.advisor);
    parlor_match_free(match);
}

static void the_board_search_fits(void **state) {
    (void)state;
    advise_on_a_small_stack("tictactoe width=8 height=8 line=5", 64);
}

static void the_pig_solvers_fit(void **state) {
    (void)state;
    advise_on_a_small_stack("pig", 1);
    advise_on_a_small_stack("pig players=4", 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_board_search_fits),
        cmocka_unit_test(the_pig_solvers_fit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
