#include "game/advisor.h" /* FORWARD */
