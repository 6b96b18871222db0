#include "games/pig/pig_ui.h"

#include <parlor/pig.h>

static const ReadyTable tables[] = {
    {"pig-expert",
     "Play the expert",
     "The classic game, to 100 with a one to bust, played perfectly.",
     {"human", "expert"},
     {100, 1}},
    {"pig-four",
     "Two friends, two bots",
     "A table of four. A custom table seats up to six of either.",
     {"human", "keep-pace", "human", "hold:25"}},
    {"pig-friends",
     "Four friends",
     "Four people at one keyboard.",
     {"human", "human", "human", "human"}},
    {"pig-mystery",
     "Play the mystery bot",
     "It follows a secret strategy. Can you work out which?",
     {"human", "mystery"}},
    {"pig-watch",
     "Watch three bots",
     "The expert, a pace keeper and a gambler race to 50.",
     {"expert", "keep-pace", "all-in"},
     {50}},
    {NULL},
};

static const GamePicture picture = {
    {"╭───────╮", "│ ●   ● │", "│   ●   │", "│ ●   ● │", "╰───────╯"}, {"●"}};

const GameUi pig_ui = {.game = &parlor_pig,
                       .view = &pig_words,
                       .display = &pig_display,
                       .tables = tables,
                       .picture = &picture,
                       .starter = "games/pig/starter"};
