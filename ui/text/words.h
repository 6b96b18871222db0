/* Going. */
#ifndef UI_TEXT_WORDS_H
#define UI_TEXT_WORDS_H

#include "text/catalog.h"
#include "text/records.h"

#endif
