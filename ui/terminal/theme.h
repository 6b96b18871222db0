/* What each kind of text looks like, in the colours and characters that the terminal has. */
#ifndef UI_TERMINAL_THEME_H
#define UI_TERMINAL_THEME_H

#include <parlor/base.h>

typedef enum Role {
    ROLE_TEXT,
    ROLE_FAINT,
    ROLE_STRONG,
    ROLE_ACCENT,
    ROLE_SELECTED,
    ROLE_GOOD,
    ROLE_BAD,
    ROLE_WARNING,
    ROLE_TRIUMPH,               /* a filled banner */
    ROLE_ALARM,                 /* a filled banner */
    ROLE_SEAT,                  /* the first of SEAT_ROLES */
    ROLE_SHADE = ROLE_SEAT + 6, /* the first of a scale, cool to hot */
    ROLE_COUNT = ROLE_SHADE + 6
} Role;

enum { SEAT_ROLES = ROLE_SHADE - ROLE_SEAT };

static inline Role seat_role(int index) {
    return (Role)(ROLE_SEAT + index % SEAT_ROLES);
}

typedef enum Repertoire {
    REPERTOIRE_ASCII,
    REPERTOIRE_CONSOLE, /* what the Linux console's fonts all have */
    REPERTOIRE_FULL
} Repertoire;

typedef struct Theme {
    uint32_t attributes[ROLE_COUNT]; /* as curses takes them, with the colour pair */
    Repertoire repertoire;
    bool coloured;
    bool ascii_art; /* the user wants the art in ASCII, even where the terminal has better */
    bool colour_blind;
} Theme;

/* Learns what the terminal can show, and sets up its colours. Curses must have started. */
void theme_init(Theme *theme);
void theme_set_colours(Theme *theme, bool colour_blind);

/* `character`, or the nearest thing to it that the terminal can show. */
uint32_t theme_glyph(const Theme *theme, uint32_t character);

#endif
