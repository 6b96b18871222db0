/* A strategy of your own: play it against a built-in one, then ask the advisor a question. */
#include <parlor/parlor.h>

#include <stdio.h>

enum { GAMES = 10000 };

/* Aims to win in four scoring turns, so it holds at a quarter of the goal. */
static ParlorStatus weigh(const ParlorQuestion *question, double weights[]) {
    const bool enough =
        4 * parlor_pig_turn_total(question->state) >= parlor_pig_goal(question->state);
    for (int i = 0; i < question->turn->count; i++) {
        weights[i] = (question->turn->moves[i] == PARLOR_PIG_HOLD) == enough;
    }
    return PARLOR_OK;
}

static const ParlorStrategy quarters = {
    .name = "quarters",
    .summary = "Holds at a quarter of the goal.",
    .weigh = weigh,
};

static bool compete(ParlorMatch *match, ParlorError *error) {
    const ParlorPlayerSetup setup = {.rules = *parlor_match_rules(match)};
    ParlorPlayer *mine = parlor_player_with(NULL, &quarters, NULL, &setup, error);
    ParlorPlayer *rival = parlor_player_new(NULL, "cautious", &setup, error);
    parlor_match_join(match, 0, mine);
    parlor_match_join(match, 1, rival);
    bool played = mine != NULL && rival != NULL;
    double score = 0;
    for (int game = 0; game < GAMES && played; game++) {
        parlor_match_restart(match, game % 2, (uint64_t)game / 2);
        played = parlor_match_run(match, NULL, error) == PARLOR_OK;
        score += parlor_match_result(match, 0);
    }
    if (played) {
        printf("%s wins %.0f%% against %s\n", parlor_player_name(mine), 100 * score / GAMES,
               parlor_player_name(rival));
    }
    parlor_player_free(mine);
    parlor_player_free(rival);
    return played;
}

static bool consult(const char *position, ParlorError *error) {
    ParlorRules rules = parlor_rules(&parlor_pig);
    ParlorState state;
    if (!parlor_start(&rules, position, &state, error)) {
        return false;
    }
    ParlorAdvisor *advisor = parlor_advisor_new(&rules, error);
    const ParlorInquiry inquiry = {.detail = PARLOR_ONE_BEST};
    ParlorAdvice advice;
    const bool advised =
        advisor != NULL && parlor_advise(advisor, &state, &inquiry, &advice, error) == PARLOR_OK;
    if (advised) {
        printf("At %s the mover wins %.1f%%\n", position, 100 * advice.values[0]);
    }
    parlor_advisor_free(advisor);
    return advised;
}

int main(void) {
    ParlorError error;
    const ParlorRules rules = parlor_rules(&parlor_pig);
    ParlorMatch *match = parlor_match_new(&rules, NULL, 0, 0, &error);
    const bool worked = match != NULL && compete(match, &error) && consult("41 49 14", &error);
    parlor_match_free(match);
    if (!worked) {
        fprintf(stderr, "%s\n", error.message);
    }
    return !worked;
}
