#include "games/ultimate/ultimate_ui.h"

#include "src/games/ultimate/ultimate.h"

static const ReadyTable tables[] = {
    {"ultimate-boards",
     "Most boards win",
     "With no line of boards, whoever has more of them wins.",
     {"human", CHOSEN_LEVEL},
     {TIEBREAK_BOARDS}},
    {"ultimate-watch", "Watch two bots", "The expert against the hard level.", {"expert", "hard"}},
    {NULL},
};

static const GamePicture picture = {
    {"X··│·O·│··X", "───┼───┼───", "·O·│ X │O··", "───┼───┼───", "··O│X··│ O "}, {"X", "O"}};

const GameUi ultimate_ui = {.game = &pl_ultimate,
                            .view = &ultimate_words,
                            .display = &ultimate_display,
                            .tables = tables,
                            .picture = &picture,
                            .starter = "games/ultimate/starter",
                            .is_too_large_to_probe = true};
