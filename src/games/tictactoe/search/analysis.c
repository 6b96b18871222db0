/* The work comes in stages, and a higher level of detail only adds stages, so it never knows less.
 * A stage goes round its open questions with ever larger slices of effort: a hard question then
 * cannot starve an easy one. */
#include "games/tictactoe/search/analysis.h"

#include <parlor/internal/support.h>

/* In nodes. Changing any of these changes the games that `expert` plays from a seed. */
enum {
    FIRST_SLICE = 64,
    GLANCE = 10000, /* settles most positions, sparing them the cost of estimates */
    VALUE_EFFORT = 250000,
    SHORT_LINE_VALUE_EFFORT = 600000, /* lines of 3 or 4 seldom pair, so their nodes are quicker */
    VETTING_EFFORT = 40000,
    LENGTH_EFFORT = 60000,
    MOVES_EFFORT = 80000
};
static const uint64_t endless = UINT64_MAX / 16;

/* Gives each of a stage's open questions a turn. Returns false if there was none. */
typedef bool Round(Analysis *analysis, uint64_t slice);

static void sort_candidates(Analysis *analysis) {
    Candidate *candidates = analysis->candidates;
    for (int i = 1; i < analysis->count; i++) {
        const Candidate moved = candidates[i];
        int place = i;
        for (; place > 0 && candidates[place - 1].promise < moved.promise; place--) {
            candidates[place] = candidates[place - 1];
        }
        candidates[place] = moved;
    }
}

/* Passes on what the answer to one question says about the others. */
static void share_findings(Analysis *analysis) {
    Question *whole = &analysis->win;
    int safe_for = UNLIMITED;
    for (int i = 0; i < analysis->count; i++) {
        Candidate *candidate = &analysis->candidates[i];
        Question *win = &candidate->win;
        if (question_won(whole) && (candidate->squares & square_bit(whole->move)) != 0) {
            win->won_in = pl_min(win->won_in, whole->won_in - 1);
        }
        if (win->won_in + 1 < whole->won_in) {
            whole->won_in = win->won_in + 1;
            whole->move = squares_first(candidate->squares);
        }
        win->safe_for = pl_max(win->safe_for, moves_after_one(whole->safe_for));
        if (question_won(win)) {
            candidate->loss.safe_for = UNLIMITED;
        } else if (question_won(&candidate->loss)) {
            win->safe_for = UNLIMITED;
        }
        safe_for = pl_min(safe_for, win->safe_for + 1);
    }
    whole->safe_for = pl_max(whole->safe_for, safe_for);
}

/* Wins and losses in one move are noted here, so that no limit on effort can hide them. */
static Candidate candidate_for(const Position *position, const Question *whole, int square) {
    const Squares own = whole->marks[ATTACKER] | square_bit(square);
    const Squares other = whole->marks[DEFENDER];
    Candidate candidate = {
        .squares = square_bit(square),
        .win = pl_question(own, other, DEFENDER),
        .loss = pl_question(other, own, ATTACKER),
    };
    if ((position->lines[ATTACKER].winning & square_bit(square)) != 0) {
        candidate.win.won_in = 0;
        candidate.win.safe_for = -1;
    } else if ((position->lines[DEFENDER].winning & ~square_bit(square)) != 0) {
        candidate.loss.won_in = 1;
    } else {
        candidate.loss.safe_for = 1;
    }
    return candidate;
}

static void list_candidates(Analysis *analysis, const Board *board) {
    const Geometry *geometry = &analysis->prover.geometry;
    analysis->win = pl_question(board->marks[board->mover], board->marks[!board->mover], ATTACKER);
    analysis->count = 0;
    analysis->estimated = false;

    Position position;
    pl_position_init(&position, geometry, analysis->win.marks, (const int[]){UNLIMITED, UNLIMITED});
    int ratings[MAX_SQUARES];
    pl_position_rate(&position, ATTACKER, position.empty, ratings);
    Mirrors mirrors = geometry_mirrors(geometry);
    for (int seat = 0; seat < 2; seat++) {
        mirrors = pl_geometry_preserving(geometry, mirrors, board->marks[seat]);
    }
    for (Squares unlisted = board_empty(board); unlisted != 0;) {
        const int square = pl_highest_rated(ratings, unlisted);
        Candidate *candidate = &analysis->candidates[analysis->count++];
        *candidate = candidate_for(&position, &analysis->win, square);
        for (int mirror = 0; mirrors >> mirror != 0; mirror++) {
            if ((mirrors >> mirror & 1) != 0) {
                candidate->squares |= square_bit(geometry->mirrors[mirror][square]);
            }
        }
        unlisted &= ~candidate->squares;
    }
    share_findings(analysis);
}

