#include "games/tictactoe/tictactoe_ui.h"

#include <parlor/tictactoe.h>

static const ReadyTable tables[] = {
    {"tictactoe-expert",
     "Play the expert",
     "It never loses. Can you hold it to a draw?",
     {"human", "expert"}},
    {"tictactoe-6x6",
     "Bigger board, 6x6",
     "Line up four, against the computer.",
     {"human", CHOSEN_LEVEL},
     {6, 6, 4}},
    {"tictactoe-8x8",
     "Biggest board, 8x8",
     "Line up five, against the computer.",
     {"human", CHOSEN_LEVEL},
     {8, 8, 5}},
    {"tictactoe-watch",
     "Watch two bots",
     "The expert against the rule follower, on 5x5.",
     {"expert", "rules"},
     {5, 5, 4}},
    {NULL},
};

static const GamePicture picture = {
    {" X │   │ O ", "───┼───┼───", "   │ X │   ", "───┼───┼───", " O │   │ X "}, {"X", "O"}};

const GameUi tictactoe_ui = {.game = &parlor_tictactoe,
                             .view = &tictactoe_words,
                             .display = &tictactoe_display,
                             .tables = tables,
                             .picture = &picture,
                             .starter = "games/tictactoe/starter"};
