#include "tictactoe/search/prover.h"

#include "tictactoe/search/forcing.h"
#include "tictactoe/search/pairing.h"

#include <parlor/internal/support.h>

static Verdict attack(Prover *prover, Position *position, Terms terms, Squares untried);
static Verdict defend(Prover *prover, const Position *position, Terms terms, Squares untried);

static Verdict won(int length, int move) {
    return (Verdict){.outcome = WON, .length = (uint8_t)length, .move = (uint8_t)move};
}

static Verdict held(Squares zone) {
    return (Verdict){.outcome = HELD, .zone = zone};
}

static Verdict undecided(void) {
    return (Verdict){.outcome = UNDECIDED};
}

/* A defence that relies on the defender's own threats needs the attacker to have none that come
 * first. Widens `zone` until each of the attacker's lines has two squares in it, or all it has. */
static Squares keep_initiative(const Position *position, Squares zone) {
    const Lines *lines = &position->lines[ATTACKER];
    for (int i = 0; i < lines->count; i++) {
        const Squares gaps = lines->squares[i] & position->empty;
        while (!squares_several(gaps & zone) && (gaps & ~zone) != 0) {
            zone |= square_bit(squares_first(gaps & ~zone));
        }
    }
    return zone;
}

/* Erdős and Selfridge (1973): if the chances of random play finishing each line sum to less than a
 * half, the defender holds by always lowering that sum the most. */
static bool too_few_chances(const Lines *lines) {
    enum { CERTAIN = 1 << BOARD_MAX_SIDE };
    int chances = 0;
    for (int i = 0; i < lines->count; i++) {
        chances += CERTAIN >> lines->needs[i];
    }
    return chances < CERTAIN / 2;
}

static Verdict try_attack(Prover *prover, const Position *position, int square, Terms terms,
                          Squares untried) {
    terms.moves = (uint8_t)moves_after_one(terms.moves);
    Position next;
    pl_position_play(&next, position, ATTACKER, square, terms.moves);
    const Verdict verdict = defend(prover, &next, terms, untried);
    return verdict.outcome == WON ? won(verdict.length + 1, square) : verdict;
}

static Verdict try_defence(Prover *prover, const Position *position, int square, Terms terms,
                           Squares untried) {
    Position next;
    pl_position_play(&next, position, DEFENDER, square, terms.moves);
    Verdict verdict = attack(prover, &next, terms, untried);
    verdict.zone |= square_bit(square);
    return verdict;
}

/* Tries the attacker's moves. Each that fails takes with it those outside its zone, those that it
 * dominates, and the mirror images of all these. */
static Verdict try_attacks(Prover *prover, const Position *position, Terms terms) {
    const Geometry *geometry = &prover->geometry;
    const Mirrors mirrors = pl_position_symmetries(position, geometry);
    int ratings[MAX_SQUARES];
    pl_position_rate(position, ATTACKER, position->empty, ratings);
    Squares zone = 0;
    for (Squares untried = position->empty; untried != 0;) {
        const int square = pl_highest_rated(ratings, untried);
        untried &= ~square_bit(square);
        const Verdict verdict = try_attack(prover, position, square, terms, untried);
        if (verdict.outcome != HELD) {
            return verdict;
        }
        const Squares relevant = terms.moves == UNLIMITED ? verdict.zone : position->empty;
        const Squares rivals = pl_position_rivals(position, square);
        /* A square dominates others only while it is empty, so it must stay in the zone. */
        const Squares needed =
            relevant | ((untried & relevant & ~rivals) != 0 ? square_bit(square) : 0);
        zone |= needed;
        untried &= relevant & rivals;
        for (int mirror = 0; mirrors >> mirror != 0; mirror++) {
            if ((mirrors >> mirror & 1) != 0) {
                zone |= pl_geometry_reflect(geometry, mirror, relevant | square_bit(square));
                untried &= pl_geometry_reflect(geometry, mirror, relevant & rivals);
            }
        }
    }
    return held(zone);
}

static Verdict recall(const Entry *entry, Terms terms) {
    if (entry == NULL) {
        return undecided();
    }
    const Facts *facts = &entry->facts;
    if (facts->won_in != 0 && facts->won_in <= terms.moves) {
        return won(facts->won_in, facts->move);
    }
    const bool hunted = facts->hunted_moves >= terms.moves && facts->hunted_quiet >= terms.quiet;
    return facts->safe_for >= terms.moves || hunted ? held(entry->zone) : undecided();
}

