/* Line mode's questions about a table. Each function asks them, and then plays there. */
#ifndef UI_PLAIN_TABLES_H
#define UI_PLAIN_TABLES_H

#include "plain/plain.h"

void plain_ready_table(LineMode *plain, int index);
void plain_custom_table(LineMode *plain);

#endif
