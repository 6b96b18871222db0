#include "games/pig/pig_map_html.h"

#include "base/support.h"
#include "games/pig/pig_shades.h"
#include "src/games/pig/findings.h"
#include "text/html.h"

/* The plot is SIDE units square, and has up to SAMPLES numbers along each side. */
enum { SIDE = 280, SAMPLES = 7, FIRST_DARK_SHADE = 3 };

/* Each is darker than the last, so the order holds in grey too. */
static const char *const colours[MAP_SHADES] = {"#f7f3d9", "#cbe5c0", "#86c5b8",
                                                "#2f7f96", "#22527e", "#182548"};

/* One path for a shade: a line along each run of cells that have it. */
static void write_shade(FILE *out, const int16_t map[], int goal, int shade) {
    html(out, "<path stroke=\"%s\" d=\"", colours[shade]);
    for (int rival = 0; rival < goal; rival++) {
        int run = 0;
        for (int own = 0; own <= goal; own++) {
            if (own < goal && pig_shade(map[own * goal + rival]) == shade) {
                run++;
            } else if (run > 0) {
                html(out, "M%d %dh%d", own - run, goal - 1 - rival, run);
                run = 0;
            }
        }
    }
    html(out, "\"/>\n");
}

/* The totals themselves at some places, so that no one needs to match shades. */
static void write_samples(FILE *out, const int16_t map[], int goal) {
    const int count = pl_min(goal, SAMPLES);
    for (int i = 0; i < count * count; i++) {
        const int own = (2 * (i / count) + 1) * goal / (2 * count);
        const int rival = (2 * (i % count) + 1) * goal / (2 * count);
        const int total = map[own * goal + rival];
        const int shade = pig_shade(total);
        html(out, "<text x=\"%.0f\" y=\"%.0f\" stroke=\"%s\" fill=\"%s\">",
             (own + 0.5) * SIDE / goal, SIDE + 4 - (rival + 0.5) * SIDE / goal, colours[shade],
             shade >= FIRST_DARK_SHADE ? "#fff" : "#111");
        if (total == PIG_NEVER_HOLDS) {
            html(out, "∞</text>");
        } else {
            html(out, "%d</text>", total);
        }
    }
}

static void write_map(FILE *out, const char *title, const int16_t map[], int goal) {
    html(
        out,
        "<figure><figcaption>%s</figcaption>\n<svg viewBox=\"-30 -6 %d %d\" role=\"img\" "
        "aria-label=\"%s: the turn total at which it holds, by the two scores\" font-size=\"10\" "
        "text-anchor=\"middle\">\n<g transform=\"scale(%f) translate(0 .5)\" stroke-width=\"1.04\" "
        "shape-rendering=\"crispEdges\">\n",
        title, SIDE + 40, SIDE + 30, title, (double)SIDE / goal);
    for (int shade = 0; shade < MAP_SHADES; shade++) {
        write_shade(out, map, goal, shade);
    }
    html(out, "</g><g font-size=\"11\" paint-order=\"stroke\" stroke-width=\"3\" "
              "stroke-linejoin=\"round\">");
    write_samples(out, map, goal);
    html(out,
         "</g>\n<rect width=\"%d\" height=\"%d\" fill=\"none\" stroke=\"#888\" "
         "stroke-width=\".5\"/>",
         SIDE, SIDE);
    html(out, "<text x=\"-7\" y=\"%d\">0</text><text x=\"%d\" y=\"%d\">%d</text>", SIDE + 14,
         SIDE - 8, SIDE + 14, goal - 1);
    html(out, "<text x=\"%d\" y=\"%d\">Own score →</text><text x=\"-14\" y=\"8\">%d</text>",
         SIDE / 2, SIDE + 16, goal - 1);
    html(
        out,
        "<text transform=\"translate(-10 %d) rotate(-90)\">Rival’s score →</text></svg></figure>\n",
        SIDE / 2);
}

void pig_write_maps_html(FILE *out, const void *findings) {
    const PigFindings *found = findings;
    html(out, "<div class=\"card charts\">\n");
    write_map(out, "Your bot", found->holds, found->goal);
    write_map(out, "The optimum", pig_optimal_holds(found), found->goal);
    html(out, "<p class=\"legend\">Holds at a turn total of");
    for (int shade = 0; shade < MAP_SHADES; shade++) {
        html(out, "<span class=\"legend\"><i style=\"background:%s\"></i>%s%s</span>",
             colours[shade], pig_shade_labels[shade],
             shade == MAP_SHADES - 1 ? " (∞): it rolls until it can win" : "");
    }
    html(out, "</p></div>\n");
}
