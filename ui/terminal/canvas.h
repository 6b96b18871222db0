/* Drawing, without curses showing. A canvas is a rectangle of the screen with its own origin, and
 * drawing is cut at its edges, so callers need no checks for a small terminal.
 *
 * Text is UTF-8. Box and block characters are swapped for what the terminal can show, and
 * control characters never reach it. */
#ifndef UI_TERMINAL_CANVAS_H
#define UI_TERMINAL_CANVAS_H

#include "terminal/keymap.h"
#include "terminal/theme.h"

typedef struct Surface Surface;

typedef struct Canvas {
    Surface *surface;
    int left; /* on the screen */
    int top;
    int width;
    int height;
} Canvas;

typedef struct Hotspot {
    Canvas area;
    Input input;
} Hotspot;

enum { MAX_HOTSPOTS = 256 };

/* What the canvases of one terminal share: its theme, and what a click means in this frame. */
struct Surface {
    Theme theme;
    Hotspot hotspots[MAX_HOTSPOTS];
    int hotspot_count;
};

/* The part of the rectangle that lies within `canvas`. */
Canvas canvas_part(Canvas canvas, int x, int y, int width, int height);
/* All that is from row `y` down. */
Canvas canvas_below(Canvas canvas, int y);
/* A rectangle of at most this size in the middle. */
Canvas canvas_centre(Canvas canvas, int width, int height);

/* Whether half and eighth blocks can be shown, for smooth art. */
bool canvas_has_blocks(Canvas canvas);

/* Whether nothing has been drawn on it in this frame. */
bool canvas_is_blank(Canvas canvas);

/* Draws one line, cut with an ellipsis at the right edge. Returns the column after it. */
int canvas_text(Canvas canvas, int x, int y, Role role, const char *text);
void canvas_text_centred(Canvas canvas, int y, Role role, const char *text);
void canvas_text_right(Canvas canvas, int y, Role role, const char *text);

/* Covers the canvas with the role's spaces. */
void canvas_fill(Canvas canvas, Role role);
/* Fills the canvas with the role's colour, behind what has been drawn there. */
void canvas_fill_behind(Canvas canvas, Role role);

/* These wrap to the canvas's width, and return the row after the last. */
int canvas_paragraph(Canvas canvas, int y, Role role, const char *text);
int canvas_paragraph_centred(Canvas canvas, int y, Role role, const char *text);

/* Draws a one-column `glyph` `count` times along a row. Returns the column after them. */
int canvas_repeat(Canvas canvas, int x, int y, int count, Role role, const char *glyph);

/* Outlines the canvas. `glyphs` are the four corners in reading order, then across and down. */
void canvas_outline(Canvas canvas, Role role, const char *const glyphs[6]);
extern const char *const outline_round[6];
extern const char *const outline_heavy[6];

/* A bar `width` long with `fraction` of it filled. */
void canvas_bar(Canvas canvas, int x, int y, int width, double fraction, Role role);

/* Until the next frame, a click anywhere on the canvas means `input`. */
void canvas_on_click(Canvas canvas, Input input);

#endif
