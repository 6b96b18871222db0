#include "games/four/four.h" /* FORWARD */
