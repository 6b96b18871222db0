/* index.html: the standings, what went wrong, and the cross table. */
#ifndef UI_SITE_FRONT_PAGE_H
#define UI_SITE_FRONT_PAGE_H

#include "site/edition.h"

void front_page_write(FILE *out, const Edition *edition);

#endif
