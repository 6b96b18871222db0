#include "text/standings.h" /* FORWARD */
#include "tournament/contest.h"
#define contest_method tournament_method
#define contest_activity tournament_activity
#define report_contest_reasons report_reasons
#define report_contest(out, plan, results) \
    (report_standings(out, plan, results), report_reasons(out, plan, results, PAGE_WIDTH))
