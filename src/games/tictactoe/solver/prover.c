/* The depth-first search for whether the attacker can force a win, and the quick look for forcing
 * wins that it makes at each node. */
#include "base/support.h"
#include "games/tictactoe/solver/solver.h"

/* In a *forcing* win, every move threatens to finish a line, so the opponent never has a choice.
 * The search is quick because each threat must build on the one before, so it may miss a win.
 * Neither side may have a winning square to begin with. */

enum { FORCING_NEVER_MISSES = 2 }; /* a win in so many moves */

typedef struct ForcingWin {
    int length;      /* the winner's moves; zero when no win was found */
    int move;        /* the first of them */
    Squares used;    /* by either side */
    Squares replies; /* the loser's share of those */
} ForcingWin;

/* The wins that a side would have if its opponent passed. */
typedef struct ForcingThreat {
    int length;      /* the winner's moves, at most; zero when no win was found */
    Squares answers; /* the opponent's moves that might stop them all */
    Squares used;    /* by either side, in any of them */
    Squares replies; /* the opponent's share of those */
} ForcingThreat;

/* Keeps the cost of a node bounded where there are many threats. */
enum { MAX_THREATS_TRIED = 48 };

typedef struct ForcingSearch {
    const SearchPosition *position;
    const BoardGeometry *geometry;
    ProofSide side;
    int threats_left;
    Squares used;    /* by both sides, in the win found */
    Squares replies; /* the opponent's share of those */
} ForcingSearch;

/* The squares of the opponent's lines that would need at most `need` more, given `replies`. */
static Squares counterplay(const ForcingSearch *search, Squares empty, Squares replies, int need) {
    const OpenLines *lines = &search->position->lines[side_opposite(search->side)];
    const Squares attacked = search->position->empty & ~empty & ~replies;
    Squares squares = 0;
    for (int i = 0; i < lines->count; i++) {
        const Squares gaps = lines->squares[i] & empty;
        const bool near = need == 1 ? !squares_several(gaps) : squares_at_most_two(gaps);
        squares |= near && (lines->squares[i] & attacked) == 0 ? gaps : 0;
    }
    return squares;
}

/* The length of a win that starts with a threat made on `square`, or zero. */
static int search_from(ForcingSearch *search, int square, Squares empty, Squares replies,
                       int moves) {
    const Squares closed = ~position_open(search->position, search->side) | replies;
    empty &= ~square_bit(square);
    Squares winning = 0;
    Squares follow_ups = 0;
    for (const Squares *line = search->geometry->through[square]; *line != 0; line++) {
        const Squares gaps = (*line & closed) == 0 ? *line & empty : 0;
        winning |= squares_several(gaps) ? 0 : gaps;
        follow_ups |= squares_at_most_two(gaps) && (gaps & winning) == 0 ? gaps : 0;
    }
    if (squares_several(winning)) {
        search->used = (search->position->empty & ~empty) | squares_first_two(winning);
        search->replies = replies;
        return 2;
    }
    empty &= ~winning;
    replies |= winning;
    follow_ups &= empty;
    if (winning == 0 || follow_ups == 0 || moves <= 2 ||
        counterplay(search, empty, replies, 1) != 0) {
        return 0;
    }
    for (; follow_ups != 0 && search->threats_left > 0;
         follow_ups = squares_without_first(follow_ups)) {
        search->threats_left--;
        const int length =
            search_from(search, squares_first(follow_ups), empty, replies, moves - 1);
        if (length != 0) {
            return length + 1;
        }
    }
    return 0;
}

/* The squares where `side` would make a threat that another line could follow up. */
static Squares threatening_squares(const SearchPosition *position, ProofSide side) {
    const OpenLines *lines = &position->lines[side];
    Squares threatening = 0;
    Squares seen = 0;
    Squares shared = 0;
    for (int i = 0; i < lines->count; i++) {
        const Squares line = lines->squares[i] & -(Squares)(lines->needs[i] <= 3);
        threatening |= line & -(Squares)(lines->needs[i] == 2);
        shared |= seen & line;
        seen |= line;
    }
    return threatening & shared & position->empty;
}

/* Looks for a win in at most `moves` for `side`, who is to move. */
static ForcingWin find_forcing_win(const SearchPosition *position, const BoardGeometry *geometry,
                                   ProofSide side, int moves) {
    ForcingSearch search = {position, geometry, side, MAX_THREATS_TRIED};
    Squares untried = moves >= 2 ? threatening_squares(position, side) : 0;
    for (; untried != 0; untried = squares_without_first(untried)) {
        const int length = search_from(&search, squares_first(untried), position->empty, 0, moves);
        if (length != 0) {
            return (ForcingWin){length, squares_first(untried), search.used, search.replies};
        }
    }
    return (ForcingWin){0};
}

