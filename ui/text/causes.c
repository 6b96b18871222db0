#include "text/causes.h"

enum { MOST_SHOWN = 5 };

/* Causes are shown until they cover this much of the loss. */
static const double ENOUGH = 0.9;

static double cost_of_first(const Probe *probe, int count) {
    double cost = 0;
    for (int i = 0; i < count; i++) {
        cost += probe->causes[i].cost;
    }
    return cost;
}

bool cause_is_shown(const Probe *probe, int index) {
    return probe->causes[index].cost == 0 ||
           (index < MOST_SHOWN &&
            cost_of_first(probe, index) < ENOUGH * cost_of_first(probe, probe->cause_count));
}

static Phrase percent(double share) {
    return share < 0.00005 ? phrase("under 0.01%%")
                           : phrase("%.*f%%", share < 0.01 ? 2 : 1, 100 * share);
}

Phrase causes_summary(const Probe *probe) {
    int shown = 0;
    while (shown < probe->cause_count && probe->causes[shown].cost > 0 &&
           cause_is_shown(probe, shown)) {
        shown++;
    }
    if (shown == 0) {
        return phrase("Against expert it gives nothing away.");
    }
    const double loss = cost_of_first(probe, probe->cause_count);
    return phrase("Against expert it gives away %s of a win in each game. %s %.0f%% of that.",
                  percent(loss).text,
                  shown == 1 ? "One habit explains" : phrase("%d habits explain", shown).text,
                  100 * cost_of_first(probe, shown) / loss);
}

Phrase cause_cost(const Cause *cause) {
    return cause->cost > 0 ? percent(cause->cost)
                           : phrase("only against weaker rivals, %.2g times a game with random",
                                    cause->frequency);
}

Phrase cause_example(const ParlorGame *game, const Cause *cause) {
    return phrase("At '%s' it answers %s, where %s is best.", cause->position.text,
                  pl_move_text(game, cause->move).text, pl_move_text(game, cause->best).text);
}
