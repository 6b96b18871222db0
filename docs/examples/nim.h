/* A third game: take one to three stones from a heap, and whoever takes the last one wins. */
#ifndef NIM_H
#define NIM_H

#include <parlor/game.h>

extern const ParlorGame nim;

#endif
