#include "exact/exact.h"

#include "base/random.h"
#include "base/support.h"
#include "game/player.h"
#include "game/rules.h"
#include "players/entrant.h"

#include <parlor/match.h>

#include <poll.h>
#include <stdlib.h>
#include <time.h>

void *pl_exact_open(const ExactMethod *method, const ParlorRules *rules, bool slow_bots,
                    ParlorError *error) {
    ParlorRules settled = *rules;
    if (!pl_rules_settle(&settled, error) ||
        (method->supports != NULL && !method->supports(&settled, slow_bots, error))) {
        return NULL;
    }
    /* cppcheck-suppress returnDanglingLifetime ; a model copies the rules */
    return method->open(&settled, error);
}

typedef struct PolicyPlayer {
    const ExactMethod *method;
    const void *model;
    const void *policy;
} PolicyPlayer;

static ParlorStatus weigh_by_policy(const ParlorQuestion *question, double weights[]) {
    const PolicyPlayer *self = question->memory;
    const int chosen = self->method->choose(self->model, self->policy, question->state);
    for (int i = 0; i < question->turn->count; i++) {
        weights[i] = i == chosen;
    }
    return PARLOR_OK;
}

ParlorPlayer *pl_policy_player(const ExactMethod *method, const void *model, const void *policy,
                               const ParlorPlayerSetup *setup, ParlorError *error) {
    static const ParlorStrategy strategy = {
        .name = "policy", .weigh = weigh_by_policy, .close = free};
    PolicyPlayer *memory = malloc(sizeof *memory);
    if (memory == NULL) {
        pl_no_memory(error);
        return NULL;
    }
    *memory = (PolicyPlayer){method, model, policy};
    ParlorPlayer *player = parlor_player_with(NULL, &strategy, NULL, setup, error);
    if (player == NULL) {
        free(memory);
        return NULL;
    }
    player->memory = memory;
    return player;
}

enum { SAMPLE_GAMES = 60, SAMPLE_SIZE = 1000, MOST_FROM_ONE_GAME = 200 };

/* The positions where the bot had a choice in real games, and its moves there. */
typedef struct GameSample {
    size_t count;
    ParlorState states[SAMPLE_SIZE];
    ParlorMove moves[SAMPLE_SIZE];
    ParlorMove asked_again[SAMPLE_SIZE];
} GameSample;

typedef struct PolicyLearner {
    const ExactMethod *method;
    const void *model;
    const char *spec;
    const ParlorPlayerSetup *setup;
    const char *advice;
    BotQuery query;
    bool played_well; /* it made no fault in the sample games */
    void *policy;
} PolicyLearner;

static bool start_bot(PolicyLearner *learner) {
    learner->query.bot =
        parlor_player_new(NULL, learner->spec, learner->setup, learner->query.error);
    return learner->query.bot != NULL;
}

static void stop_bot(PolicyLearner *learner) {
    parlor_player_free(learner->query.bot);
    learner->query.bot = NULL;
}

/* The bot plays first, then second, against random moves; and then both sides. */
static ParlorStatus play_sample_game(BotQuery *query, ParlorMatch *match, int number,
                                     GameSample *sample) {
    enum { BOTH_SIDES = 2 };
    const int side = number % 3;
    const ParlorTurn *turn = parlor_match_turn(match);
    parlor_match_restart(match, 0, (uint64_t)number);
    const size_t end = sample->count + MOST_FROM_ONE_GAME;
    for (uint64_t made = 0;
         !parlor_match_over(match) && sample->count < end && sample->count < SAMPLE_SIZE; made++) {
        ParlorMove move =
            turn->moves[pl_random_below(pl_random(~(uint64_t)number, made), (uint32_t)turn->count)];
        if (turn->count > 1 && (side == BOTH_SIDES || side == parlor_match_mover(match))) {
            const ParlorStatus status = pl_query_moves(query, parlor_match_state(match), 1, &move);
            if (status != PARLOR_OK) {
                return status;
            }
            sample->states[sample->count] = *parlor_match_state(match);
            sample->moves[sample->count++] = move;
        }
        if (!parlor_match_play(match, move, query->error)) {
            return PARLOR_FAILED;
        }
    }
    return PARLOR_OK;
}

static ParlorStatus play_sample(PolicyLearner *learner, GameSample *sample) {
    ParlorMatch *match = parlor_match_new(&learner->setup->rules, NULL, 0, 0, learner->query.error);
    ParlorStatus status = match != NULL ? PARLOR_OK : PARLOR_FAILED;
    for (int number = 0; number < SAMPLE_GAMES && status == PARLOR_OK; number++) {
        status = play_sample_game(&learner->query, match, number, sample);
    }
    parlor_match_free(match);
    return status;
}

static void shuffle(GameSample *sample) {
    for (size_t i = sample->count; i > 1; i--) {
        const size_t other = pl_random_below(pl_random(0, i), (uint32_t)i);
        const ParlorState state = sample->states[other];
        const ParlorMove move = sample->moves[other];
        sample->states[other] = sample->states[i - 1];
        sample->moves[other] = sample->moves[i - 1];
        sample->states[i - 1] = state;
        sample->moves[i - 1] = move;
    }
}

static ParlorStatus ask_sample_again(BotQuery *query, GameSample *sample) {
    shuffle(sample);
    ParlorStatus status = pl_query_moves(query, sample->states, sample->count, sample->asked_again);
    for (size_t i = 0; i < sample->count && status == PARLOR_OK; i++) {
        status =
            pl_query_compare(query, &sample->states[i], sample->moves[i], sample->asked_again[i]);
    }
    return status;
}

