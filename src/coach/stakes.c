#include "coach/stakes.h"

#include "base/support.h"
#include "coach/review.h"

typedef struct Roller {
    const ParlorGame *game;
    const Scoring *scoring;
    int seat;
    int points; /* held and at stake, before the roll */
    int gained; /* summed over the falls that do not bust */

} Roller;

/* Counts each way that the dice in the air can fall. */
static void count_falls(Roller *roller, const ParlorState *state, Gamble *gamble) {
    ParlorTurn turn;
    roller->game->turn(state, &turn);
    if (turn.phase == PARLOR_CHANCE) {
        for (int i = 0; i < turn.count; i++) {
            ParlorState next = *state;
            roller->game->apply(&next, turn.moves[i]);
            count_falls(roller, &next, gamble);
        }
        return;
    }
    const bool bust = turn.seat != roller->seat;
    const int change = roller->scoring->score(state, roller->seat) +
                       (bust ? 0 : roller->scoring->turn_total(state)) - roller->points;
    gamble->falls++;
    gamble->busts += bust;
    gamble->wipes += -change > gamble->at_stake;
    gamble->worst_loss = pl_max(gamble->worst_loss, -change);
    gamble->most_gain = pl_max(gamble->most_gain, change);
    roller->gained += bust ? 0 : change;
}

Gamble pl_gamble(const ParlorGame *game, const Scoring *scoring, const ParlorState *state) {
    ParlorTurn turn;
    game->turn(state, &turn);
    for (int i = 0; turn.phase == PARLOR_CHOICE && i < turn.count; i++) {
        ParlorState rolling = *state;
        game->apply(&rolling, turn.moves[i]);
        ParlorTurn next;
        game->turn(&rolling, &next);
        if (next.phase == PARLOR_CHANCE) {
            Gamble gamble = {.roll = turn.moves[i], .at_stake = scoring->turn_total(state)};
            Roller roller = {.game = game,
                             .scoring = scoring,
                             .seat = turn.seat,
                             .points = scoring->score(state, turn.seat) + gamble.at_stake};
            count_falls(&roller, &rolling, &gamble);
            gamble.mean_gain = (double)roller.gained / pl_max(1, gamble.falls - gamble.busts);

            return gamble;
        }
    }
    return (Gamble){0};
}

/* Raises the turn total of `state` until the advisor stops rolling, as it must at the goal. */
static ParlorStatus raise_until_held(ParlorAdvisor *advisor, const ParlorGame *game,
                                     const Scoring *scoring, ParlorState *state,
                                     ParlorError *error) {
    const ParlorInquiry inquiry = {.detail = PARLOR_ONE_BEST};
    for (;;) {
        ParlorAdvice advice;
        const ParlorStatus status = parlor_advise(advisor, state, &inquiry, &advice, error);
        if (status != PARLOR_OK) {
            return status;
        }
        const Gamble gamble = pl_gamble(game, scoring, state);
        if (gamble.falls == 0 || pl_advice_best(&advice)->move != gamble.roll) {
            return PARLOR_OK;
        }
        scoring->set_turn_total(state, gamble.at_stake + 1);
    }
}

ParlorStatus pl_target(TurnTarget *target, ParlorAdvisor *advisor, const ParlorRules *rules,
                       const Scoring *scoring, const ParlorState *state, ParlorError *error) {
    ParlorTurn turn;
    rules->game->turn(state, &turn);
    const int own = scoring->score(state, turn.seat);
    ParlorState actual = *state;
    ParlorState level = *state;
    int rival = (turn.seat + 1) % rules->players;
    for (int seat = 0; seat < rules->players; seat++) {
        scoring->set_score(&level, seat, own);
        if (seat != turn.seat && scoring->score(state, seat) > scoring->score(state, rival)) {
            rival = seat;
        }
    }
    ParlorStatus status = raise_until_held(advisor, rules->game, scoring, &level, error);
    if (status == PARLOR_OK) {
        status = raise_until_held(advisor, rules->game, scoring, &actual, error);
    }
    *target = (TurnTarget){
        .rival = rival,
        .lead = own - scoring->score(state, rival),
        .hold_at = scoring->turn_total(&actual),
        .level_hold_at = scoring->turn_total(&level),
        .to_the_goal = pl_gamble(rules->game, scoring, &actual).falls == 0,
    };
    return status;
}
