/* Positions and moves as people type them. */
#include "base/random.h"
#include "base/text.h"
#include "game/cells.h"
#include "game/rules.h"
#include "support/check.h"
#include "support/games.h"

static void every_blank_goes_with_every_parting(void **state) {
    (void)state;
    static const char *const row_gaps[] = {"/", "|", ",", " ", "\n", "", ", ", " / ", "\r\n", ";"};
    static const char *const cell_gaps[] = {"", " ", ",", "|", " | ", ", "};
    for (const char *blank = "._-b#"; *blank != '\0'; blank++) {
        for (int gaps = 0; gaps < PL_COUNT(row_gaps) * PL_COUNT(cell_gaps); gaps++) {
            const char *row_gap = row_gaps[gaps / PL_COUNT(cell_gaps)];
            const char *cell_gap = cell_gaps[gaps % PL_COUNT(cell_gaps)];
            /* Nobody parts the cells but not the rows. */
            if (*row_gap == '\0' && *cell_gap != '\0') {
                continue;
            }
            char text[128] = "";
            for (int i = 0; i < 9; i++) {
                const char *gap = i == 0 ? "" : i % 3 == 0 ? row_gap : cell_gap;
                const int empty = *blank == '#' ? '1' + i : *blank;
                pl_text_append(text, sizeof text, "%s%c", gap,
                               "xX.Oo...."[i] == '.' ? empty : "xX.Oo...."[i]);
            }
            assert_reads("tictactoe", text, "XX./OO./... X");
            pl_text_append(text, sizeof text, " o");
            assert_reads("tictactoe", text, "XX./OO./... O");
        }
    }
}

static void spaces_fields_and_drawings_are_read(void **state) {
    (void)state;
    static const char *const same[] = {
        "XX /OO /   ",
        "XX OO    ",
        "XX |OO |   ",
        "XX \nOO \n   \n",
        "XX /OO /    X",
        "XX OO     X",
        "x,x,,o,o,,,,",
        "x,x,,o,o,,,, x",
        "X|X| /O|O| / | | ",
        "XX./OO /   ",
        " X | X |   \n---+---+---\n O | O |   \n---+---+---\n   |   |   \n",
        "| X | X |   |\n-------------\n| O | O |   |\n-------------\n|   |   |   |",
        "[['X', 'X', ' '], ['O', 'O', ' '], [' ', ' ', ' ']]",
        "x,x,b,o,o,b,b,b,b,negative",
        "XX_/OO_/___ X to move",
        "x | X | . O | o | . . | . | .",
        "X, X, _  O, O, _  _, _, _ X to move",
    };
    for (int i = 0; i < PL_COUNT(same); i++) {
        assert_reads("tictactoe", same[i], "XX./OO./... X");
    }
    assert_reads("tictactoe", "b|b|b/b|O|b/X|b|X\n", ".../.O./X.X O");
    assert_reads("tictactoe", "X 2 3 4 5 6 7 8 9 10 11 12 13 14 15 O", "X.../..../..../...O X");
    assert_reads("tictactoe", "X    /     /  O  /     /     ", "X..../...../..O../...../..... X");
}

static void a_doubt_is_named_and_the_rules_settle_it(void **state) {
    (void)state;
    assert_contains(reading("tictactoe", "XO..........").message, "3x4 or 4x3");
    assert_reads("tictactoe width=4", "XO..........", "XO../..../.... X");
    assert_reads("tictactoe height=4", "XO..........", "XO./.../.../... X");
    assert_contains(reading("tictactoe", "X X  /O O  /     ").message, "5x3 or 3x3");
    assert_reads("tictactoe width=3", "X X  /O O  /     ", "XX./OO./... X");
    assert_contains(reading("tictactoe width=4", "XX.OO....").message, "width is 3, not 4");
    assert_contains(reading("tictactoe", "XX.OO...").message, "8 squares");
    assert_contains(reading("tictactoe", "XX_/OO/___").message, "Row 2 has 2 squares");
    assert_contains(reading("tictactoe", "XX3/00_/___").message, "only in its own square");
    static const char *const one_short[] = {"XX.OO... X", "XX_/OO_/__ X", "x,x,b,o,o,b,b,b x"};
    for (int i = 0; i < PL_COUNT(one_short); i++) {
        assert_contains(reading("tictactoe", one_short[i]).message, "Write rows");
    }
}