/* The sample is asked before the learning, to fail early, and after it, to catch a slow change. */
static ParlorStatus learn_between_checks(PolicyLearner *learner, GameSample *sample) {
    ParlorStatus status = ask_sample_again(&learner->query, sample);
    if (status == PARLOR_OK) {
        status = learner->method->learn(learner->model, &learner->query, &learner->policy);
    }
    return status == PARLOR_OK ? ask_sample_again(&learner->query, sample) : status;
}

/* Learning meets positions in order, and so finds the simplest at which a faulty bot fails. */
static ParlorStatus find_first_fault(PolicyLearner *learner) {
    const ParlorError in_a_game = *learner->query.error;
    const ParlorStatus status =
        learner->method->learn(learner->model, &learner->query, &learner->policy);
    if (status == PARLOR_OK || learner->query.differed) {
        learner->query.differed = false;
        *learner->query.error = in_a_game;
    }
    return status == PARLOR_OK ? PARLOR_FAILED : status;
}

/* Takes over the bot that has been started. */
static ParlorStatus learn_and_check(PolicyLearner *learner) {
    GameSample *sample = calloc(1, sizeof *sample);
    ParlorStatus status = PARLOR_FAILED;
    if (sample == NULL) {
        pl_no_memory(learner->query.error);
    } else {
        status = play_sample(learner, sample);
    }
    stop_bot(learner);
    learner->played_well = status == PARLOR_OK;
    if (sample != NULL && status != PARLOR_CANCELLED &&
        (learner->played_well || !learner->query.error->lacks_resources)) {
        if (!start_bot(learner)) {
            status = PARLOR_FAILED;
        } else {
            status = learner->played_well ? learn_between_checks(learner, sample)
                                          : find_first_fault(learner);
        }
        stop_bot(learner);
    }
    free(sample);
    if (status != PARLOR_OK) {
        learner->method->forget(learner->policy);
        learner->policy = NULL;
    }
    return status;
}

/* A bot that seeds its random numbers with the time repeats them until the second changes. */
static bool await_next_second(const ParlorWatch *watch) {
    for (const time_t now = time(NULL); time(NULL) == now; poll(NULL, 0, 10)) {
        if (!parlor_keep_going(watch, -1)) {
            return false;
        }
    }
    return true;
}

/* Asks everything again, from new processes. State gives the same answers, and chance does not. */
static ParlorStatus explain_difference(PolicyLearner *learner, const BotQuery *fresh) {
    const BotQuery first = learner->query;
    learner->query = *fresh;
    if (!await_next_second(first.watch)) {
        return PARLOR_CANCELLED;
    }
    const ParlorStatus status = start_bot(learner) ? learn_and_check(learner) : PARLOR_FAILED;
    learner->method->forget(learner->policy);
    if (status == PARLOR_CANCELLED || (status == PARLOR_FAILED && first.error->lacks_resources)) {
        return status;
    }
    const bool keeps_state =
        learner->query.differed && learner->query.answers_hash == first.answers_hash;
    parlor_fail(first.error,
                "Its answers differ: asked '%s' twice, it gave %s and then %s. %s so it has no "
                "exact value. %s",
                pl_position_text(first.game, &first.position).text,
                pl_move_text(first.game, first.answers[0]).text,
                pl_move_text(first.game, first.answers[1]).text,
                keeps_state ? "It keeps state: its answers depend on earlier questions,"
                            : "It uses chance, or reads the clock or a file,",
                learner->advice);
    return PARLOR_FAILED;
}

/* A bot that plays real games well may fail only because the questions came out of order. */
static void explain_fault(PolicyLearner *learner) {
    ParlorError *error = learner->query.error;
    ParlorError unwanted;
    learner->query.error = &unwanted;
    const ParlorState position = learner->query.position;
    ParlorMove move = 0;
    if (start_bot(learner) && pl_query_moves(&learner->query, &position, 1, &move) == PARLOR_OK) {
        pl_error_prefix(
            error,
            "It seems to keep state, or to fail by chance: it answers this position well when that "
            "is the first question. %s ",
            learner->advice);
    }
    stop_bot(learner);
    learner->query.error = error;
}

ParlorStatus pl_policy_learn_advising(const ExactMethod *method, const void *model,
                                      const char *spec, const ParlorPlayerSetup *setup,
                                      const char *advice, void **policy, const ParlorWatch *watch,
                                      ParlorError *error) {
    ParlorError unwanted = {""};
    const BotQuery fresh = {
        .game = setup->rules.game, .watch = watch, .error = error != NULL ? error : &unwanted};
    PolicyLearner learner = {method, model, spec, setup, advice, fresh};
    if (!start_bot(&learner)) {
        return PARLOR_FAILED;
    }
    if (!pl_query_prefers_batches(&learner.query)) {
        const ParlorStatus status = method->learn(model, &learner.query, policy);
        stop_bot(&learner);
        return status;
    }
    const ParlorStatus status = learn_and_check(&learner);
    if (status == PARLOR_OK) {
        *policy = learner.policy;
    } else if (status == PARLOR_FAILED && learner.query.differed) {
        return explain_difference(&learner, &fresh);
    } else if (status == PARLOR_FAILED && learner.played_well && learner.query.faulted &&
               !fresh.error->lacks_resources) {
        explain_fault(&learner);
    }
    return status;
}

ParlorStatus pl_policy_learn(const ExactMethod *method, const void *model, const char *spec,
                             const ParlorPlayerSetup *setup, void **policy,
                             const ParlorWatch *watch, ParlorError *error) {
    return pl_policy_learn_advising(method, model, spec, setup,
                                    "Decide from the position alone, or rank it with --games.",
                                    policy, watch, error);
}
