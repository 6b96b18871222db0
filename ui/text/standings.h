/* A tournament's progress and standings, as text, JSON and CSV. */
#ifndef UI_TEXT_STANDINGS_H
#define UI_TEXT_STANDINGS_H

#include "text/layout.h"
#include "tournament/tournament.h"

#include <stdio.h>

/* How the scores were found, such as "exact values, seed 7". */
Phrase tournament_method(const TournamentPlan *plan, const TournamentResults *results);

/* What a running tournament is doing, whom it waits for, and how long it has to go. */
Phrase tournament_activity(const TournamentPlan *plan, const TournamentResults *results);

/* A warning that names --opponents, once it is clear that a round robin has hours to go. Until
 * then it is empty. */
Phrase contest_length_warning(const TournamentResults *results);

/* Where the results are, or how to go on with a contest that was stopped. */
Phrase contest_ending(const TournamentResults *results, const char *folder);

void report_standings(FILE *out, const TournamentPlan *plan, const TournamentResults *results);

/* Each bot's score against each other. */
void report_crosstable(FILE *out, Tournament *tournament, const TournamentResults *results);

/* Why bots played games, or are faulty or broken. */
void report_reasons(FILE *out, const TournamentPlan *plan, const TournamentResults *results,
                    int width);

/* The two commands have promised different fields: see docs/commands.md. */
void write_contest_json(FILE *out, const TournamentPlan *plan, const TournamentResults *results);
void write_contest_csv(FILE *out, const TournamentPlan *plan, const TournamentResults *results);
void write_arena_json(FILE *out, Tournament *tournament, const TournamentResults *results);
void write_arena_csv(FILE *out, Tournament *tournament, const TournamentResults *results);

#endif
