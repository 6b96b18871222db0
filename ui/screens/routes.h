/* The one place that opens screens. */
#ifndef UI_SCREENS_ROUTES_H
#define UI_SCREENS_ROUTES_H

#include "screens/shell/app.h"

/* Shows the destination above the top screen. */
void routes_open(App *app, const Destination *to);

#endif
