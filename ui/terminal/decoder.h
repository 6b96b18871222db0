#include "terminal/input.h" /* FORWARD */