/* Estimates the moves that are not proved, and orders all of them by value. */
static void estimate_candidates(Analysis *analysis) {
    Effort *effort = &analysis->prover.effort;
    for (int i = 0; i < analysis->count && !analysis->estimated && !effort->cancelled; i++) {
        Candidate *candidate = &analysis->candidates[i];
        if (candidate_decided(candidate)) {
            candidate->promise = 0.5;
            continue;
        }
        const Squares *marks = candidate->win.marks;
        candidate->chances =
            pl_estimate(&analysis->prover.geometry, marks[ATTACKER], marks[DEFENDER]);
        candidate->promise = chances_value(candidate->chances);
        pl_effort_poll(effort);
    }
    analysis->estimated = true;
    sort_candidates(analysis);
}

static bool all_moves_lose(const Analysis *analysis) {
    for (int i = 0; i < analysis->count; i++) {
        if (!question_won(&analysis->candidates[i].loss)) {
            return false;
        }
    }
    return true;
}

static bool some_move_is_safe(const Analysis *analysis) {
    for (int i = 0; i < analysis->count; i++) {
        if (question_held(&analysis->candidates[i].loss)) {
            return true;
        }
    }
    return false;
}

bool pl_analysis_exact(const Analysis *analysis) {
    return some_move_is_safe(analysis) ? question_decided(&analysis->win)
                                       : all_moves_lose(analysis);
}

/* Is there a win, and failing that a move that does not lose? */
static bool seek_value(Analysis *analysis, uint64_t slice) {
    if (pl_analysis_exact(analysis)) {
        return false;
    }
    pl_question_decide(&analysis->win, &analysis->prover, slice);
    uint64_t rank = 0;
    for (int i = 0; i < analysis->count && !question_won(&analysis->win); i++) {
        Question *loss = &analysis->candidates[i].loss;
        if (!question_decided(loss)) {
            /* The likeliest move gets most of the effort, and passes it on if it is refuted. */
            const uint64_t share = slice / ((rank + 1) * (rank + 1));
            pl_question_decide(loss, &analysis->prover, share);
            rank += !question_won(loss);
        }
        if (question_held(loss)) {
            break;
        }
    }
    return true;
}

/* Do the moves that would be chosen on their estimate lose by force? One may have come to the top
 * only as the others were refuted, and so have had almost no search. */
static bool seek_refutation(Analysis *analysis, uint64_t slice) {
    const Candidate *chosen = NULL;
    bool open = false;
    for (int i = 0; i < analysis->count; i++) {
        Candidate *candidate = &analysis->candidates[i];
        if (chosen != NULL && candidate->promise < chosen->promise) {
            break;
        }
        if (!question_decided(&candidate->loss)) {
            pl_question_measure(&candidate->loss, &analysis->prover, LONGEST_HUNT, slice);
            open = open || candidate->loss.safe_for < LONGEST_HUNT;
        }
        chosen = question_won(&candidate->loss) ? chosen : candidate;
    }
    return open;
}

/* Which move loses most slowly? Only those that still might are measured. */
static bool seek_slowest_loss(Analysis *analysis, uint64_t slice) {
    int slowest = 0;
    bool open = false;
    for (int i = 0; i < analysis->count; i++) {
        Question *loss = &analysis->candidates[i].loss;
        if (!question_measured(loss) && loss->won_in > slowest) {
            pl_question_measure(loss, &analysis->prover, loss->won_in, slice);
            open = true;
        }
        slowest = pl_max(slowest, loss->safe_for);
    }
    return open;
}