/* Looks for wins in at most `moves` for `side`, whose opponent is to move. */
static ForcingThreat find_forcing_threat(const SearchPosition *position,
                                         const BoardGeometry *geometry, ProofSide side, int moves) {
    ForcingThreat threat = {.answers = position->empty};
    ForcingSearch search = {position, geometry, side, MAX_THREATS_TRIED};
    Squares untried = moves >= 2 ? threatening_squares(position, side) : 0;
    for (; untried != 0; untried = squares_without_first(untried)) {
        const int length = search_from(&search, squares_first(untried), position->empty, 0, moves);
        if (length == 0) {
            continue;
        }
        /* A move stops this win only by taking one of its squares, or by letting the opponent make
         * a threat, with the help of the forced replies. */
        const Squares answers =
            search.used |
            counterplay(&search, position->empty & ~search.replies, search.replies, 2);
        if (threat.length == 0 || (threat.answers & ~answers) != 0) {
            threat.length = pl_max(threat.length, length);
            threat.answers &= answers;
            threat.used |= search.used;
            threat.replies |= search.replies;
        }
    }
    return threat;
}

/* attack() and defend() call each other, one for each side's turn. A win needs one good attack and
 * an answer to every defence; a defence that holds needs the reverse. */

enum { PREVIEWED_DEFENCES = 8 };

/* Added to the rating of a defence that leaves the attacker one answer, or only a few. */
enum { THREAT_BONUS = 1000, FORCING_WIN_BONUS = 800 };

/* Added for each unit of slack, counted from below any that occurs so that a defence that has been
 * previewed stays ahead of the rest. */
enum { SLACK_BONUS = 20, LEAST_SLACK = -30 };

/* The empty squares that a line needs for the attacker to have no threat on it. */
typedef enum ZoneWidth { NO_THREAT_NOW = 2, NO_THREAT_AFTER_A_MOVE = 3 } ZoneWidth;

static Proof attack(Prover *prover, const SearchPosition *position, ProofGoal goal);
static Proof defend(Prover *prover, const SearchPosition *position, ProofGoal goal);

void pl_prover_start(Prover *prover, const ParlorWatch *watch, double seconds) {
    prover->limits = pl_limits_new(watch, seconds, PROVER_NODES_PER_POLL);
    prover->limits.is_cancelled = !parlor_keep_going(watch, 0);
    prover->stage_end = 0;
}

void pl_prover_stage(Prover *prover, uint64_t nodes, double time_share) {
    SearchLimits *limits = &prover->limits;
    limits->deadline = limits->start + limits->seconds * time_share;
    limits->is_late = false;
    prover->stage_end = limits->nodes + nodes;
}

bool pl_prover_stage_is_over(const Prover *prover) {
    const SearchLimits *limits = &prover->limits;
    return limits->is_late || limits->is_cancelled || limits->nodes >= prover->stage_end;
}

void pl_prover_slice(Prover *prover, uint64_t nodes) {
    const uint64_t left = prover->stage_end - prover->limits.nodes;
    limits_allow(&prover->limits, nodes < left ? nodes : left);
}

/* Counts a node. Returns false, counting nothing, once the slice is used up. */
static bool spend_node(Prover *prover) {
    if (limits_poll_is_due(&prover->limits)) {
        pl_limits_poll(&prover->limits);
    }
    if (limits_reached(&prover->limits)) {
        return false;
    }
    prover->limits.nodes++;
    return true;
}

/* A defence by threats needs the attacker to have none that come first. Widens `zone` until each of
 * the attacker's lines has `width` squares in it, or all it has, besides those `conceded`. */
static Squares widen_zone(const SearchPosition *position, Squares zone, Squares conceded,
                          ZoneWidth width) {
    const OpenLines *lines = &position->lines[ATTACKER];
    for (int i = 0; i < lines->count; i++) {
        const Squares gaps = lines->squares[i] & position->empty & ~conceded;
        while ((gaps & ~zone) != 0 && (width == NO_THREAT_NOW ? !squares_several(gaps & zone)
                                                              : squares_at_most_two(gaps & zone))) {
            zone |= square_bit(squares_first(gaps & ~zone));
        }
    }
    return zone;
}

static SearchPosition *next_in_path(Prover *prover, const SearchPosition *position) {
    return &prover->path[position - prover->path + 1];
}

static Proof try_attack(Prover *prover, const SearchPosition *position, int square,
                        ProofGoal goal) {
    goal.moves = moves_after_one(goal.moves);
    SearchPosition *next = next_in_path(prover, position);
    pl_position_play(next, position, ATTACKER, square, goal.moves);
    const Proof proof = defend(prover, next, goal);
    return proof.status == WON ? proof_won(proof.length + 1, square) : proof;
}

