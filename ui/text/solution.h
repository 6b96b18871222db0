/* What `solve` found, as text and as JSON. */
#ifndef UI_TEXT_SOLUTION_H
#define UI_TEXT_SOLUTION_H

#include "text/game_view.h"

typedef struct Solution {
    ParlorRules rules;
    Scene scene; /* it points to the next two */
    ParlorAdvice advice;
    Explanation explanation;
    bool every_move; /* each move's worth is wanted, and not only the best */
} Solution;

void report_solution(FILE *out, const Solution *solution);
void write_solution_json(FILE *out, const Solution *solution);

#endif
