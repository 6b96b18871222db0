/* Going. */
#ifndef UI_TEXT_REPORTS_H
#define UI_TEXT_REPORTS_H

#include "text/reasons.h"
#include "text/records.h"
#include "text/review.h"
#include "text/stats.h"

#endif