/* Only attacks that answer the defender's threat, if there is one, are tried. One that fails also
 * rules out those outside its zone, those that it dominates, and the mirror images of all these. */
static Proof try_attacks(Prover *prover, const SearchPosition *position, ProofGoal goal) {
    const BoardGeometry *geometry = &prover->geometry;
    const MirrorSet mirrors = pl_position_symmetries(position, geometry);
    const ForcingThreat threat = find_forcing_threat(position, geometry, DEFENDER, goal.moves);
    int ratings[MAX_SQUARES];
    pl_position_rate(position, ATTACKER, threat.answers, ratings);
    Squares zone = goal.moves == UNLIMITED ? threat.used : position->empty;
    bool partial = false;
    Squares untried = threat.answers;
    for (int left = goal.width != 0 ? goal.width : MAX_SQUARES; left > 0 && untried != 0; left--) {
        const int square = pl_highest_rated(ratings, untried);
        prover->untried_attacks = untried;
        const Proof proof = try_attack(prover, position, square, goal);
        if (proof.status != NO_WIN) {
            return proof;
        }
        partial = partial || proof.partial;
        const Squares relevant = goal.moves == UNLIMITED ? proof.zone : position->empty;
        const Squares undominated = pl_position_undominated(position, square);
        /* A square dominates others only while it is empty, so then it must stay in the zone. */
        const Squares dominated = untried & relevant & ~undominated & ~square_bit(square);
        zone |= relevant | (dominated != 0 ? square_bit(square) : 0);
        untried &= relevant & undominated;
        for (int mirror = 0; mirrors >> mirror != 0; mirror++) {
            if ((mirrors >> mirror & 1) != 0) {
                zone |= pl_geometry_reflect(geometry, mirror, relevant | square_bit(square));
                untried &= pl_geometry_reflect(geometry, mirror, relevant & undominated);
            }
        }
    }
    if (threat.length != 0) {
        zone = widen_zone(position, zone, threat.replies, NO_THREAT_AFTER_A_MOVE);
    }
    return (Proof){.status = NO_WIN, .zone = zone, .partial = partial || untried != 0};
}

/* The attacker is to move, and neither side has a winning square. */
static Proof attack_unforced(Prover *prover, const SearchPosition *position, ProofGoal goal) {
    const ForcingWin forcing = find_forcing_win(position, &prover->geometry, ATTACKER, goal.moves);
    if (forcing.length != 0) {
        return proof_won(forcing.length, forcing.move);
    }
    if (goal.moves <= FORCING_NEVER_MISSES) {
        return proof_no_win(position->empty);
    }
    Proof proof = pl_proof_lookup(&prover->transpositions, &prover->geometry, position, goal);
    if (proof.status != UNDECIDED) {
        return proof;
    }
    const PairingDefence pairing = pl_pairing(position, prover->untried_attacks);
    if (pairing.found) {
        return proof_no_win(pairing.squares);
    }
    const uint64_t start = prover->limits.nodes;
    proof = try_attacks(prover, position, goal);
    if (proof.status != UNDECIDED) {
        pl_proof_store(&prover->transpositions, &prover->geometry, position, goal, proof,
                       prover->limits.nodes - start);
    }
    return proof;
}

static Proof attack(Prover *prover, const SearchPosition *position, ProofGoal goal) {
    const OpenLines *lines = &position->lines[ATTACKER];
    if (!spend_node(prover)) {
        return proof_undecided();
    }
    if (lines->winning != 0) {
        return proof_won(1, squares_first(lines->winning));
    }
    if (lines->count == 0) {
        return proof_no_win(0);
    }
    const Squares threats = position->lines[DEFENDER].winning;
    if (threats == 0) {
        return attack_unforced(prover, position, goal);
    }
    Proof proof = squares_several(threats)
                      ? proof_no_win(0)
                      : try_attack(prover, position, squares_first(threats), goal);
    if (proof.status == NO_WIN && goal.moves == UNLIMITED) {
        proof.zone =
            widen_zone(position, proof.zone | squares_first_two(threats), 0, NO_THREAT_NOW);
    }
    return proof;
}

static Proof try_defence(Prover *prover, const SearchPosition *position, int square,
                         ProofGoal goal) {
    SearchPosition *next = next_in_path(prover, position);
    pl_position_play(next, position, DEFENDER, square, goal.moves);
    Proof proof = attack(prover, next, goal);
    proof.zone |= square_bit(square);
    return proof;
}

