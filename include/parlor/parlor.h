/* The whole public library. Start with match.h.
 *
 * Source that compiles against one release works with every later one, if it fills the library's
 * structs with designated initialisers. Members may be added, for which zero will mean "absent",
 * and the PARLOR_MAX_ limits may rise.
 *
 * With the built-in games, every call fits a thread with a stack of 128 KiB. */
#ifndef PARLOR_PARLOR_H
#define PARLOR_PARLOR_H

#include <parlor/match.h>
#include <parlor/pig.h>
#include <parlor/tictactoe.h>

#endif
