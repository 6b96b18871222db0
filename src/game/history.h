#include "game/match.h" /* FORWARD */
