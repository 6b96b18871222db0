#include "tournament/tournament.h" /* FORWARD */
#define Contest Tournament
#define ContestPlan TournamentPlan
#define ContestEntry TournamentEntry
#define ContestCache TournamentCache
#define ContestResults TournamentResults
#define ContestStanding Standing
#define ContestPairing HeadToHead
#define CONTEST_MAX_ENTRIES TOURNAMENT_MAX_ENTRIES
#define CONTEST_TRIAL_GAMES TRIAL_GAMES
#define ARENA_MAX_JOBS TOURNAMENT_MAX_JOBS
#define ARENA_MAX_GAMES TOURNAMENT_MAX_GAMES
#define pl_arena_seat pl_rules_seat
#define pl_contest_start pl_tournament_start
#define pl_contest_wait pl_tournament_wait
#define pl_contest_stop pl_tournament_stop
#define pl_contest_free pl_tournament_free
#define pl_contest_plan pl_tournament_plan
#define pl_contest_results pl_tournament_results
#define pl_contest_pairing pl_tournament_head_to_head
#define pl_contest_details pl_tournament_details
#define pl_contest_record(contest, ...) pl_sample_record(pl_tournament_plan(contest), __VA_ARGS__)
