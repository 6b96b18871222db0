/* Why a bot loses a game whose whole tree is known. */
#ifndef PARLOR_EXACT_TREE_CAUSES_H
#define PARLOR_EXACT_TREE_CAUSES_H

#include "exact/probe.h"
#include "exact/tree.h"

/* Adds the causes to `probe`. The policies give a chance for each edge, and `values` has each
 * node's worth to the player who opens, when both follow `optimal`. False when memory runs out. */
bool pl_tree_causes(const Tree *tree, const ParlorGame *game, const double policy[],
                    const double optimal[], const double values[], Probe *probe);

#endif
