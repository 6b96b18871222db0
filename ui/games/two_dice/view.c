/* Two-Dice Pig has its own ready-made tables and picture. The rest is Pig's. */
#include "games/pig/parts.h"
#include "src/games/two_dice/two_dice.h"
#include "text/game_view.h"

static const ReadyTable tables[] = {
    {"two-dice-big",
     "Big Pig",
     "Two ones add 25, and other doubles count twice.",
     {"human", CHOSEN_LEVEL},
     {100, 1}},
    {"two-dice-four",
     "Two friends, two bots",
     "A table of four. A custom table seats up to six of either.",
     {"human", "keep-pace", "human", "hold:20"}},
    {"two-dice-mystery",
     "Play the mystery bot",
     "It follows a secret strategy. Can you work out which?",
     {"human", "mystery"}},
    {"two-dice-watch",
     "Watch three bots",
     "The expert, a pace keeper and a careful player race to 50.",
     {"expert", "keep-pace", "cautious"},
     {50}},
    {NULL},
};

const GameView two_dice_view = {
    .game = &pl_two_dice,
    .tables = tables,
    .picture = {{"╭───╮", "│ ● │╭───╮", "╰───╯│ ● │", "     ╰───╯", ""}, {"●"}},
    .starter = "games/pig/starter",

    .caption = pig_caption,
    .typing = pig_typing,
    .narrate = pig_narrate,
    .print = pig_print,
    .describe = pig_describe,

    .keys = pig_keys,
    .draw = pig_draw,
    .handle = pig_handle,
};
