#include "games/tictactoe/tictactoe.h" /* FORWARD */
