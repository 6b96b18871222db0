/* A contest's standings, filling in as it runs. */
#ifndef UI_GRADING_LIVE_H
#define UI_GRADING_LIVE_H

#include "grading/driver.h"
#include "screens/shell/app.h"

/* Starts the contest, which runs until it ends, is stopped, or the screen is freed. */
Screen *contest_screen(App *app, const ContestRequest *request);

#endif
