#include "room/session.h" /* FORWARD */
