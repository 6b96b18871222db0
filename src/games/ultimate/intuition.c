/* Which moves look good to a person. A beginner sees only the small board in front of it. Better
 * players ask which boards matter, and what the opponent can do where the move sends them. */
#include "games/ultimate/ultimate.h"
#include "players/level.h"

#include <math.h>

static const struct {
    double caution;   /* the weight of the rival's prospects, where its own weigh 1 */
    double foresight; /* the weight of the rival's best reply */
    double firmness;  /* how firmly it prefers the move that looks best */
} tastes[] = {
    [LEVEL_BEGINNER] = {0, 0, 3},
    [LEVEL_EASY] = {0.6, 0.2, 10},
    [LEVEL_MEDIUM] = {1, 0.6, 20},
    [LEVEL_HARD] = {1, 1, 120},
};

/* How near `seat` is to winning a board: 1 once it has, and 0 once it cannot. */
static double claim_on(const UltimatePosition *position, int seat, int board) {
    static const double by_marks[] = {0.03, 0.08, 0.4};
    if (nine_has(position->closed, board)) {
        return nine_has(position->won[seat], board);
    }
    double sum = 0;
    for (int i = 0; i < NINE_LINES; i++) {
        const int *places = pl_nine_line_places[i];
        const NineSet line = nine_bit(places[0]) | nine_bit(places[1]) | nine_bit(places[2]);
        if ((line & position->marks[!seat][board]) == 0) {
            sum += by_marks[nine_count(line & position->marks[seat][board])];
        }
    }
    return sum / (1 + sum);
}

/* Each seat's claim on each board. A move changes only one board, so the rest are kept. */
typedef struct BoardClaims {
    double of[2][NINE];
} BoardClaims;

static void note_claims(BoardClaims *claims, const UltimatePosition *position, int board) {
    for (int seat = 0; seat < 2; seat++) {
        claims->of[seat][board] = claim_on(position, seat, board);
    }
}

static double prospects(const double claims[NINE], int tiebreak) {
    const double board_worth = tiebreak == TIEBREAK_BOARDS ? 0.3 : 0.1;
    double sum = 0;
    for (int i = 0; i < NINE_LINES; i++) {
        const int *places = pl_nine_line_places[i];
        sum += claims[places[0]] * claims[places[1]] * claims[places[2]];
    }
    for (int board = 0; board < NINE; board++) {
        sum += board_worth * claims[board];
    }
    return sum;
}

/* Makes the move, and gives how much better the mover then stands than the rival. */
static double lead_after(UltimatePosition *position, BoardClaims *claims, ParlorMove move,
                         double caution) {
    const int mover = position->mover;
    ultimate_play(position, move / NINE, move % NINE);
    note_claims(claims, position, move / NINE);
    return prospects(claims->of[mover], position->tiebreak) -
           caution * prospects(claims->of[!mover], position->tiebreak);
}

/* The mover's lead after the move that looks best. The game must not be over. */
static double best_lead(const UltimatePosition *position, const BoardClaims *claims) {
    double best = -HUGE_VAL;
    for (NineSet boards = ultimate_playable(position); boards != 0; boards &= boards - 1) {
        const int board = nine_first(boards);
        for (NineSet rest = ultimate_empty(position, board); rest != 0; rest &= rest - 1) {
            UltimatePosition next = *position;
            BoardClaims changed = *claims;
            const double lead =
                lead_after(&next, &changed, ultimate_move(board, nine_first(rest)), 1);
            best = lead > best ? lead : best;
        }
    }
    return best;
}

static double score_of(UltimatePosition position, BoardClaims claims, ParlorMove move,
                       Level level) {
    const double lead = lead_after(&position, &claims, move, tastes[level].caution);
    const double foresight = tastes[level].foresight;
    if (foresight == 0 || ultimate_is_over(&position)) {
        return lead;
    }
    return (1 - foresight) * lead - foresight * best_lead(&position, &claims);
}

void pl_ultimate_intuition(const ParlorState *state, const ParlorTurn *turn, int level,
                           double appeal[]) {
    enum { POWER = 4 };
    const UltimatePosition *position = ultimate_of(state);
    BoardClaims claims;
    for (int board = 0; board < NINE; board++) {
        note_claims(&claims, position, board);
    }
    double best = -HUGE_VAL;
    for (int i = 0; i < turn->count; i++) {
        appeal[i] = score_of(*position, claims, turn->moves[i], (Level)level);
        best = appeal[i] > best ? appeal[i] : best;
    }
    for (int i = 0; i < turn->count; i++) {
        appeal[i] = 1 / (1 + tastes[level].firmness * (best - appeal[i]));
    }
    pl_appeal_sharpen(appeal, turn->count, POWER);
}
