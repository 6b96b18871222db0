/* The screen where a game is played: game.c runs and paces it, game_input.c takes its keys, and
 * game_draw.c shows it. */
#ifndef UI_SCREENS_GAME_H
#define UI_SCREENS_GAME_H

#include "games/game_ui.h"
#include "room/coach.h"
#include "screens/app.h"

/* A computer's move, chosen on the background. */
typedef struct Thought {
    bool ready;
    ParlorStatus status;
    ParlorMove move;
    ParlorError error;
} Thought;

typedef enum Doubt {
    DOUBT_NONE,
    DOUBT_WEIGHING, /* a human's move waits for the tutor's advice */
    DOUBT_ASKING    /* it waits for their yes or no */
} Doubt;

typedef struct GameScreen {
    Screen screen;
    Session *session;
    const GameWords *words;
    const GameDisplay *display;
    Cursor cursor;
    Coach coach;
    Thought thought;
    Screen *editor;
    unsigned generation; /* of the session, as last seen */
    Request last_request;
    ParlorError remark; /* why a move was refused, or the like; the next key clears it */

    /* Pacing. The game itself is always up to date; only what is shown lags behind it. */
    double tumble_until; /* until then the scene is that before the last move, with a die rolling */
    size_t tumble_from;
    double pause_until; /* before a computer moves, or the next human is prompted */
    bool guarded;       /* the mover's prompt has not been drawn, so no key can be their move */
    bool paused;

    Doubt doubt;
    ParlorMove doubted;
    Phrase warning;
} GameScreen;

static inline const ParlorMatch *game_match(const GameScreen *self) {
    return self->session->record->match;
}

/* Makes a move, and starts showing it. */
bool game_play(GameScreen *self, ParlorMove move, ParlorError *error);
/* Drops everything that was about the position before. The background must already be idle. */
void game_position_changed(GameScreen *self);

void game_scene(const GameScreen *self, Scene *scene);
/* Whether a human may be prompted: it is their move, and nothing is still being shown. */
bool game_awaits_human(const GameScreen *self);
/* Whether the user is waiting on the coach, so that Esc should stop that and not leave. */
bool game_awaits_coach(const GameScreen *self);

void game_keys(const Screen *screen, Keymap *keymap);
bool game_handle(Screen *screen, Input input);
void game_draw(Screen *screen, Canvas canvas);

#endif
