#include "pig/solver/estimate.h"

#include <string.h>

/* Everyone's chances once the mover has banked `total`, from the odds of each two-player duel. */
static void after_holding(const PigForecast *forecast, const PigTable *table, int total,
                          double chances[]) {
    const int players = forecast->players;
    double against[PIG_MAX_PLAYERS] = {0};
    for (int early = 1; early < players; early++) {
        for (int late = early + 1; late <= players; late++) {
            const int need = late < players ? forecast->needs[late] : forecast->needs[0] - total;
            const double chance = pig_waiting(table, need, forecast->needs[early]);
            const double odds = (chance + 1e-15) / (1 - chance + 1e-15);
            against[early] += odds;
            against[late % players] += 1 / odds;
        }
    }
    double sum = 0;
    for (int i = 0; i < players; i++) {
        chances[i] = 1 / (1 + against[i]);
        sum += chances[i];
    }
    for (int i = 0; i < players; i++) {
        chances[i] /= sum;
    }
}

void pl_pig_forecast_seek(PigForecast *forecast, const PigTable *table, int players,
                          const int needs[]) {
    if (forecast->players == players &&
        memcmp(forecast->needs, needs, players * sizeof *needs) == 0) {
        return;
    }
    forecast->players = players;
    memcpy(forecast->needs, needs, players * sizeof *needs);
    for (int total = needs[0]; total < needs[0] + PIG_FACES; total++) {
        for (int i = 0; i < players; i++) {
            forecast->chances[total][i] = i == 0;
        }
    }
    double busted[PIG_MAX_PLAYERS] = {0};
    after_holding(forecast, table, 0, busted);
    for (int total = needs[0] - 1; total >= 0; total--) {
        double hold[PIG_MAX_PLAYERS] = {0};
        double roll[PIG_MAX_PLAYERS] = {0};
        after_holding(forecast, table, total, hold);
        for (int i = 0; i < players; i++) {
            for (int face = 1; face <= PIG_FACES; face++) {
                roll[i] += face == table->bust ? busted[i] : forecast->chances[total + face][i];
            }
            roll[i] /= PIG_FACES;
        }
        const bool holds = total > 0 && hold[0] > roll[0];
        forecast->choices[total] = (PigChoice){roll[0], hold[0], holds};
        memcpy(forecast->chances[total], holds ? hold : roll, sizeof hold);
    }
}
