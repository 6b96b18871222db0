#include "room/coach.h" /* FORWARD */
