#include "games/four/four_ui.h"

#include "src/games/four/four.h"

static const ReadyTable tables[] = {
    {"four-6x5",
     "Small board, 6x5",
     "A quicker game, against the computer.",
     {"human", CHOSEN_LEVEL},
     {6, 5}},
    {"four-8x7",
     "Big board, 8x7",
     "The biggest board, against the computer.",
     {"human", CHOSEN_LEVEL},
     {8, 7}},
    {"four-watch", "Watch two bots", "The expert against the hard level.", {"expert", "hard"}},
    {NULL},
};

static const GamePicture picture = {
    {"│ · · · X │", "│ · · X O │", "│ · X O O │", "│ X O O X │", "╰─────────╯"}, {"X", "O"}};

const GameUi four_ui = {.game = &pl_four,
                        .view = &four_words,
                        .display = &four_display,
                        .tables = tables,
                        .picture = &picture,
                        .starter = "games/four/starter",
                        .is_too_large_to_probe = true};
