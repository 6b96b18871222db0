#include "text/reasons.h" /* FORWARD */
