#include "puzzles/win_search.h"

#include "base/support.h"

enum {
    EFFORT_BETWEEN_POLLS = 16384,
    /* An advisor consults its watch after fixed amounts of work, which are a few milliseconds at
     * most. So the calls measure its work without a clock. */
    EFFORT_OF_ADVISOR_POLL = 3 * EFFORT_MILLISECOND
};

WinSearch pl_win_search_open(const PuzzleContext *context, int64_t effort) {
    WinSearch search = {.context = context, .game = context->rules.game, .effort = effort};
    const PuzzleMethod *method = context->rules.game->puzzles;
    if (method != NULL && method->open != NULL) {
        search.memory = method->open(&context->rules);
        if (search.memory == NULL) {
            pl_no_memory(context->error);
            search.status = PARLOR_FAILED;
        }
    }
    return search;
}

ParlorStatus pl_win_search_close(WinSearch *search) {
    if (search->memory != NULL) {
        search->context->rules.game->puzzles->close(search->memory);
        search->memory = NULL;
    }
    return search->status;
}

static bool poll_watch(WinSearch *search) {
    if (search->status == PARLOR_OK && !parlor_keep_going(search->context->watch, -1)) {
        search->status = PARLOR_CANCELLED;
    }
    return search->status == PARLOR_OK;
}

static WinProof search_rules(WinSearch *search, const ParlorState *state, int seat, int plies) {
    if (--search->effort <= 0 ||
        (search->effort % EFFORT_BETWEEN_POLLS == 0 && !poll_watch(search))) {
        return WIN_UNKNOWN;
    }
    ParlorTurn turn;
    search->game->turn(state, &turn);
    if (turn.phase != PARLOR_CHOICE || plies <= 0) {
        return turn.phase == PARLOR_OVER && turn.winner == seat ? WIN_PROVED : WIN_RULED_OUT;
    }
    /* The winner needs one move that wins, and the other side one that does not. */
    const WinProof usual = turn.seat == seat ? WIN_RULED_OUT : WIN_PROVED;
    /* A move that settles it at once saves searching those before it. */
    for (int i = 0; plies > 2 && i < turn.count; i++) {
        const ParlorState next = state_after(search->game, state, turn.moves[i]);
        const WinProof ends = search_rules(search, &next, turn.seat, 0);
        if (ends != WIN_RULED_OUT) {
            return ends == WIN_PROVED && turn.seat != seat ? WIN_RULED_OUT : ends;
        }
    }
    for (int i = 0; i < turn.count; i++) {
        const ParlorState next = state_after(search->game, state, turn.moves[i]);
        const WinProof proof = search_rules(search, &next, seat, plies - 1);
        if (proof != usual) {
            return proof;
        }
    }
    return usual;
}

/* One question's progress says nothing of the whole, so it is not passed on. */
static bool forward_poll(void *context, double progress) {
    (void)progress;
    return poll_watch(context);
}

WinProof pl_wins_within(WinSearch *search, const ParlorState *state, int seat, int plies) {
    if (search->effort <= 0 || !poll_watch(search)) {
        return WIN_UNKNOWN;
    }
    ParlorTurn turn;
    search->game->turn(state, &turn);
    if (search->memory == NULL || turn.phase != PARLOR_CHOICE || plies <= 0) {
        return search_rules(search, state, seat, plies);
    }
    const ParlorWatch watch = {forward_poll, search};
    WinProof proof = WIN_UNKNOWN;
    if (!search->context->rules.game->puzzles->wins_within(search->memory, state, seat, plies,
                                                           &watch, &search->effort, &proof)) {
        pl_no_memory(search->context->error);
        search->status = PARLOR_FAILED;
        return WIN_UNKNOWN;
    }
    return proof;
}

WinProof pl_quickest_win(WinSearch *search, const ParlorState *state, int seat, int plies,
                         int *length) {
    WinProof proof = WIN_RULED_OUT;
    for (int tried = 0; tried <= plies && proof == WIN_RULED_OUT; tried++) {
        proof = pl_wins_within(search, state, seat, tried);
        *length = tried;
    }
    return proof;
}

static bool charge_poll(void *context, double progress) {
    (void)progress;
    WinSearch *search = context;
    const bool affordable = search->effort > 0;
    search->effort -= EFFORT_OF_ADVISOR_POLL;
    return affordable && poll_watch(search);
}

bool pl_win_search_advise(WinSearch *search, const ParlorState *state, ParlorDetail detail,
                          ParlorAdvice *advice) {
    if (search->status != PARLOR_OK || search->effort <= 0) {
        return false;
    }
    const ParlorWatch watch = {charge_poll, search};
    const ParlorInquiry inquiry = {.detail = detail, .watch = &watch};
    const ParlorStatus status =
        parlor_advise(search->context->advisor, state, &inquiry, advice, search->context->error);
    if (status == PARLOR_FAILED) {
        search->status = PARLOR_FAILED;
    }
    return status == PARLOR_OK;
}
