/* One submission's page. It can be handed out alone: it needs no other file, and it knows
 * classmates only by their pseudonyms. */
#ifndef UI_SITE_STUDENT_PAGE_H
#define UI_SITE_STUDENT_PAGE_H

#include "site/edition.h"

/* Fails only when memory runs out. */
bool student_page_write(FILE *out, const Edition *edition, const Standing *standing,
                        ParlorError *error);

#endif