/* How soon does a game that is won or lost end? */
static bool seek_length(Analysis *analysis, uint64_t slice) {
    Question *win = &analysis->win;
    if (question_won(win) && !question_measured(win)) {
        pl_question_measure(win, &analysis->prover, win->won_in, slice);
        return true;
    }
    return all_moves_lose(analysis) && seek_slowest_loss(analysis, slice);
}

/* Which other moves win as quickly, or draw as well? */
static bool seek_equals(Analysis *analysis, uint64_t slice) {
    const bool won = question_won(&analysis->win);
    const int moves = analysis->win.won_in - 1;
    bool open = false;
    for (int i = 0; i < analysis->count; i++) {
        Candidate *candidate = &analysis->candidates[i];
        if (won && candidate->win.safe_for < moves && candidate->win.won_in > moves) {
            pl_question_measure(&candidate->win, &analysis->prover, moves, slice);
            open = true;
        } else if (!won && !question_decided(&candidate->loss)) {
            pl_question_decide(&candidate->loss, &analysis->prover, slice);
            open = true;
        }
    }
    return open;
}

static bool seek_every_value(Analysis *analysis, uint64_t slice) {
    bool open = false;
    for (int i = 0; i < analysis->count; i++) {
        Candidate *candidate = &analysis->candidates[i];
        if (!candidate_decided(candidate)) {
            pl_question_decide(&candidate->loss, &analysis->prover, slice);
            if (!question_won(&candidate->loss)) {
                pl_question_decide(&candidate->win, &analysis->prover, slice);
            }
            open = true;
        }
    }
    return open;
}

static bool seek_every_length(Analysis *analysis, uint64_t slice) {
    bool open = false;
    for (int i = 0; i < analysis->count; i++) {
        Candidate *candidate = &analysis->candidates[i];
        Question *ending = question_won(&candidate->win) ? &candidate->win : &candidate->loss;
        if (question_won(ending) && !question_measured(ending)) {
            pl_question_measure(ending, &analysis->prover, ending->won_in, slice);
            open = true;
        }
    }
    return open;
}

/* A timed stage also ends once `time_share` of the whole limit has gone. */
static void run_stage(Analysis *analysis, Round *round, uint64_t nodes, double time_share) {
    Effort *effort = &analysis->prover.effort;
    pl_effort_stage(effort, nodes, time_share);
    for (uint64_t slice = FIRST_SLICE; !effort_stage_over(effort) && round(analysis, slice);
         slice += slice < nodes ? slice : 0) {
        share_findings(analysis);
    }
}

void pl_analyse(Analysis *analysis, const Board *board, const ParlorInquiry *inquiry) {
    const bool timed = inquiry->seconds > 0;
    const bool every_move = inquiry->detail == PARLOR_EVERY_MOVE;
    const uint64_t value_effort = board->line <= 4 ? SHORT_LINE_VALUE_EFFORT : VALUE_EFFORT;
    const uint64_t expected = GLANCE + value_effort + VETTING_EFFORT + every_move * MOVES_EFFORT;
    analysis->prover.effort = pl_effort_start(inquiry, expected);
    list_candidates(analysis, board);

    run_stage(analysis, seek_value, GLANCE, 1);
    if (!pl_analysis_exact(analysis)) {
        estimate_candidates(analysis);
        run_stage(analysis, seek_value, timed ? endless : value_effort, every_move ? 0.75 : 0.99);
    }
    if (!some_move_is_safe(analysis)) {
        run_stage(analysis, seek_refutation, VETTING_EFFORT, 1);
    }
    if (pl_analysis_exact(analysis)) {
        run_stage(analysis, seek_length, LENGTH_EFFORT, 1);
        if (inquiry->detail != PARLOR_ONE_BEST) {
            const bool drawn = question_held(&analysis->win);
            run_stage(analysis, seek_equals, timed && drawn ? endless : MOVES_EFFORT, 1);
        }
    }
    if (every_move) {
        run_stage(analysis, seek_every_value, timed ? endless : MOVES_EFFORT, 1);
        run_stage(analysis, seek_every_length, LENGTH_EFFORT, 1);
        estimate_candidates(analysis);
    }
}
