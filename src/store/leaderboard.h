#include "store/stats.h" /* FORWARD */
