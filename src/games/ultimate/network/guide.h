/* Lets the tree search ask a network. */
#ifndef PARLOR_GAMES_ULTIMATE_NETWORK_GUIDE_H
#define PARLOR_GAMES_ULTIMATE_NETWORK_GUIDE_H

#include "games/ultimate/network/network.h"
#include "search/tree_search.h"

SearchGuide pl_ultimate_guide(const Network *network, uint64_t steps);

#endif
