/* The parts that rules.c gathers into the game. */
#ifndef PARLOR_GAMES_TICTACTOE_PARTS_H
#define PARLOR_GAMES_TICTACTOE_PARTS_H

#include "game/rules.h"
#include "games/tictactoe/board.h"
#include "players/level.h"

#include <parlor/player.h>

/* What a position's text says. The board's line, and so its masks, depend on the rules. */
typedef struct Diagram {
    int width;
    int height;
    int mover;
    Squares marks[2];
} Diagram;

/* A width or height that `rules` give settles a shape that the text leaves open. */
bool pl_diagram_read(Diagram *diagram, const ParlorRules *rules, const char *text,
                     ParlorError *error);
void pl_board_write_position(const ParlorState *state, char text[PARLOR_TEXT_SIZE]);
void pl_board_write_move(ParlorMove move, char text[PARLOR_TEXT_SIZE]);
bool pl_board_read_move(const ParlorState *state, const char *text, ParlorMove *move,
                        ParlorError *error);

extern const ParlorStrategy *const pl_board_strategies[];
extern const ParlorAdvisorMethod pl_board_advisor;
extern const PuzzleMethod pl_board_puzzles;
extern const Intuition pl_board_intuition;

#endif
