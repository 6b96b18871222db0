/* Where a screen can send the user. A screen only names the place; full_screen.c opens it. */
#ifndef UI_SCREENS_SHELL_DESTINATION_H
#define UI_SCREENS_SHELL_DESTINATION_H

#include "games/ready_tables.h"
#include "room/coach.h"
#include "room/session.h"
#include "tournament/plan.h"

typedef struct Screen Screen;

/* Each comment names the members of the destination that the place needs. */
typedef enum Place {
    PLACE_MENU,
    PLACE_HELP, /* for the top screen */
    PLACE_SETTINGS,
    PLACE_STATS,
    PLACE_PAST_GAMES,
    PLACE_TABLE_FORM,
    PLACE_ARENA_FORM,
    PLACE_PROBE_FORM,
    PLACE_CONTEST_FORM,
    PLACE_WELCOME,      /* offer: of a table */
    PLACE_GAME,         /* session, which it takes over */
    PLACE_EDITOR,       /* session */
    PLACE_GUESS,        /* session */
    PLACE_REPLAY,       /* game, which it releases; steps */
    PLACE_REVIEW,       /* game, which it releases */
    PLACE_WINNING_LINE, /* game, which is lent; steps */
    PLACE_ARENA,        /* plan, without its entries; bot: one for each of those */
    PLACE_PROBE,        /* bot, setup; text, optionally: a headline */
    PLACE_PUZZLE,       /* puzzles */

    /* These return to the menu and start a game there, asking first if it would run a command. */
    PLACE_NEW_GAME,   /* table; first_to */
    PLACE_GAME_FROM,  /* record, steps: a new game from that position */
    PLACE_SAVED_GAME, /* record and save, which it takes over; bots */
    PLACE_GAME_FILE,  /* text: a path */
    PLACE_LEFT_GAME,  /* the one that the app has kept */
    PLACE_COUNT
} Place;

/* Its pointers need last only for the call, unless the place says otherwise. */
typedef struct Destination {
    Place place;
    /* Optional: where the caller keeps this screen. It is made only while that is NULL, is shown
     * again as it was, and is the caller's to free. */
    Screen **kept;

    const Offer *offer;
    const char *text;
    const Table *table;
    int first_to; /* the wins that take a match, up to SERIES_MAX_WINS; zero for a single game */
    Session *session;
    Record *record;
    Save *save;
    BotOptions bots;
    CoachedGame game;
    size_t steps;
    const TournamentPlan *plan;
    const Entrant *bot;
    const ParlorPlayerSetup *setup;
    PuzzleRequest puzzles;
} Destination;

#endif
