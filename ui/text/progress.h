#include "text/stats.h" /* FORWARD */
