#include "support/value_iteration.h"

#include "support/check.h"

enum { FACES = 6 };
static const double SETTLED = 1e-13;

static double *slot(const IteratedPig *pig, int own, int rival, int total) {
    return &pig->values[((size_t)own * pig->goal + rival) * pig->goal + total];
}

static double value(const IteratedPig *pig, int own, int rival, int total) {
    return own + total >= pig->goal ? 1 : *slot(pig, own, rival, total);
}

double iterated_roll(const IteratedPig *pig, int own, int rival, int total) {
    double sum = 0;
    for (int face = 1; face <= FACES; face++) {
        sum += face == pig->bust ? 1 - value(pig, rival, own, 0)
                                 : value(pig, own, rival, total + face);
    }
    return sum / FACES;
}

double iterated_hold(const IteratedPig *pig, int own, int rival, int total) {
    return own + total >= pig->goal ? 1 : 1 - value(pig, rival, own + total, 0);
}

/* Updates every position whose scores add up to `sum`, and returns the largest change. */
static double sweep(const IteratedPig *pig, int sum, TotalOrder order) {
    double largest = 0;
    for (int own = sum < pig->goal ? 0 : sum - pig->goal + 1; own <= sum && own < pig->goal;
         own++) {
        const int rival = sum - own;
        const int need = pig->goal - own;
        for (int i = 0; i < need; i++) {
            const int total = order == TOTALS_RISING ? i : need - 1 - i;
            const double roll = iterated_roll(pig, own, rival, total);
            const double hold = total > 0 ? iterated_hold(pig, own, rival, total) : 0;
            const double best = roll > hold ? roll : hold;
            const double change = fabs(best - *slot(pig, own, rival, total));
            largest = change > largest ? change : largest;
            *slot(pig, own, rival, total) = best;
        }
    }
    return largest;
}

IteratedPig iterate_pig(int goal, int bust, TotalOrder order) {
    const IteratedPig pig = {goal, bust, calloc((size_t)goal * goal * goal, sizeof(double))};
    require(pig.values != NULL, "No memory for value iteration at goal %d.", goal);
    for (int sum = 2 * (goal - 1); sum >= 0; sum--) {
        while (sweep(&pig, sum, order) > SETTLED) {
        }
    }
    return pig;
}

void iterated_pig_free(IteratedPig *pig) {
    free(pig->values);
    pig->values = NULL;
}
