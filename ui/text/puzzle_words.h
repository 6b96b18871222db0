#include "text/coaching.h" /* FORWARD */