static void remember(Entry *entry, Terms terms, Verdict verdict) {
    Facts *facts = &entry->facts;
    if (verdict.outcome == WON) {
        facts->won_in = verdict.length;
        facts->move = verdict.move;
    } else if (terms.quiet == UNLIMITED) {
        facts->safe_for = terms.moves;
        entry->zone = verdict.zone;
    } else {
        facts->hunted_moves = terms.moves;
        facts->hunted_quiet = terms.quiet;
    }
}

/* The attacker is to move, and neither side has a winning square. */
static Verdict attack_freely(Prover *prover, const Position *position, Terms terms,
                             Squares untried) {
    const Forcing forcing = pl_forcing_win(position, &prover->geometry, terms.moves);
    if (forcing.length != 0) {
        return won(forcing.length, forcing.move);
    }
    Squares zone = position->empty & position->lines[ATTACKER].reach;
    if (terms.moves <= 2 || pl_pairing_find(position, untried, &zone) ||
        too_few_chances(&position->lines[ATTACKER])) {
        return held(zone);
    }

    const Key key = {{position_open(position, ATTACKER), position_open(position, DEFENDER)},
                     terms.blocking_only};
    Verdict verdict = recall(pl_table_find(&prover->table, &key), terms);
    if (verdict.outcome == UNDECIDED) {
        const uint64_t start = prover->effort.nodes;
        verdict = try_attacks(prover, position, terms);
        if (verdict.outcome != UNDECIDED) {
            remember(pl_table_enter(&prover->table, &key, prover->effort.nodes - start), terms,
                     verdict);
        }
    }
    return verdict;
}

/* The attacker is to move. `untried` are the alternatives to the attacker's last move, which a
 * zone had better leave out. */
static Verdict attack(Prover *prover, Position *position, Terms terms, Squares untried) {
    if (!effort_spend(&prover->effort)) {
        return undecided();
    }
    if (position->lines[ATTACKER].winning != 0) {
        return won(1, squares_first(position->lines[ATTACKER].winning));
    }
    if (position->lines[ATTACKER].count == 0) {
        return held(0);
    }
    const Squares threats = position->lines[DEFENDER].winning;
    if (threats != 0) {
        Verdict verdict =
            squares_several(threats)
                ? held(0)
                : try_attack(prover, position, squares_first(threats), terms, untried);
        if (verdict.outcome == HELD && terms.moves == UNLIMITED) {
            verdict.zone = keep_initiative(position, verdict.zone | squares_first_two(threats));
        }
        return verdict;
    }
    const Squares paired = terms.blocking_only ? pl_pairing_simplify(position) : 0;
    Verdict verdict = attack_freely(prover, position, terms, untried);
    verdict.zone |= paired;
    return verdict;
}

/* Tries the defender's `answers`. Every other move is known to lose within `length`. */
static Verdict try_defences(Prover *prover, const Position *position, Squares answers, int length,
                            Terms terms, Squares untried) {
    int ratings[MAX_SQUARES];
    pl_position_rate(position, DEFENDER, answers, ratings);
    while (answers != 0) {
        const int square = pl_highest_rated(ratings, answers);
        const Verdict verdict = try_defence(prover, position, square, terms, untried);
        if (verdict.outcome != WON) {
            return verdict;
        }
        length = pl_max(length, verdict.length);
        answers &= pl_position_rivals(position, square);
    }
    return won(length, 0);
}

static Verdict defend(Prover *prover, const Position *position, Terms terms, Squares untried) {
    if (!effort_spend(&prover->effort)) {
        return undecided();
    }
    if (position->lines[ATTACKER].count == 0) {
        return held(0);
    }
    const Squares winning = position->lines[DEFENDER].winning;
    if (winning != 0) {
        return held(keep_initiative(position, square_bit(squares_first(winning))));
    }
    const Squares threats = position->lines[ATTACKER].winning;
    if (threats != 0) {
        return squares_several(threats)
                   ? won(1, 0)
                   : try_defence(prover, position, squares_first(threats), terms, untried);
    }
    const Forcing forcing = pl_forcing_threat(position, &prover->geometry, terms.moves);
    if (forcing.length == 0) {
        if (terms.quiet == 0 || terms.moves <= 2) {
            return held(position->empty);
        }
        terms.quiet = (uint8_t)moves_after_one(terms.quiet);
    }
    return try_defences(prover, position, forcing.answers, forcing.length, terms, untried);
}

Verdict pl_prove(Prover *prover, const Squares marks[2], Side mover, Terms terms) {
    const int moves[] = {
        [ATTACKER] = terms.moves,
        [DEFENDER] = terms.blocking_only ? 0 : terms.moves - (mover == ATTACKER),
    };
    Position position;
    pl_position_init(&position, &prover->geometry, marks, moves);
    return mover == ATTACKER ? attack(prover, &position, terms, 0)
                             : defend(prover, &position, terms, 0);
}
