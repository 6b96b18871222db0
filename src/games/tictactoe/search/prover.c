/* attack() and defend() call each other, one for each side's turn. A win needs one good attack and
 * an answer to every defence; a defence that holds needs the reverse. */
#include "games/tictactoe/search/prover.h"

#include "games/tictactoe/search/forcing.h"
#include "games/tictactoe/search/pairing.h"
#include "games/tictactoe/search/recall.h"

#include <parlor/internal/support.h>

enum { PREVIEWED_DEFENCES = 8 };

/* Added to the rating of a defence that leaves the attacker one answer, or only a few. */
enum { THREAT_BONUS = 2000, MENACE_BONUS = 400 };

static Verdict attack(Prover *prover, const Position *position, Terms terms);
static Verdict defend(Prover *prover, const Position *position, Terms terms);

/* A defence by threats needs the attacker to have none that come first. Widens `zone` until each of
 * the attacker's lines has two squares in it, or all it has, besides those `conceded`. */
static Squares keep_initiative(const Position *position, Squares zone, Squares conceded) {
    const Lines *lines = &position->lines[ATTACKER];
    for (int i = 0; i < lines->count; i++) {
        const Squares gaps = lines->squares[i] & position->empty & ~conceded;
        while (!squares_several(gaps & zone) && (gaps & ~zone) != 0) {
            zone |= square_bit(squares_first(gaps & ~zone));
        }
    }
    return zone;
}

static Verdict try_attack(Prover *prover, const Position *position, int square, Terms terms) {
    terms.moves = moves_after_one(terms.moves);
    Position next;
    pl_position_play(&next, position, ATTACKER, square, terms.moves);
    const Verdict verdict = defend(prover, &next, terms);
    return verdict.outcome == WON ? verdict_won(verdict.length + 1, square) : verdict;
}

/* Each attack that fails takes with it those outside its zone, those that it dominates, and the
 * mirror images of all these. */
static Verdict try_attacks(Prover *prover, const Position *position, Terms terms) {
    const Geometry *geometry = &prover->geometry;
    const Mirrors mirrors = pl_position_symmetries(position, geometry);
    int ratings[MAX_SQUARES];
    pl_position_rate(position, ATTACKER, position->empty, ratings);
    Squares zone = 0;
    for (Squares untried = position->empty; untried != 0;) {
        const int square = pl_highest_rated(ratings, untried);
        const Verdict verdict = try_attack(prover, position, square, terms);
        if (verdict.outcome != HELD) {
            return verdict;
        }
        const Squares relevant = terms.moves == UNLIMITED ? verdict.zone : position->empty;
        const Squares rivals = pl_position_rivals(position, square);
        /* A square dominates others only while it is empty, so then it must stay in the zone. */
        const Squares dominated = untried & relevant & ~rivals & ~square_bit(square);
        zone |= relevant | (dominated != 0 ? square_bit(square) : 0);
        untried &= relevant & rivals;
        for (int mirror = 0; mirrors >> mirror != 0; mirror++) {
            if ((mirrors >> mirror & 1) != 0) {
                zone |= pl_geometry_reflect(geometry, mirror, relevant | square_bit(square));
                untried &= pl_geometry_reflect(geometry, mirror, relevant & rivals);
            }
        }
    }
    return verdict_held(zone);
}

/* The attacker is to move, and neither side has a winning square. */
static Verdict attack_freely(Prover *prover, const Position *position, Terms terms) {
    const Forcing forcing = pl_forcing_win(position, &prover->geometry, ATTACKER, terms.moves);
    if (forcing.length != 0) {
        return verdict_won(forcing.length, forcing.move);
    }
    if (terms.moves <= FORCING_NEVER_MISSES) {
        return verdict_held(position->empty);
    }
    Verdict verdict = pl_recall(&prover->table, &prover->geometry, position, terms);
    if (verdict.outcome != UNDECIDED) {
        return verdict;
    }
    const Pairing pairing = pl_pairing(position);
    if (pairing.found) {
        return verdict_held(pairing.squares);
    }
    const uint64_t start = prover->effort.nodes;
    verdict = try_attacks(prover, position, terms);
    if (verdict.outcome != UNDECIDED) {
        pl_remember(&prover->table, &prover->geometry, position, terms, verdict,
                    prover->effort.nodes - start);
    }
    return verdict;
}

static Verdict attack(Prover *prover, const Position *position, Terms terms) {
    const Lines *lines = &position->lines[ATTACKER];
    if (!effort_spend(&prover->effort)) {
        return verdict_undecided();
    }
    if (lines->winning != 0) {
        return verdict_won(1, squares_first(lines->winning));
    }
    if (lines->count == 0) {
        return verdict_held(0);
    }
    const Squares threats = position->lines[DEFENDER].winning;
    if (threats == 0) {
        return attack_freely(prover, position, terms);
    }
    Verdict verdict = squares_several(threats)
                          ? verdict_held(0)
                          : try_attack(prover, position, squares_first(threats), terms);
    if (verdict.outcome == HELD && terms.moves == UNLIMITED) {
        verdict.zone = keep_initiative(position, verdict.zone | squares_first_two(threats), 0);
    }
    return verdict;
}

