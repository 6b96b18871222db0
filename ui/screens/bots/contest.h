/* The state of a contest's live standings. contest.c runs it, and contest_draw.c shows it. */
#ifndef UI_SCREENS_BOTS_CONTEST_H
#define UI_SCREENS_BOTS_CONTEST_H

#include "screens/shell/app.h"
#include "site/driver.h"
#include "widgets/chooser.h"

typedef struct ContestScreen {
    Screen screen;
    ContestDriver *driver;
    Excerpt out;
    bool running;
    ParlorError failure; /* of the run; empty if there was none */
    Phrase warning;      /* that it will take hours */
    double next_look;

    Chooser chooser; /* its cursor is a place in the standings */
    bool has_cursor; /* someone is at the keys, so the pages do not turn by themselves */
    bool paused;
    double next_page;
    int picked[PARLOR_MAX_SEATS]; /* the entries of a game to watch */
    int picked_count;
    DriverView view;
} ContestScreen;

#endif
