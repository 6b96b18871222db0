#include "base/text.h"
#include "game/rules.h"
#include "support/check.h"
#include "support/games.h"

enum { BOARDS = 19683 }; /* 3 to the 9th */

typedef struct Census {
    int games[3];  /* drawn, won by X, won by O */
    int finals[3]; /* the same for distinct last boards */
    int positions;
    bool seen[BOARDS];
} Census;

static void walk(const ParlorState *state, Census *census) {
    int code = 0;
    for (int square = 0; square < 9; square++) {
        code = 3 * code + 1 + parlor_tictactoe_mark(state, square);
    }
    ParlorTurn turn;
    parlor_tictactoe.turn(state, &turn);
    census->positions += !census->seen[code];
    if (turn.phase == PARLOR_OVER) {
        census->games[turn.winner + 1]++;
        census->finals[turn.winner + 1] += !census->seen[code];
    }
    census->seen[code] = true;
    for (int i = 0; i < turn.count; i++) {
        ParlorState next = *state;
        parlor_tictactoe.apply(&next, turn.moves[i]);
        walk(&next, census);
    }
}

static void the_rules_give_the_known_counts(void **state) {
    (void)state;
    Census census = {0};
    const ParlorState empty = position_of("tictactoe", NULL);
    walk(&empty, &census);
    assert_memory_equal(census.games, ((int[]){46080, 131184, 77904}), sizeof census.games);
    assert_memory_equal(census.finals, ((int[]){16, 626, 316}), sizeof census.finals);
    assert_int_equal(census.positions, 5478);
}

static void a_win_on_the_last_square_is_no_draw(void **state) {
    (void)state;
    ParlorMatch *match = match_from("tictactoe", NULL, 1);
    play_moves(match, "1 2 4 3 6 5 8 9 7");
    assert_int_equal(parlor_match_winner(match), 0);
    assert_true(parlor_tictactoe_in_line(parlor_match_state(match), 3));
    assert_false(parlor_tictactoe_in_line(parlor_match_state(match), 5));
    parlor_match_free(match);
}

static int winner_of(const char *rules, const char *position) {
    const ParlorState state = position_of(rules, position);
    ParlorTurn turn;
    parlor_tictactoe.turn(&state, &turn);
    return turn.winner;
}

static void lines_do_not_wrap_and_longer_ones_win(void **state) {
    (void)state;
    assert_int_equal(winner_of("tictactoe line=3", "..XX/X.../.... O"), PARLOR_NOBODY);
    assert_int_equal(winner_of("tictactoe line=3", "X..X/..X./.... O"), PARLOR_NOBODY);
    assert_int_equal(winner_of("tictactoe line=3", "..X./...X/..../X... O"), PARLOR_NOBODY);
    assert_int_equal(winner_of("tictactoe line=3", "OOOO/..../.... X"), PARLOR_MARK_O);
    ParlorMatch *match = match_from("tictactoe width=8 height=8", NULL, 1);
    play_moves(match, "28 1 37 2 46 3 55 4 64");
    assert_int_equal(parlor_match_winner(match), 0);
    parlor_match_free(match);
}

static void positions_read_in_any_case_and_spacing(void **state) {
    (void)state;
    static const char *const same[] = {"XXO/OX./O.. X", " xxo / ox. / o..\tx\r\n", "XXO/OX./O..",
                                       "X X O/O X ./O . . X", "XXO/OX./O..X"};
    for (int i = 0; i < PL_COUNT(same); i++) {
        const ParlorState read = position_of("tictactoe", same[i]);
        assert_string_equal(pl_position_text(&parlor_tictactoe, &read).text, "XXO/OX./O.. X");
    }
    static const char *const wrong[] = {"",
                                        "XX/OO",
                                        "XXO/OX./O. X",
                                        "XXO/OX/O..",
                                        "XXX/OOO/... X",
                                        "XX./.../...",
                                        "XXO/OX./O.. Z",
                                        "XXO/OX./O.. X X",
                                        ".../.../.../"};
    for (int i = 0; i < PL_COUNT(wrong); i++) {
        ParlorRules rules = rules_from("tictactoe");
        ParlorState read;
        require(!parlor_start(&rules, wrong[i], &read, NULL), "took '%s'", wrong[i]);
    }
}

static void the_line_defaults_to_the_shorter_side(void **state) {
    (void)state;
    const ParlorState narrow = position_of("tictactoe width=7 height=4", NULL);
    const ParlorState large = position_of("tictactoe width=8 height=8", NULL);
    assert_int_equal(parlor_tictactoe_line(&narrow), 4);
    assert_int_equal(parlor_tictactoe_line(&large), 5);
    ParlorRules rules = rules_from("tictactoe width=4 line=5");
    ParlorState refused;
    assert_false(parlor_start(&rules, NULL, &refused, NULL));
}