/* The first release read rows joined by '/', in any case, with white space anywhere. */
static void the_standard_form_keeps_its_meaning_under_any_spacing(void **state) {
    (void)state;
    uint64_t draw = 0;
    for (int round = 0; round < 20000; round++) {
        const int width = 3 + (int)(pl_random(1, draw++) % 6);
        const int height = 3 + (int)(pl_random(1, draw++) % 6);
        char meaning[128] = "";
        for (int i = 0; i < width * height; i++) {
            pl_text_append(meaning, sizeof meaning, "%s%c", i > 0 && i % width == 0 ? "/" : "",
                           "XO.."[pl_random(1, draw++) % 4]);
        }
        pl_text_append(meaning, sizeof meaning, " %c", "XO"[round % 2]);
        char text[256] = "";
        for (const char *at = meaning; *at != '\0'; at++) {
            const uint64_t bits = pl_random(1, draw++);
            const char *gap = bits % 4 != 0 ? "" : bits % 32 == 0 ? "\t" : " ";
            pl_text_append(text, sizeof text, "%s%c", gap, bits >> 63 ? *at | ' ' : *at);
        }
        const ParlorError expected = reading("tictactoe", meaning);
        if (strstr(expected.message, "both have a line") == NULL) {
            assert_string_equal(expected.message, meaning);
        }
        assert_reads("tictactoe", text, expected.message);
    }
    assert_reads("tictactoe", "O X X/X X O/O X O/X O X/O   O", "O.X.X/X.X.O/O.X.O/X.O.X/O...O X");
    assert_reads("tictactoe", "X OX/XO O/ OXX", "XOX/XOO/OXX O");
}

static void any_letters_and_larger_grids_are_read(void **state) {
    (void)state;
    const CellsForm form = {"RB", {9, 9}, {9, 9}, ""};
    char text[512] = "b";
    for (int cell = 2; cell < 81; cell++) {
        pl_text_append(text, sizeof text, " %d", cell);
    }
    pl_text_append(text, sizeof text, " R R");
    Cells cells;
    assert_true(pl_cells_read(&cells, &form, text, NULL));
    assert_int_equal(cells.marks[0], 1);
    assert_int_equal(cells.marks[40], CELLS_NONE);
    assert_int_equal(cells.marks[80], 0);
    assert_int_equal(cells.mover, 0);
}

static void numbers_may_have_signs_between_them(void **state) {
    (void)state;
    static const char *const same[] = {"41,49,22", "(41, 49, 22)", "[41,49,22]",
                                       "41-49 22", "41/49/22",     " 41 : 49 ; 22 "};
    for (int i = 0; i < PL_COUNT(same); i++) {
        assert_reads("pig", same[i], "41 49 22");
    }
    static const char *const wrong[] = {"41 -49 22",  "41,,49,22", "41.5,49,22",  "(41,49,22",
                                        "1,000 20 0", "41,49,",    "41, -49, 22", "()"};
    for (int i = 0; i < PL_COUNT(wrong); i++) {
        assert_contains(reading("pig", wrong[i]).message, "not a Pig position");
    }
}

static void a_row_and_column_may_have_signs_too(void **state) {
    (void)state;
    ParlorMatch *match = match_from("tictactoe", NULL, 1);
    const ParlorState *board = parlor_match_state(match);
    ParlorMove move = 0;
    ParlorError error;
    static const char *const same[] = {"2 3", "2,3", "(2, 3)", "[2,3]", "2-3", "6", "(6)"};
    for (int i = 0; i < PL_COUNT(same); i++) {
        assert_true(parlor_read_move(&parlor_tictactoe, board, same[i], &move, &error));
        assert_int_equal(move, 5);
    }
    static const char *const wrong[] = {"2.3", "-1", "(0, 1)", "1,2,3", "DEBUG 1,1", "1,", "b2"};
    for (int i = 0; i < PL_COUNT(wrong); i++) {
        assert_false(parlor_read_move(&parlor_tictactoe, board, wrong[i], &move, &error));
    }
    assert_contains(error.message, "from the top or the bottom");
    parlor_match_free(match);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_blank_goes_with_every_parting),
        cmocka_unit_test(spaces_fields_and_drawings_are_read),
        cmocka_unit_test(a_doubt_is_named_and_the_rules_settle_it),
        cmocka_unit_test(the_standard_form_keeps_its_meaning_under_any_spacing),
        cmocka_unit_test(any_letters_and_larger_grids_are_read),
        cmocka_unit_test(numbers_may_have_signs_between_them),
        cmocka_unit_test(a_row_and_column_may_have_signs_too),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
