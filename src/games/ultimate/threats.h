#include "games/ultimate/position.h" /* FORWARD */
