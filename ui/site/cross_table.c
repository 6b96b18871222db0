#include "site/cross_table.h"

#include "base/support.h"

enum { TABLE_SIZE = 20 };

/* From 0, for far behind, to 8, for far ahead. Good bots differ little, so the middle steps are
 * small. front_page.js has the same steps. */
static int heat_of(const ContestPairing *pairing) {
    static const double steps[] = {0.01, 0.05, 0.15, 0.4};
    const double lead = pairing->score - pairing->rival_score;
    int heat = PL_COUNT(steps);
    for (int i = 0; i < PL_COUNT(steps); i++) {
        heat += (lead > steps[i]) - (lead < -steps[i]);
    }
    return heat;
}

static bool find_pairing(const Edition *edition, int row, int column, ContestPairing *pairing) {
    return row != column &&
           pl_contest_pairing(edition->source->contest, edition_standing(edition, row)->entry,
                              edition_standing(edition, column)->entry, pairing);
}

static const char *name_at(const Edition *edition, int place) {
    return edition_name(edition, edition_standing(edition, place)->entry);
}

static void write_table(FILE *out, const Edition *edition, int size) {
    html(out, "<div class=\"card across\"><table class=\"cross\">\n<thead><tr><td>");
    for (int column = 0; column < size; column++) {
        html(out, "<th title=\"%s\">%d", name_at(edition, column), column + 1);
    }
    html(out, "<tbody>\n");
    for (int row = 0; row < size; row++) {
        html(out, "<tr><th scope=\"row\"><small>%d</small> <bdi>%s</bdi>", row + 1,
             name_at(edition, row));
        for (int column = 0; column < size; column++) {
            ContestPairing pairing;
            if (find_pairing(edition, row, column, &pairing)) {
                html(out, "<td class=\"heat%d\">%.1f", heat_of(&pairing), 100 * pairing.score);
            } else {
                html(out, "<td class=\"faint\">·");
            }
        }
        html(out, "\n");
    }
    html(out, "</table></div>\n");
}

/* Each score is in tenths of a percent, as two digits in base 36; "--" where there is none. */
static void write_scores(FILE *out, const Edition *edition) {
    static const char digits[] = "0123456789abcdefghijklmnopqrstuvwxyz";
    enum { BASE = 36 };
    html(out, "<script id=\"scores\" type=\"text/plain\">");
    for (int row = 0; row < edition->ranked; row++) {
        for (int column = 0; column < edition->ranked; column++) {
            ContestPairing pairing;
            if (find_pairing(edition, row, column, &pairing)) {
                const int tenths = (int)(1000 * pairing.score + 0.5);
                fputc(digits[tenths / BASE], out);
                fputc(digits[tenths % BASE], out);
            } else {
                fputs("--", out);
            }
        }
        fputc('\n', out);
    }
    html(out, "</script>\n");
}

static void write_heat_map(FILE *out, const Edition *edition) {
    html(out,
         "<div id=\"field\" hidden><h3>All %d</h3>\n<div class=\"card field\">"
         "<canvas role=\"img\" aria-label=\"A heat map of every pairing\"></canvas>\n"
         "<div><p class=\"note\">The leaders are at the top and on the left. Point at the map, or "
         "choose any two.</p>\n<label>Row <select></select></label>\n"
         "<label>Column <select></select></label>\n<output></output>\n<p class=\"legend\">Behind",
         edition->ranked);
    for (int heat = 0; heat <= 8; heat++) {
        html(out, "<i class=\"heat%d\"></i>", heat);
    }
    html(out, "Ahead</p></div></div></div>\n");
    write_scores(out, edition);
}

void cross_table_write(FILE *out, const Edition *edition) {
    if (edition->ranked < 2) {
        return;
    }
    const bool is_large = edition->ranked > TABLE_SIZE;
    html(out,
         "<section><h2>Cross table</h2>\n<p class=\"note\">The score of each row against each "
         "column, in percent%s.</p>\n",
         is_large ? phrase(", for the first %d", TABLE_SIZE).text : "");
    write_table(out, edition, pl_min(edition->ranked, TABLE_SIZE));
    if (is_large) {
        write_heat_map(out, edition);
    }
    html(out, "</section>\n");
}
