/* Measures the estimate for three to six players: how often it wins, whether its chances come
 * true, how near it is to a solved game of three, and what it costs. Only the times vary. */
#include "games/pig/pig.h"
#include "support/check.h"
#include "support/games.h"

#include <stdio.h>
#include <time.h>

enum { BANDS = 10, TRIO = 3, GOAL = 101, BUST = 6 };

/* The chances in one tenth of the range, and what came of them. */
typedef struct Band {
    double count;
    double said;
    double won;
} Band;

/* Prints the share of games that `expert` wins, with a 95% interval. In a deal it takes each seat
 * in turn with the same dice, so the interval is over deals. */
static void report_share(ParlorMatch *match, ParlorPlayer *expert, const char *rival_spec,
                         int deals) {
    const int players = parlor_match_rules(match)->players;
    ParlorPlayer *rival = player_for(match, rival_spec);
    for (int player = 0; player < players; player++) {
        parlor_match_join(match, player, player == 0 ? expert : rival);
    }
    double sum = 0;
    double squares = 0;
    for (int deal = 0; deal < deals; deal++) {
        double share = 0;
        for (int first = 0; first < players; first++) {
            parlor_match_restart(match, first, deal);
            require(parlor_match_run(match, NULL, NULL) == PARLOR_OK, "A game did not finish.");
            share += parlor_match_result(match, 0) / players;
        }
        sum += share;
        squares += share * share;
    }
    const double mean = sum / deals;
    const double variance = (squares - sum * mean) / (deals - 1);
    printf("  %5.1f +- %.1f", 100 * mean, 100 * 1.96 * sqrt(variance / deals));
    parlor_player_free(rival);
}

static void report_strength(const char *rules, int games) {
    ParlorMatch *match = match_from(rules, NULL, 0);
    ParlorPlayer *expert = player_for(match, "expert");
    const int players = parlor_match_rules(match)->players;
    printf("%-32s %6d  %5.1f", rules, games, 100.0 / players);
    const clock_t start = clock();
    report_share(match, expert, "keep-pace", games / players);
    report_share(match, expert, "hold:20", games / players);
    printf("  %9.3f\n", 1e3 * (double)(clock() - start) / CLOCKS_PER_SEC / (2 * games));
    parlor_player_free(expert);
    parlor_match_free(match);
}

static ParlorMove advised_move(ParlorAdvisor *advisor, const ParlorMatch *match,
                               ParlorAdvice *advice) {
    const ParlorInquiry inquiry = {.detail = PARLOR_ONE_BEST};
    require(parlor_advise(advisor, parlor_match_state(match), &inquiry, advice, NULL) == PARLOR_OK,
            "No advice.");
    return advice->moves[advice->moves[0].best ? 0 : 1].move;
}

/* Plays a game among experts, and adds every seat's chance at the start of each turn to `bands`. */
static void tally_game(ParlorMatch *match, ParlorAdvisor *advisor, Band bands[BANDS]) {
    const int players = parlor_match_rules(match)->players;
    int counts[PARLOR_MAX_SEATS][BANDS] = {0};
    while (!parlor_match_over(match)) {
        const ParlorState *state = parlor_match_state(match);
        ParlorAdvice advice;
        const ParlorMove move = advised_move(advisor, match, &advice);
        for (int seat = 0; seat < players && parlor_pig_turn_total(state) == 0; seat++) {
            const int band = (int)fmin(advice.values[seat] * BANDS, BANDS - 1);
            counts[seat][band]++;
            bands[band].count++;
            bands[band].said += advice.values[seat];
        }
        parlor_match_play(match, move, NULL);
    }
    for (int band = 0; band < BANDS; band++) {
        bands[band].won += counts[parlor_match_winner(match)][band];
    }
}

