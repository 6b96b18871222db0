#include "room/coached_game.h" /* FORWARD */
