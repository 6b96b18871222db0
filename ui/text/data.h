/* Going. */
#ifndef UI_TEXT_DATA_H
#define UI_TEXT_DATA_H

#include "text/catalog.h"
#include "text/records.h"
#include "text/review.h"
#include "text/stats.h"

#endif