static void report_calibration(const char *rules, int games) {
    ParlorMatch *match = match_from(rules, NULL, 0);
    ParlorAdvisor *advisor = parlor_advisor_new(parlor_match_rules(match), NULL);
    require(advisor != NULL, "No memory for an advisor.");
    Band bands[BANDS] = {0};
    for (int game = 0; game < games; game++) {
        parlor_match_restart(match, 0, game);
        tally_game(match, advisor, bands);
    }
    printf("%s, %d games\n  said", rules, games);
    for (int band = 0; band < BANDS; band++) {
        printf(" %5.1f", 100 * bands[band].said / fmax(bands[band].count, 1));
    }
    printf("\n  won ");
    for (int band = 0; band < BANDS; band++) {
        printf(" %5.1f", 100 * bands[band].won / fmax(bands[band].count, 1));
    }
    printf("\n");
    parlor_advisor_free(advisor);
    parlor_match_free(match);
}

/* Chances of three players, the mover's first. */
typedef struct Chances {
    double of[TRIO];
} Chances;

/* Three-player Pig at the start of every turn, by the three scores, the mover's first. */
typedef struct SolvedTrio {
    Chances at[GOAL][GOAL][GOAL];
} SolvedTrio;

/* A turn played as well as can be. It is worth `banked`, plus `risk` times a bust. */
typedef struct TrioTurn {
    Chances banked;
    double risk;
    double gains[GOAL]; /* by turn total: how much better it is to roll than to hold */
} TrioTurn;

static Chances after_banking(const SolvedTrio *trio, const int scores[], int total) {
    if (scores[0] + total >= GOAL) {
        return (Chances){{1, 0, 0}};
    }
    const double *next = trio->at[scores[1]][scores[2]][scores[0] + total].of;
    return (Chances){{next[2], next[0], next[1]}};
}

_Static_assert((int)BUST == (int)PIG_FACES, "the safe faces are taken to be those below the bust");

static void play_trio_turn(const SolvedTrio *trio, const int scores[], TrioTurn *turn) {
    const int need = GOAL - scores[0];
    const double busted = after_banking(trio, scores, 0).of[0];
    Chances banked[GOAL + PIG_FACES];
    double risks[GOAL + PIG_FACES] = {0};
    for (int total = need + PIG_FACES - 1; total >= 0; total--) {
        Chances *here = &banked[total];
        *here = after_banking(trio, scores, total);
        if (total >= need) {
            continue;
        }
        turn->banked = (Chances){0};
        turn->risk = 1.0 / PIG_FACES;
        for (int face = BUST - 1; face >= 1; face--) {
            for (int i = 0; i < TRIO; i++) {
                turn->banked.of[i] += here[face].of[i] * (1.0 / PIG_FACES);
            }
            turn->risk += risks[total + face] * (1.0 / PIG_FACES);
        }
        turn->gains[total] = turn->banked.of[0] + turn->risk * busted - here->of[0];
        if (turn->gains[total] > 0) {
            *here = turn->banked;
            risks[total] = turn->risk;
        }
    }
}

/* Busts lead round three positions. Improves all three, and returns how far they moved. */
static double improve_round(SolvedTrio *trio, int a, int b, int c) {
    const int scores[] = {a, b, c, a, b};
    TrioTurn turns[TRIO] = {0};
    for (int mover = 0; mover < TRIO; mover++) {
        play_trio_turn(trio, &scores[mover], &turns[mover]);
    }
    const double ends = 1 - turns[0].risk * turns[1].risk * turns[2].risk;
    double moved = 0;
    for (int mover = 0; mover < TRIO; mover++) {
        double *chances = trio->at[scores[mover]][scores[mover + 1]][scores[mover + 2]].of;
        for (int i = 0; i < TRIO; i++) {
            double sum = 0;
            for (int busts = TRIO - 1; busts >= 0; busts--) {
                const TrioTurn *turn = &turns[(mover + busts) % TRIO];
                sum = turn->banked.of[(i + TRIO - busts) % TRIO] + turn->risk * sum;
            }
            moved += fabs(sum / ends - chances[i]);
            chances[i] = sum / ends;
        }
    }
    return moved;
}