static Verdict try_defence(Prover *prover, const Position *position, int square, Terms terms) {
    Position next;
    pl_position_play(&next, position, DEFENDER, square, terms.moves);
    Verdict verdict = attack(prover, &next, terms);
    verdict.zone |= square_bit(square);
    return verdict;
}

static int initiative_bonus(const Prover *prover, const Position *position) {
    if (position->lines[DEFENDER].winning != 0) {
        return THREAT_BONUS;
    }
    const Forcing forcing = pl_forcing_win(position, &prover->geometry, DEFENDER, UNLIMITED);
    return forcing.length != 0 ? MENACE_BONUS : 0;
}

/* Glances at the likeliest defences, since one that holds outright saves searching those before it.
 * Failing that, it promotes the ones that will have the smallest proofs. */
static Verdict preview_defences(Prover *prover, const Position *position, Squares answers,
                                Terms terms, int ratings[MAX_SQUARES]) {
    Squares crowded = answers; /* a pairing that failed is unlikely to be mended elsewhere */
    for (int i = 0; i < PREVIEWED_DEFENCES && answers != 0 && effort_spend(&prover->effort); i++) {
        const int square = pl_highest_rated(ratings, answers);
        answers &= ~square_bit(square);
        Position next;
        pl_position_play(&next, position, DEFENDER, square, terms.moves);
        if ((crowded & square_bit(square)) != 0) {
            const Pairing pairing = pl_pairing(&next);
            if (pairing.found) {
                return verdict_held(pairing.squares | square_bit(square));
            }
            crowded &= pairing.squares;
        }
        const Verdict verdict = pl_recall(&prover->table, &prover->geometry, &next, terms);
        if (verdict.outcome == HELD) {
            return verdict_held(verdict.zone | square_bit(square));
        }
        ratings[square] += initiative_bonus(prover, &next);
    }
    return verdict_undecided();
}

/* Every move but the answers to `menace` is known to lose within its length. */
static Verdict try_defences(Prover *prover, const Position *position, Menace menace, Terms terms) {
    int ratings[MAX_SQUARES];
    pl_position_rate(position, DEFENDER, menace.answers, ratings);
    if (terms.moves == UNLIMITED) {
        const Verdict verdict = preview_defences(prover, position, menace.answers, terms, ratings);
        if (verdict.outcome == HELD) {
            return verdict;
        }
    }
    int length = menace.length;
    for (Squares untried = menace.answers; untried != 0;) {
        const int square = pl_highest_rated(ratings, untried);
        const Verdict verdict = try_defence(prover, position, square, terms);
        if (verdict.outcome != WON) {
            return verdict;
        }
        length = pl_max(length, verdict.length);
        untried &= pl_position_rivals(position, square);
    }
    return verdict_won(length, 0);
}

/* The defender is to move, and neither side has a winning square. */
static Verdict defend_freely(Prover *prover, const Position *position, Terms terms) {
    const Forcing counter = pl_forcing_win(position, &prover->geometry, DEFENDER, terms.moves);
    if (counter.length != 0) {
        return verdict_held(keep_initiative(position, counter.used, counter.replies));
    }
    const Menace menace = pl_forcing_menace(position, &prover->geometry, terms.moves);
    if (menace.length == 0) {
        if (terms.quiet == 0 || terms.moves <= FORCING_NEVER_MISSES) {
            return verdict_held(position->empty);
        }
        terms.quiet = moves_after_one(terms.quiet);
    }
    return try_defences(prover, position, menace, terms);
}

static Verdict defend(Prover *prover, const Position *position, Terms terms) {
    if (!effort_spend(&prover->effort)) {
        return verdict_undecided();
    }
    if (position->lines[ATTACKER].count == 0) {
        return verdict_held(0);
    }
    const Squares winning = position->lines[DEFENDER].winning;
    if (winning != 0) {
        return verdict_held(keep_initiative(position, square_bit(squares_first(winning)), 0));
    }
    const Squares threats = position->lines[ATTACKER].winning;
    if (threats == 0) {
        return defend_freely(prover, position, terms);
    }
    return squares_several(threats) ? verdict_won(1, 0)
                                    : try_defence(prover, position, squares_first(threats), terms);
}

Verdict pl_prove(Prover *prover, const Squares marks[2], Side mover, Terms terms) {
    const int moves[] = {[ATTACKER] = terms.moves, [DEFENDER] = terms.moves - (mover == ATTACKER)};
    Position position;
    pl_position_init(&position, &prover->geometry, marks, moves);
    return mover == ATTACKER ? attack(prover, &position, terms) : defend(prover, &position, terms);
}
