/* Stores proofs in the transposition table and looks them up, for positions with the attacker to
 * move. */
#ifndef PARLOR_GAMES_TICTACTOE_SEARCH_PROOF_CACHE_H
#define PARLOR_GAMES_TICTACTOE_SEARCH_PROOF_CACHE_H

#include "games/tictactoe/search/position.h"
#include "games/tictactoe/search/proof.h"
#include "games/tictactoe/search/transposition.h"

/* The result within `limits`, if it follows from what is stored. Otherwise UNDECIDED. */
Proof pl_proof_lookup(const TranspositionTable *transpositions, const BoardGeometry *geometry,
                      const SearchPosition *position, SearchLimits limits);

/* Stores a result, WON or NO_WIN, that took `nodes` to prove. */
void pl_proof_store(TranspositionTable *transpositions, const BoardGeometry *geometry,
                    const SearchPosition *position, SearchLimits limits, Proof proof,
                    uint64_t nodes);

#endif
