#include "games/two_dice/two_dice_ui.h"

#include "games/pig/pig_ui.h"
#include "src/games/two_dice/two_dice.h"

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

static const GamePicture picture = {{"╭───╮", "│ ● │╭───╮", "╰───╯│ ● │", "     ╰───╯", ""}, {"●"}};

/* Pig's words and display show as many dice as a state has, and its starters read these positions.
 */
const GameUi two_dice_ui = {.game = &pl_two_dice,
                            .view = &pig_words,
                            .display = &pig_display,
                            .tables = tables,
                            .picture = &picture,
                            .starter = "games/pig/starter"};
