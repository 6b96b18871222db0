/* Everyone against everyone. The leaders get a table; a larger field also gets a heat map, which
 * front_page.js draws from two characters for each pairing. */
#ifndef UI_SITE_CROSS_TABLE_H
#define UI_SITE_CROSS_TABLE_H

#include "site/edition.h"

void cross_table_write(FILE *out, const Edition *edition);

#endif
