#include "room/puzzle_supply.h" /* FORWARD */
