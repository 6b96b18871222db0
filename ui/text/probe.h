#include "text/bots.h" /* FORWARD */
