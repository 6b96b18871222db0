#include "text/game_view.h" /* FORWARD */
