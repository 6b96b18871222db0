#include "widgets/celebration.h"

#include "base/random.h"
#include "base/support.h"
#include "base/text.h"
#include "text/layout.h"

/* The part of the whole animation that the banner takes to open. */
static const double OPENING = 0.25;

void banner_draw(Canvas canvas, Mood mood, double progress, const char *text) {
    enum { PADDING = 4, STARS = 14, CALM_SPREAD = 12 };
    const bool joyful = mood == MOOD_JOYFUL;
    const bool starred = joyful && pl_text_width(text) + STARS + PADDING <= canvas.width;
    const Phrase label = starred ? phrase("★ ★ ★  %s  ★ ★ ★", text) : phrase("%s", text);
    const int closed = pl_text_width(label.text) + PADDING;
    const int spread = joyful ? pl_max(0, canvas.width - closed) : CALM_SPREAD;
    const double opened = progress < OPENING ? progress / OPENING : 1;
    const Canvas bar =
        canvas_centre(canvas, closed + 2 * (int)(opened * spread / 2), canvas.height);
    const Role role = joyful ? ROLE_TRIUMPH : ROLE_SELECTED;
    for (int y = 0; y < bar.height; y++) {
        canvas_repeat(bar, 0, y, bar.width, role, " ");
    }
    canvas_text_centred(bar, bar.height / 2, role, label.text);
}

/* From 0 to 1, and the same in every frame. */
static double trait_of(int piece, int trait) {
    enum { STEPS = 1000 };
    return (double)(pl_random((uint64_t)piece, (uint64_t)trait) % STEPS) / STEPS;
}

void confetti_draw(Canvas canvas, double progress) {
    enum { CELLS_PER_PIECE = 22, MOST_PIECES = 240, CLEARANCE = 2 };
    enum { AIM, HEIGHT, DELAY };
    static const char *const glyphs[] = {"★", "•", "▀", "+", "▄"};
    static const double FLIGHT = 0.7; /* of the whole animation; the rest staggers the throws */
    const int count = pl_min(canvas.width * canvas.height / CELLS_PER_PIECE, MOST_PIECES);
    for (int piece = 0; piece < count; piece++) {
        const double flown = (progress - (1 - FLIGHT) * trait_of(piece, DELAY)) / FLIGHT;
        if (flown <= 0 || flown >= 1) {
            continue;
        }
        /* Each is thrown from a bottom corner, and falls back in an arc. */
        const int across = (int)(flown * trait_of(piece, AIM) * canvas.width);
        const double peak = (0.35 + 0.65 * trait_of(piece, HEIGHT)) * canvas.height;
        const int x = piece % 2 == 0 ? across : canvas.width - 1 - across;
        const int y = canvas.height - 1 - (int)(4 * peak * flown * (1 - flown));
        if (canvas_is_blank(canvas_part(canvas, x - CLEARANCE, y, 2 * CLEARANCE + 1, 1))) {
            canvas_repeat(canvas, x, y, 1, seat_role(piece / 2), glyphs[piece % PL_COUNT(glyphs)]);
        }
    }
}