/* With three players the best replies can chase each other, so the passes are limited. */
static void solve_trio(SolvedTrio *trio) {
    for (int sum = TRIO * (GOAL - 1); sum >= 0; sum--) {
        for (int a = 0; a < GOAL; a++) {
            for (int b = a; b < GOAL; b++) {
                const int c = sum - a - b;
                for (int pass = 0; c >= a && c < GOAL && pass < 8; pass++) {
                    if (improve_round(trio, a, b, c) < 1e-5) {
                        break;
                    }
                }
            }
        }
    }
}

/* How far the estimate is from the solved game, over the games that experts play. */
typedef struct Distance {
    double chances; /* that were compared */
    double squares;
    double largest;
    double given; /* the winning chance that the estimate's moves gave away */
} Distance;

static void measure_game(ParlorMatch *match, ParlorAdvisor *advisor, const SolvedTrio *trio,
                         Distance *distance) {
    TrioTurn turn = {0};
    while (!parlor_match_over(match)) {
        const Pig *pig = pig_of(parlor_match_state(match));
        ParlorAdvice advice;
        const ParlorMove move = advised_move(advisor, match, &advice);
        if (pig->turn_total == 0) {
            const int scores[] = {pig->scores[pig->mover], pig->scores[(pig->mover + 1) % TRIO],
                                  pig->scores[(pig->mover + 2) % TRIO]};
            play_trio_turn(trio, scores, &turn);
            for (int i = 0; i < TRIO; i++) {
                const double error = advice.values[(pig->mover + i) % TRIO] -
                                     trio->at[scores[0]][scores[1]][scores[2]].of[i];
                distance->chances++;
                distance->squares += error * error;
                distance->largest = fmax(distance->largest, fabs(error));
            }
        } else if (advice.count == 2) {
            const double gain = turn.gains[pig->turn_total];
            distance->given += fmax(move == PARLOR_PIG_HOLD ? gain : -gain, 0);
        }
        parlor_match_play(match, move, NULL);
    }
}

static void report_distance(int games) {
    ParlorMatch *match = match_from("pig players=3", NULL, 0);
    ParlorAdvisor *advisor = parlor_advisor_new(parlor_match_rules(match), NULL);
    SolvedTrio *trio = calloc(1, sizeof *trio);
    require(advisor != NULL && trio != NULL, "No memory to solve for three.");
    solve_trio(trio);
    Distance distance = {0};
    for (int game = 0; game < games; game++) {
        parlor_match_restart(match, 0, game);
        measure_game(match, advisor, trio, &distance);
    }
    printf("  error in a chance: %.2f root mean square, %.2f at most\n",
           100 * sqrt(distance.squares / distance.chances), 100 * distance.largest);
    printf("  given away by a player in a game: %.3f\n", 100 * distance.given / (games * TRIO));
    free(trio);
    parlor_advisor_free(advisor);
    parlor_match_free(match);
}

int main(void) {
    printf("Games won by one expert, in percent\n%-32s %6s  %5s  %12s  %12s  %9s\n", "rules",
           "games", "even", "v keep-pace", "v hold:20", "ms a game");
    report_strength("pig players=3", 9000);
    report_strength("pig players=4", 9000);
    report_strength("pig players=5", 9000);
    report_strength("pig players=6", 9000);
    report_strength("pig players=3 goal=100 bust=1", 12000);
    report_strength("pig players=6 goal=100 bust=1", 12000);
    report_strength("pig players=4 goal=40 bust=3", 12000);
    report_strength("pig players=4 goal=300", 1200);
    report_strength("two-dice players=4", 4000);
    report_strength("two-dice players=4 big=1", 4000);

    printf("\nChances given and games won among experts, in percent\n");
    report_calibration("pig players=6", 8000);
    report_calibration("two-dice players=4", 3000);
    report_calibration("two-dice players=4 big=1", 3000);

    printf("\nAgainst three-player Pig solved in full, in percent of a win\n");
    report_distance(3000);
    return 0;
}
