/* A contest's standings and progress, as text, JSON and CSV. */
#ifndef UI_TEXT_CONTEST_H
#define UI_TEXT_CONTEST_H

#include "text/layout.h"
#include "tournament/contest.h"

/* How the scores were found, such as "exact values; seed 7". */
Phrase contest_method(const ContestPlan *plan, const ContestResults *results);

/* What a running contest is doing, whom it waits for, and how long it has to go. */
Phrase contest_activity(const ContestPlan *plan, const ContestResults *results);

/* A warning that names --opponents, once it is clear that a round robin has hours to go. Until
 * then it is empty. */
Phrase contest_length_warning(const ContestResults *results);

/* Where the results are, or how to go on with a contest that was stopped. */
Phrase contest_ending(const ContestResults *results, const char *folder);

/* Why bots played games, or are faulty or broken. */
void report_contest_reasons(FILE *out, const ContestPlan *plan, const ContestResults *results,
                            int width);
/* The standings, and then the reasons. */
void report_contest(FILE *out, const ContestPlan *plan, const ContestResults *results);
void write_contest_json(FILE *out, const ContestPlan *plan, const ContestResults *results);
void write_contest_csv(FILE *out, const ContestPlan *plan, const ContestResults *results);

#endif
