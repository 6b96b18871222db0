/* The state of the first screen. menu.c takes its keys, and menu_draw.c shows it. */
#ifndef UI_SCREENS_MENU_MENU_H
#define UI_SCREENS_MENU_MENU_H

#include "games/ready_tables.h"
#include "screens/shell/app.h"
#include "store/progress.h"
#include "store/record_folder.h"
#include "widgets/chooser.h"

/* An entry below the games. */
typedef struct MenuLink {
    const char *label;
    const char *summary;
    Destination to;
    bool is_form; /* which the menu keeps, with what was typed in it */
} MenuLink;

/* The value of a click: an entry's index, CLICK_OFFER plus an offer's, or a change of level. */
enum { CLICK_EASIER = 1000, CLICK_HARDER, CLICK_OFFER };

/* On the left are the entries: the games, then the links. On the right are the offers of the
 * game under the cursor. */
typedef struct Menu {
    Screen screen;
    int game_count;
    const MenuLink *links; /* the first is Continue */
    int link_count;
    Chooser entry;
    Chooser offer;
    int offers[MAX_OFFERS];
    int offer_count; /* zero on a link */
    bool in_offers;  /* the keys move among the offers */
    bool touched;    /* the user has moved the cursor, so it must not be moved for them */
    Screen *forms[PLACE_COUNT];

    PersonProgress person;
    bool person_is_current;

    /* Records are searched in the background, so the first screen never waits for them. */
    bool searched;
    bool found;
    bool search_failed;
    ParlorError search_error;
    UnfinishedGame latest;
    Phrase latest_label;
} Menu;

/* The game under the cursor, or NULL on a link. */
static inline const ParlorGame *menu_game(const Menu *self) {
    return parlor_game_at(self->entry.cursor);
}

static inline bool menu_can_continue(const Menu *self) {
    return self->screen.app->left_game != NULL || self->found || !self->searched;
}

#endif
