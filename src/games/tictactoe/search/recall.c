#include "games/tictactoe/search/recall.h"

enum {
    NO_MIRROR = -1,
    /* Mirror images share an entry while at most so many squares are out of play. Later, they
     * seldom meet, and looking for them costs more than it saves. */
    OPENING_SQUARES = 8
};

/* Where a position is filed: under the key of its image in `mirror`. */
typedef struct Filing {
    Key key;
    int mirror;
} Filing;

static Filing file(const Geometry *geometry, const Position *position) {
    const Key own = {{geometry->squares & ~position_open(position, ATTACKER),
                      geometry->squares & ~position_open(position, DEFENDER)}};
    Filing least = {own, NO_MIRROR};
    if (squares_count(geometry->squares & ~position->empty) > OPENING_SQUARES) {
        return least;
    }
    for (int mirror = 0; mirror < geometry->mirror_count; mirror++) {
        const Key image = {{pl_geometry_reflect(geometry, mirror, own.closed[ATTACKER]),
                            pl_geometry_reflect(geometry, mirror, own.closed[DEFENDER])}};
        const Side first_to_differ =
            image.closed[ATTACKER] != least.key.closed[ATTACKER] ? ATTACKER : DEFENDER;
        if (image.closed[first_to_differ] < least.key.closed[first_to_differ]) {
            least = (Filing){image, mirror};
        }
    }
    return least;
}

static Verdict reflect(const Geometry *geometry, int mirror, Verdict verdict) {
    verdict.zone = pl_geometry_reflect(geometry, mirror, verdict.zone);
    verdict.move = geometry->mirrors[mirror][verdict.move];
    return verdict;
}

static Verdict read_entry(const Entry *entry, Terms terms) {
    if (entry->won_in != 0 && entry->won_in <= terms.moves) {
        return verdict_won(entry->won_in, entry->move);
    }
    const bool hunted = entry->hunted_moves >= terms.moves && entry->hunted_quiet >= terms.quiet;
    return entry->safe_for >= terms.moves || hunted ? verdict_held(entry->zone)
                                                    : verdict_undecided();
}

static void write_entry(Entry *entry, Terms terms, Verdict verdict) {
    if (verdict.outcome == WON) {
        entry->won_in = verdict.length;
        entry->move = verdict.move;
    } else if (terms.quiet == UNLIMITED) {
        entry->safe_for = (uint8_t)terms.moves;
        entry->zone = verdict.zone;
    } else {
        entry->hunted_moves = (uint8_t)terms.moves;
        entry->hunted_quiet = (uint8_t)terms.quiet;
    }
}

Verdict pl_recall(const Table *table, const Geometry *geometry, const Position *position,
                  Terms terms) {
    const Filing filing = file(geometry, position);
    const Entry *entry = pl_table_find(table, &filing.key);
    if (entry == NULL) {
        return verdict_undecided();
    }
    const Verdict verdict = read_entry(entry, terms);
    return filing.mirror == NO_MIRROR
               ? verdict
               : reflect(geometry, geometry->inverses[filing.mirror], verdict);
}

void pl_remember(Table *table, const Geometry *geometry, const Position *position, Terms terms,
                 Verdict verdict, uint64_t nodes) {
    const Filing filing = file(geometry, position);
    write_entry(pl_table_enter(table, &filing.key, nodes), terms,
                filing.mirror == NO_MIRROR ? verdict : reflect(geometry, filing.mirror, verdict));
}
