#include "games/ultimate/threats.h"
#include "games/ultimate/ultimate.h"

static const char *const tiebreaks[] = {[TIEBREAK_NONE] = "none", [TIEBREAK_BOARDS] = "boards"};

static const ParlorOption options[] = {
    [ULTIMATE_OPTION_TIEBREAK] = {.name = "tiebreak",
                                  .label = "Tiebreak",
                                  .help = "With no line of boards: a draw, or the most boards win.",
                                  .min = TIEBREAK_NONE,
                                  .max = TIEBREAK_BOARDS,
                                  .fallback = TIEBREAK_NONE,
                                  .values = tiebreaks},
    {NULL},
};

/* cppcheck-suppress constParameterCallback ; the interface lets a game settle its rules. */
static bool start(ParlorState *state, ParlorRules *rules, const char *text, ParlorError *error) {
    UltimatePosition *position = ultimate_to_change(state);
    position->tiebreak = (uint8_t)rules->options[ULTIMATE_OPTION_TIEBREAK];
    position->target = ANY_BOARD;
    return text == NULL || pl_ultimate_read_position(position, text, error);
}

static void describe_turn(const ParlorState *state, ParlorTurn *turn) {
    const UltimatePosition *position = ultimate_of(state);
    int count = 0;
    for (NineSet boards = ultimate_playable(position); boards != 0; boards &= boards - 1) {
        const int board = nine_first(boards);
        for (NineSet rest = ultimate_empty(position, board); rest != 0; rest &= rest - 1) {
            turn->moves[count++] = ultimate_move(board, nine_first(rest));
        }
    }
    turn->seat = position->mover;
    turn->winner = count > 0 ? PARLOR_NOBODY : ultimate_winner(position);
    turn->count = count;
    turn->phase = count > 0 ? PARLOR_CHOICE : PARLOR_OVER;
}

static void apply(ParlorState *state, ParlorMove move) {
    ultimate_play(ultimate_to_change(state), move / NINE, move % NINE);
}

static void refuse(const ParlorState *state, ParlorMove move, ParlorError *error) {
    const UltimatePosition *position = ultimate_of(state);
    const int board = move / NINE;
    if (move < 0 || move >= ULTIMATE_SQUARES) {
        parlor_fail(error, "There is no such square. Give a board and a square, each from 1 to 9.");
    } else if (position->target != ANY_BOARD && board != position->target) {
        parlor_fail(error, "You must play in board %d, not board %d.", position->target + 1,
                    board + 1);
    } else if (pl_ultimate_check_open(position, board, "Choose an open one.", error)) {
        parlor_fail(error, "Square %d of board %d is taken. Choose an empty one.", move % NINE + 1,
                    board + 1);
    }
}

/* There is no `pass`: a threat means nothing until a move says in which board play goes on. */

const ParlorGame pl_ultimate = {
    .name = "ultimate",
    .title = "Ultimate",
    .summary = "Nine boards of tic-tac-toe: your square picks the next board.",
    .rules =
        "Three marks in a line win a small board, and three boards in a line win the game. The "
        "square that you take sends your opponent to the board in the same place. If that "
        "board is won or full, they may play in any other.",
    .min_players = 2,
    .max_players = 2,
    .options = options,
    .start = start,
    .turn = describe_turn,
    .apply = apply,
    .write_position = pl_ultimate_write_position,
    .write_move = pl_ultimate_write_move,
    .read_move = pl_ultimate_read_move,
    .refuse = refuse,
    .advisor = &pl_ultimate_advisor,
    .intuition = &pl_ultimate_intuition,
    .released_options = 1,
    .default_opponent = "medium",
    .estimates_checked = true,
    .distant_threats = pl_ultimate_distant_threats,
    .puzzles = &pl_ultimate_puzzles,
};
