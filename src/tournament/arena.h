#include "tournament/contest.h" /* FORWARD */
