#include "game/player.h" /* FORWARD */
