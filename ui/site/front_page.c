#include "site/front_page.h"

#include "site/cross_table.h"
#include "text/embedded.h"

#include <inttypes.h>

/* Past this many rows, the standings get a search box and scroll by themselves. */
enum { SHORT_LIST = 40 };

static void write_name(FILE *out, const Edition *edition, int entry) {
    if (edition->plan->entries[entry].is_yardstick) {
        html(out, "<bdi>%s</bdi> <small>yardstick</small>", edition_name(edition, entry));
        return;
    }
    html(out, "<a href=\"pages/");
    html_address(out, edition_page(edition, entry));
    html(out, "\"><bdi>%s</bdi></a>", edition_name(edition, entry));
}

static void write_heading(FILE *out, const Edition *edition) {
    const ContestResults *results = edition->source->results;
    int submissions = 0;
    int exact = 0;
    for (int i = 0; i < results->count; i++) {
        submissions += !edition->plan->entries[i].is_yardstick;
        exact += results->standings[i].exact && results->standings[i].status != STATUS_BROKEN;
    }
    html(out, "<header><p class=\"kicker\">%s</p>\n<h1>Contest results</h1></header>\n",
         edition_game(edition).text);
    page_warn_if_incomplete(out, results);
    html(out, "<ul class=\"tiles\">\n");
    page_tile(out, phrase("%d", submissions).text, submissions == 1 ? "submission" : "submissions");
    page_tile(out, phrase("%d", results->count - edition->ranked).text, "broken");
    page_tile(out, phrase("%zu", results->pairings_done).text,
              results->seats > 2 ? "tables" : "pairings");
    page_tile(out, phrase("%d of %d", exact, edition->ranked).text, "bots worked out exactly");
    html(out, "</ul>\n");
}

static void write_method(FILE *out, const Edition *edition) {
    const ContestResults *results = edition->source->results;
    html(out, "<p class=\"note\">Ranked by %s. ",
         edition->plan->rank_by == RANK_BY_WINS ? "the number of opponents beaten"
         : results->rated                       ? "a rating from a sample of the opponents"
                                                : "mean score against all opponents");
    if (results->seats > 2) {
        html(out, "Each table seats %d. ", results->seats);
    }
    html(out,
         "A result that is not exact comes from %d games, and gives the score a 95%% interval.",
         results->games);
    /* Dice follow from the seed and the names, so it would unmask the games on the pages. */
    if (!edition->anonymous) {
        html(out, " Seed %s.", phrase("%" PRIu64, edition->plan->seed).text);
    }
    html(out, "</p>\n");
}

static void write_row(FILE *out, const Edition *edition, const ContestStanding *standing) {
    html(out, "<tr><td class=\"rank\">%s<th scope=\"row\">",
         standing->rank > 0 ? phrase("%d", standing->rank).text : "–");
    write_name(out, edition, standing->entry);
    if (standing->status != STATUS_OK) {
        html(out, " ");
        page_status(out, standing->status);
    }
    if (!standing->has_score) {
        html(out, "<td class=\"number\">–<td class=\"wide\"><td class=\"wide\"><td><td "
                  "class=\"wide\">\n");
        return;
    }
    html(out, "<td class=\"number\"><b>%.2f%%</b><td class=\"wide\">", 100 * standing->score);
    page_bar(out, standing->score);
    html(out,
         "<td class=\"number wide faint\">%s<td class=\"number\">%d<td class=\"wide faint\">%s\n",
         standing->high > standing->low
             ? phrase("%.2f–%.2f", 100 * standing->low, 100 * standing->high).text
             : "–",
         standing->wins, standing->exact ? "exact" : "played");
}

static void write_standings(FILE *out, const Edition *edition) {
    const bool is_long = edition->ranked > SHORT_LIST;
    html(out, "<section><h2>Standings</h2>\n");
    write_method(out, edition);
    if (is_long) {
        html(out, "<input id=\"search\" type=\"search\" placeholder=\"Find a name\" "
                  "aria-label=\"Find a name\" hidden>\n");
    }
    html(
        out,
        "<div class=\"card%s\"><table id=\"standings\">\n<thead><tr><th class=\"rank\">Rank<th>Name"
        "<th class=\"number\">Score<td class=\"wide\"><th class=\"number wide\">Interval"
        "<th class=\"number\">Beats<th class=\"wide\">Method<tbody>\n",
        is_long ? " scroll" : "");
    for (int place = 0; place < edition->ranked; place++) {
        write_row(out, edition, edition_standing(edition, place));
    }
    html(out, "</table></div></section>\n");
}

/* The start of a reason. The student's page has all of it. */
static Phrase brief(const char *reason) {
    enum { LONGEST = 280 };
    const Phrase start = wrap_line(&reason, LONGEST);
    return phrase("%s%s", start.text, *reason != '\0' ? " …" : "");
}

static void write_broken(FILE *out, const Edition *edition) {
    const int count = edition->source->results->count;
    if (edition->ranked == count) {
        return;
    }
    html(out, "<section><h2>Broken</h2>\n<p class=\"note\">These have no rank, and count in "
              "nobody's score.</p>\n<dl class=\"card\" id=\"broken\">\n");
    for (int place = edition->ranked; place < count; place++) {
        const ContestStanding *standing = edition_standing(edition, place);
        html(out, "<dt>");
        write_name(out, edition, standing->entry);
        /* A reason can quote a file's name or the bot's own words. */
        html(out, "<dd>%s\n",
             !edition->anonymous                              ? brief(standing->reason).text
             : edition->plan->entries[standing->entry].broken ? "It could not be built or run."
                                                              : "It forfeited too many games.");
    }
    html(out, "</dl></section>\n");
}

static bool has_remark(const Edition *edition, const ContestStanding *standing) {
    return (standing->status != STATUS_BROKEN && standing->reason[0] != '\0') ||
           edition_notes(edition, standing->entry).resubmitted_as[0] != '\0';
}

static void write_remarks(FILE *out, const Edition *edition) {
    const SiteSource *source = edition->source;
    bool any = source->skipped_count > 0;
    for (int place = 0; place < source->results->count; place++) {
        any = any || has_remark(edition, edition_standing(edition, place));
    }
    if (!any) {
        return;
    }
    html(out, "<section><h2>Worth a look</h2>\n<dl class=\"card scroll\">\n");
    for (int place = 0; place < source->results->count; place++) {
        const ContestStanding *standing = edition_standing(edition, place);
        const char *later = edition_notes(edition, standing->entry).resubmitted_as;
        if (has_remark(edition, standing)) {
            html(out, "<dt>");
            write_name(out, edition, standing->entry);
            html(out, "<dd>");
            if (later[0] != '\0') {
                html(out, "It seems to have been sent again, as <bdi>%s</bdi>. ", later);
            }
            html(out, "%s\n",
                 standing->status != STATUS_BROKEN ? brief(standing->reason).text : "");
        }
    }
    for (int i = 0; i < source->skipped_count; i++) {
        html(out, "<dt><bdi>%s</bdi><dd>Skipped: %s.\n", source->skipped[i].name,
             source->skipped[i].reason);
    }
    html(out, "</dl></section>\n");
}

void front_page_write(FILE *out, const Edition *edition) {
    page_open(out, phrase("%s contest", edition->plan->rules.game->title).text);
    write_heading(out, edition);
    write_standings(out, edition);
    write_broken(out, edition);
    if (!edition->anonymous) {
        write_remarks(out, edition);
    }
    cross_table_write(out, edition);
    html(out, "<script>\n");
    fputs(embedded_text("site/front_page.js"), out);
    html(out, "</script>\n");
    page_close(out);
}
