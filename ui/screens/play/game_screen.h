/* The state of the screen where a game is played. pacing.c moves it on with time, game_draw.c shows
 * it, and game.c takes the keys. */
#ifndef UI_SCREENS_PLAY_GAME_SCREEN_H
#define UI_SCREENS_PLAY_GAME_SCREEN_H

#include "room/turn.h"
#include "screens/shell/app.h"
#include "text/game_view.h"

typedef struct GameScreen {
    Screen screen;
    Session *session;
    Turn turn;
    const GameView *view;
    Cursor cursor;
    Screen *editor; /* these two are kept between visits; NULL until the first */
    Screen *guess;
    Request last_request;
    Notice remark;       /* why a move was refused, or the like; the next key clears it */
    uint64_t costs_kept; /* the key of the game whose costs were last stored */

    /* Pacing. The game itself is always up to date; only what is shown is late. */
    double moving_until; /* until then the scene is that before the last move, which is under way */
    size_t moving_from;  /* the steps of the history before that move */
    bool is_rolling; /* that move has dice, and so they tumble in place of the view's own motion */
    double pause_until; /* until then no computer moves, and no human is prompted */
    double ended_at;    /* when the game's end was first shown, or zero */
    bool prompt_unseen; /* the mover's prompt has not been drawn, so no key can be their move */
    bool paused;
    bool score_switched; /* the user has swapped the score and the finished game */
    bool shows_rules;    /* the rules are new to the user, so they stand beside the opening */
} GameScreen;

static inline const ParlorMatch *game_match(const GameScreen *self) {
    return self->session->record->match;
}

/* Makes a human's move if it is decided, and starts showing it. */
void game_commit_human(GameScreen *self);
/* Drops everything that was about the position before. No background task may be running. */
void game_position_changed(GameScreen *self);
/* Moves on with time: ends pauses, moves computers and sets the coach to work. */
void game_tick(Screen *screen);

/* What is on show, which lags behind the game while a move is under way. */
Scene game_scene(const GameScreen *self);
/* How far the celebration of the game's end has come, from 0 to 1. */
double game_celebration(const GameScreen *self);
/* Whether a human may be prompted: it is their move, and nothing is still being shown. */
bool game_awaits_human(const GameScreen *self);
/* Whether the user is waiting for the coach, so that Esc should stop that and not leave. */
bool game_awaits_coach(const GameScreen *self);

/* Draws the game with its score: in the header during play, and large once the game is over. */
void game_draw(Screen *screen, Canvas canvas);

#endif
