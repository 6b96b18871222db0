/* The form that starts a contest from the menu, and the standings that fill in as it runs. */
#ifndef UI_GRADING_CONTEST_SCREENS_H
#define UI_GRADING_CONTEST_SCREENS_H

#include "screens/shell/app.h"

/* The caller must keep this screen, as a contest goes on behind it. */
Screen *contest_form_screen(App *app);

#endif
