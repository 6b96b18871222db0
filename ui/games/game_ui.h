#include "games/list.h" /* FORWARD */
