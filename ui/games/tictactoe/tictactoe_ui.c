#include "games/tictactoe/tictactoe_ui.h"

#include <parlor/tictactoe.h>

static const ReadyTable tables[] = {
    {"tictactoe-computer",
     "Play the computer",
     "A bot that follows simple rules. It can be beaten.",
     {"human", "rules"}},
    {"tictactoe-friend", "Play a friend", "Two people at one keyboard.", {"human", "human"}},
    {"tictactoe-expert",
     "Play the expert",
     "It never loses. Can you hold it to a draw?",
     {"human", "expert"}},
    {"tictactoe-6x6",
     "Four in a row, 6x6",
     "A larger board, against a bot that rates the lines.",
     {"human", "rating"},
     {6, 6, 4}},
    {"tictactoe-8x8",
     "Five in a row, 8x8",
     "The largest board, against the expert.",
     {"human", "expert"},
     {8, 8, 5}},
    {"tictactoe-watch",
     "Watch two bots",
     "The expert against the rule follower, on 5x5.",
     {"expert", "rules"},
     {5, 5, 4}},
    {NULL},
};

const GameUi tictactoe_ui = {.game = &parlor_tictactoe,
                             .words = &tictactoe_words,
                             .display = &tictactoe_display,
                             .tables = tables};
