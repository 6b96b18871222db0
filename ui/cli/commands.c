/* The tables that parsing and --help are both made from. */
#include "cli/commands.h"

#include <limits.h>

#define WITH(name) (1U << FLAG_##name)

const Flag flags[FLAG_COUNT] = {
    [FLAG_FIRST] = {"first", "N", "Which of the listed players starts, from 1."},
    [FLAG_POSITION] = {"position", "P", "Start from a position: 'XXO/OX./O.. X' or '41 49 14'."},
    [FLAG_MOVES] = {"moves", NULL, "Give the value of every move."},
    [FLAG_TIME] = {"time", "SECONDS", "Search this long, then estimate (default 10)."},
    [FLAG_GAMES] = {"games", "N", "Games per pairing (default 10000; fewer when they are slow)."},
    [FLAG_EXACT] = {"exact", NULL, "Compute each match-up, with no sampling."},
    [FLAG_SEED] = {"seed", "N", "Fix the dice and every other chance."},
    [FLAG_JOBS] = {"jobs", "N", "Threads to use (default: one per core)."},
    [FLAG_TIMEOUT] = {"timeout", "SECONDS", "An outside bot's time for each move (default 5)."},
    [FLAG_RECORD] = {"record", "FILE", "Save the game in FILE, which must be new or empty."},
    [FLAG_PLAIN] = {"plain", NULL, "Go line by line, for screen readers and scripts."},
    [FLAG_JSON] = {"json", NULL, "Print JSON."},
    [FLAG_CSV] = {"csv", NULL, "Print CSV."},
};

const Command commands[] = {
    {"", "", "Open the menu.", "parlor", false, 0, 0, WITH(PLAIN), run_menu},
    {"play", "GAME [PLAYER...]",
     "Start a game. With no players, you meet a bot of medium strength.",
     "parlor play pig Ann=human Bo=human expert --goal 50", true, 0, INT_MAX,
     WITH(FIRST) | WITH(POSITION) | WITH(SEED) | WITH(TIMEOUT) | WITH(RECORD) | WITH(PLAIN),
     run_play},
    {"resume", "[FILE]", "Continue the latest unfinished game, or FILE.", "parlor resume", false, 0,
     1, WITH(TIMEOUT) | WITH(PLAIN), run_resume},
    {"replay", "FILE", "Step through a saved game.", "parlor replay game.parlor", false, 1, 1,
     WITH(PLAIN) | WITH(JSON), run_replay},
    {"review", "FILE", "Find a saved game's mistakes, and split luck from skill.",
     "parlor review game.parlor", false, 1, 1, WITH(PLAIN) | WITH(JSON), run_review},
    {"stats", "", "Show results by player, game and opponent.", "parlor stats", false, 0, 0,
     WITH(JSON), run_stats},
    {"solve", "GAME",
     "Give a position's value and best move. With --position -, read a position from each line of "
     "input and print JSON.",
     "parlor solve pig --position '41 49 14' --moves", true, 0, 0,
     WITH(POSITION) | WITH(MOVES) | WITH(TIME) | WITH(JSON), run_solve},
    {"arena", "GAME PLAYER...", "Rank 2 to 64 bots in a round robin.",
     "parlor arena pig expert keep-pace hold:20 hold:25 --exact", true, 0, INT_MAX,
     WITH(GAMES) | WITH(EXACT) | WITH(SEED) | WITH(JOBS) | WITH(TIMEOUT) | WITH(JSON) | WITH(CSV),
     run_arena},
    {"probe", "GAME PLAYER", "Map a bot's policy and find where it goes wrong.",
     "parlor probe pig hold:20", true, 1, 1, WITH(SEED) | WITH(TIMEOUT) | WITH(JSON), run_probe},
    {"list", "", "List the games, their options and their players.", "parlor list", false, 0, 0,
     WITH(JSON), run_list},
    {NULL},
};
