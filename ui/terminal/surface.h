/* The curses side of drawing, shared by the terminal, the theme and the canvas. */
#ifndef UI_TERMINAL_SURFACE_H
#define UI_TERMINAL_SURFACE_H

#include "terminal/canvas.h"

#define NCURSES_WIDECHAR 1
#include <curses.h>

typedef enum Repertoire {
    REPERTOIRE_ASCII,
    REPERTOIRE_CONSOLE, /* what the Linux console's fonts all have */
    REPERTOIRE_FULL
} Repertoire;

typedef struct Theme {
    attr_t attributes[ROLE_COUNT];
    Repertoire repertoire;
    bool coloured;
    bool ascii_art; /* these two are the user's choice */
    bool colour_blind;
} Theme;

/* Sets up colours. Curses must have started. */
void theme_init(Theme *theme);
void theme_set_colours(Theme *theme, bool colour_blind);
/* `character`, or the nearest thing to it that the terminal can show. */
uint32_t theme_glyph(const Theme *theme, uint32_t character);

enum { MAX_HOTSPOTS = 256 };

typedef struct Hotspot {
    Canvas area;
    Input input;
} Hotspot;

struct Surface {
    Theme theme;
    Hotspot hotspots[MAX_HOTSPOTS];
    int hotspot_count;
};

#endif