static int initiative_bonus(const Prover *prover, const SearchPosition *position) {
    if (position->lines[DEFENDER].winning != 0) {
        return THREAT_BONUS;
    }
    const ForcingWin forcing = find_forcing_win(position, &prover->geometry, DEFENDER, UNLIMITED);
    return forcing.length != 0 ? FORCING_WIN_BONUS : 0;
}

/* Checks the likeliest defences without a search, since one that holds at once saves searching
 * those before it. If none does, it raises the rating of the ones that will have the smallest
 * proofs. */
static Proof preview_defences(Prover *prover, const SearchPosition *position, Squares answers,
                              ProofGoal goal, int ratings[MAX_SQUARES]) {
    Squares contested = answers; /* a pairing that failed is seldom repaired by another square */
    for (int i = 0; i < PREVIEWED_DEFENCES && answers != 0 && spend_node(prover); i++) {
        const int square = pl_highest_rated(ratings, answers);
        answers &= ~square_bit(square);
        SearchPosition *next = next_in_path(prover, position);
        pl_position_play(next, position, DEFENDER, square, goal.moves);
        int slack = 0;
        if ((contested & square_bit(square)) != 0) {
            const PairingDefence pairing = pl_pairing(next, prover->untried_attacks);
            if (pairing.found) {
                return proof_no_win(pairing.squares | square_bit(square));
            }
            contested &= pairing.squares;
            slack = pairing.slack;
        } else {
            slack = pl_pairing_slack(next);
        }
        Proof proof = pl_proof_lookup(&prover->transpositions, &prover->geometry, next, goal);
        if (proof.status == NO_WIN) {
            proof.zone |= square_bit(square);
            return proof;
        }
        ratings[square] += initiative_bonus(prover, next) + SLACK_BONUS * (slack - LEAST_SLACK);
    }
    return proof_undecided();
}

/* Every move but the answers to `threat` is known to lose within its length. */
static Proof try_defences(Prover *prover, const SearchPosition *position, ForcingThreat threat,
                          ProofGoal goal) {
    int ratings[MAX_SQUARES];
    pl_position_rate(position, DEFENDER, threat.answers, ratings);
    if (goal.moves == UNLIMITED) {
        const Proof proof = preview_defences(prover, position, threat.answers, goal, ratings);
        if (proof.status == NO_WIN) {
            return proof;
        }
    }
    int length = threat.length;
    for (Squares untried = threat.answers; untried != 0;) {
        const int square = pl_highest_rated(ratings, untried);
        const Proof proof = try_defence(prover, position, square, goal);
        if (proof.status != WON) {
            return proof;
        }
        length = pl_max(length, proof.length);
        untried &= pl_position_undominated(position, square);
    }
    return proof_won(length, 0);
}

/* The defender is to move, and neither side has a winning square. */
static Proof defend_unforced(Prover *prover, const SearchPosition *position, ProofGoal goal) {
    const ForcingWin counter = find_forcing_win(position, &prover->geometry, DEFENDER, goal.moves);
    if (counter.length != 0) {
        return proof_no_win(widen_zone(position, counter.used, counter.replies, NO_THREAT_NOW));
    }
    const ForcingThreat threat =
        find_forcing_threat(position, &prover->geometry, ATTACKER, goal.moves);
    if (threat.length == 0) {
        if (goal.quiet == 0 || goal.moves <= FORCING_NEVER_MISSES) {
            return proof_no_win(position->empty);
        }
        goal.quiet = moves_after_one(goal.quiet);
    }
    return try_defences(prover, position, threat, goal);
}

static Proof defend(Prover *prover, const SearchPosition *position, ProofGoal goal) {
    if (!spend_node(prover)) {
        return proof_undecided();
    }
    if (position->lines[ATTACKER].count == 0) {
        return proof_no_win(0);
    }
    const Squares winning = position->lines[DEFENDER].winning;
    if (winning != 0) {
        return proof_no_win(
            widen_zone(position, square_bit(squares_first(winning)), 0, NO_THREAT_NOW));
    }
    const Squares threats = position->lines[ATTACKER].winning;
    if (threats == 0) {
        return defend_unforced(prover, position, goal);
    }
    return squares_several(threats) ? proof_won(1, 0)
                                    : try_defence(prover, position, squares_first(threats), goal);
}

Proof pl_prove(Prover *prover, const Squares marks[2], ProofSide mover, ProofGoal goal) {
    const int moves[] = {[ATTACKER] = goal.moves, [DEFENDER] = goal.moves - (mover == ATTACKER)};
    SearchPosition *position = prover->path;
    prover->untried_attacks = 0;
    pl_position_init(position, &prover->geometry, marks, moves);
    return mover == ATTACKER ? attack(prover, position, goal) : defend(prover, position, goal);
}
