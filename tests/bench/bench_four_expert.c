/* How often `expert` keeps the value of a 7x6 position, at each move number.
 *
 *   bench_four_expert [POSITIONS [FIRST_MOVE [LAST_MOVE]]]
 *
 * The judge is the solver with no limit. Lost positions are passed over, as any move keeps them. */
#include "support/four_samples.h"

#include "base/support.h"
#include "coach/review.h"
#include "games/four/solver/solver.h"

#include <parlor/advisor.h>

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

typedef struct ExpertRecord {
    int positions;
    int kept;
    int proved;
    double seconds;
    double longest;
} ExpertRecord;

static FourTranspositionTable transpositions;

static bool reaches(const FourPosition *position, int goal) {
    FourSolver solver;
    pl_four_solver_init(&solver, position, &transpositions, 1, NULL);
    FourFinding finding = pl_four_first_look(&solver, position);
    pl_four_test(&solver, position, goal, &finding);
    return finding.score.low >= goal;
}

static void judge(ParlorAdvisor *advisor, const FourPosition *position, ExpertRecord *record) {
    const ParlorState state = four_state(position);
    ParlorAdvice advice;
    const clock_t start = clock();
    if (parlor_advise(advisor, &state, &(ParlorInquiry){.detail = PARLOR_ALL_BEST}, &advice,
                      NULL) != PARLOR_OK) {
        abort();
    }
    const double seconds = (double)(clock() - start) / CLOCKS_PER_SEC;
    record->longest = pl_max_real(record->longest, seconds);
    bool is_lost = advice.exact && advice.values[position->mover] == 0;
    bool keeps = true;
    if (!advice.exact) {
        FourPosition after = *position;
        four_drop(&after, pl_advice_best(&advice)->move);
        const bool wins = reaches(position, 1);
        keeps = !reaches(&after, wins ? 0 : 1);
        is_lost = !wins && !keeps && !reaches(position, 0);
    }
    if (!is_lost) {
        record->positions++;
        record->kept += keeps;
        record->proved += advice.exact;
        record->seconds += seconds;
    }
}

static int number_or(int count, char *words[], int index, int fallback) {
    return index < count ? (int)strtol(words[index], NULL, 10) : fallback;
}

int main(int count, char *words[]) {
    const ParlorRules rules = four_rules(&(FourPosition){.width = 7, .height = 6});
    ParlorAdvisor *advisor = parlor_advisor_new(&rules, NULL);
    if (advisor == NULL || !pl_four_transpositions_init(&transpositions, FOUR_MOST_BUCKET_BITS)) {
        return 1;
    }
    const int wanted = number_or(count, words, 1, 100);
    puts("move  positions  kept  proved   mean  longest");
    for (int move = number_or(count, words, 2, 1); move <= number_or(count, words, 3, 36); move++) {
        ExpertRecord record = {0};
        if (move <= 2) {
            /* So few positions are all tried, but for mirror images. */
            for (int column = 0; column < (move == 1 ? 1 : 4); column++) {
                FourPosition position = {.width = 7, .height = 6};
                if (move == 2) {
                    four_drop(&position, column);
                }
                judge(advisor, &position, &record);
            }
        }
        for (uint64_t seed = 0; move > 2 && record.positions < wanted; seed++) {
            const FourPosition position = four_sample(7, 6, move - 1, seed);
            judge(advisor, &position, &record);
        }
        printf("%4d %10d %5d %7d %5.2f s %5.2f s\n", move, record.positions, record.kept,
               record.proved, record.seconds / pl_max(record.positions, 1), record.longest);
        fflush(stdout);
    }
    parlor_advisor_free(advisor);
    return 0;
}
