#include "text/turns.h" /* FORWARD */