static void pieces_can_be_forced_and_cleared(void **state) {
    (void)state;
    ParlorState problem = position_of("tictactoe", "XXX/OO./... O");
    assert_false(parlor_tictactoe_is_legal(&problem, 8));
    assert_false(parlor_tictactoe_place(&problem, 5, PARLOR_MARK_O, NULL));
    assert_false(parlor_tictactoe_place(&problem, 9, PARLOR_MARK_O, NULL));
    assert_true(parlor_tictactoe_place(&problem, 0, PARLOR_MARK_O, NULL));
    assert_true(parlor_tictactoe_place(&problem, 1, PARLOR_MARK_EMPTY, NULL));
    parlor_tictactoe_set_mover(&problem, PARLOR_MARK_X);
    assert_string_equal(pl_position_text(&parlor_tictactoe, &problem).text, "O.X/OO./... X");
    assert_true(parlor_tictactoe_is_legal(&problem, 8));
    parlor_tictactoe_clear(&problem);
    assert_int_equal(parlor_tictactoe_moves_made(&problem), 0);
}

/* Every square that `spec` plays from a position, over many seeds, such as "1 3". */
static void assert_plays(const char *spec, const char *position, const char *expected) {
    ParlorMatch *match = match_from("tictactoe", position, 0);
    ParlorPlayer *player = player_for(match, spec);
    parlor_match_join(match, 0, player);
    bool played[64] = {false};
    for (uint64_t seed = 0; seed < 200; seed++) {
        ParlorMove move = 0;
        parlor_match_restart(match, 0, seed);
        assert_int_equal(parlor_match_ask(match, NULL, &move, NULL), PARLOR_OK);
        played[move] = true;
    }
    char squares[256] = "";
    for (int square = 0; square < PL_COUNT(played); square++) {
        if (played[square]) {
            pl_text_append(squares, sizeof squares, "%s%d", squares[0] ? " " : "", square + 1);
        }
    }
    assert_string_equal(squares, expected);
    parlor_match_free(match);
    parlor_player_free(player);
}

static void each_strategy_does_what_it_says(void **state) {
    (void)state;
    assert_plays("random", "XXO/OX./O.. X", "6 8 9");
    assert_plays("rules", "XXO/OX./O.. X", "8 9");
    assert_plays("rating", "XXO/OX./O.. X", "8 9");
    assert_plays("expert", "XXO/OX./O.. X", "8 9");

    assert_plays("rules", "XX./O../... O", "3");          /* blocks */
    assert_plays("rules", "XO./.../... X", "9");          /* opposite its own corner */
    assert_plays("rules", "X../.O./... X", "3 7 9");      /* unless the centre is lost */
    assert_plays("rules", "X.../.O../..../.... X", "16"); /* which an even board lacks */
    assert_plays("rules", "X..O/..../..../X..O X", "2 3 5 6 7 8 9 10 11 12 14 15");

    assert_plays("rating", ".../.../... X", "5");
    assert_plays("rating", ".../.X./... O", "1 3 7 9");

    assert_plays("expert", ".../.../... X", "1 2 3 4 5 6 7 8 9");
    assert_plays("expert", "X../.../... O", "5");
    assert_plays("expert", "XO./.X./... O", "9"); /* lost, but it delays */
}

/* Follows every reply of the opponent, and every move that the expert might make. */
static int count_losses(ParlorAdvisor *advisor, const ParlorState *state, int expert) {
    ParlorTurn turn;
    parlor_tictactoe.turn(state, &turn);
    ParlorAdvice advice;
    const ParlorInquiry inquiry = {.detail = PARLOR_ALL_BEST};
    assert_int_equal(parlor_advise(advisor, state, &inquiry, &advice, NULL), PARLOR_OK);
    int losses = turn.winner == !expert;
    for (int i = 0; i < turn.count; i++) {
        if (turn.seat != expert || advice.moves[i].best) {
            ParlorState next = *state;
            parlor_tictactoe.apply(&next, turn.moves[i]);
            losses += count_losses(advisor, &next, expert);
        }
    }
    return losses;
}

static void the_expert_loses_no_line_from_either_seat(void **state) {
    (void)state;
    ParlorMatch *match = match_from("tictactoe", NULL, 0);
    ParlorAdvisor *advisor = parlor_advisor_new(parlor_match_rules(match), NULL);
    assert_int_equal(count_losses(advisor, parlor_match_state(match), PARLOR_MARK_X), 0);
    assert_int_equal(count_losses(advisor, parlor_match_state(match), PARLOR_MARK_O), 0);
    parlor_advisor_free(advisor);
    parlor_match_free(match);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_rules_give_the_known_counts),
        cmocka_unit_test(a_win_on_the_last_square_is_no_draw),
        cmocka_unit_test(lines_do_not_wrap_and_longer_ones_win),
        cmocka_unit_test(positions_read_in_any_case_and_spacing),
        cmocka_unit_test(the_line_defaults_to_the_shorter_side),
        cmocka_unit_test(pieces_can_be_forced_and_cleared),
        cmocka_unit_test(each_strategy_does_what_it_says),
        cmocka_unit_test(the_expert_loses_no_line_from_either_seat),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
