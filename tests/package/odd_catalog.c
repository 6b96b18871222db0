/* The catalogue with one more game, which has every kind of option, and text that roff or a shell
 * could take for code. It is only described, never played. */
#include <parlor/player.h>

const ParlorGame *built_in_game_at(int index);
#define parlor_game_at built_in_game_at
#include "games/catalog.c" /* NOLINT(bugprone-suspicious-include) */
#undef parlor_game_at

#define ODD_TEXT ".SH it's \"$(touch ran)\" `touch ran` [a:b] \\fB 100% café \\"

static const char *const walls[] = {"none", "wrap-round", "it's"};

static const ParlorOption options[] = {
    {"first-to", "First to", ODD_TEXT, 1, 3, 1},
    {"walls", "Walls", "What the edges do.", 0, 2, 0, .values = walls},
    {"misere", "Misere", "A line loses.", 0, 1, 0, .is_switch = true},
    {"width", "Width", "Another game has this option too.", 9, 9, 9},
    {NULL},
};

static const ParlorPreset presets[] = {{"quick", ODD_TEXT, {{"first-to", 1}}}, {NULL}};
static const ParlorStrategy deep = {"deep", ODD_TEXT, "N", 1, 9, 3};
static const ParlorStrategy *const strategies[] = {&deep, NULL};

static const ParlorGame odd = {.name = "odd-one",
                               .title = "Odd",
                               .summary = ODD_TEXT,
                               .rules = ODD_TEXT,
                               .min_players = 2,
                               .max_players = 2,
                               .options = options,
                               .presets = presets,
                               .strategies = strategies};

const ParlorGame *parlor_game_at(int index) {
    return index == 0 ? &odd : built_in_game_at(index - 1);
}
