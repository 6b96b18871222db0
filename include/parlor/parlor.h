/* The whole public library. Start with match.h. */
#ifndef PARLOR_PARLOR_H
#define PARLOR_PARLOR_H

#include <parlor/match.h>
#include <parlor/pig.h>
#include <parlor/tictactoe.h>

#endif
