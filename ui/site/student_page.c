/* One submission's page: its figures, its sample games, its rivals and its logs. */
#include "base/support.h"
#include "site/pages.h"
#include "text/game_view.h"
#include "text/records.h"

#include <inttypes.h>
#include <stdlib.h>

/* In a larger field, the rivals are told in this many groups. */
enum { MOST_RIVALS_LISTED = 40, RIVAL_GROUPS = 10 };

/* A longer game is shown from this many moves before its end. Its record has them all. */
enum { MOST_MOVES_SHOWN = 400 };

static const char *const titles[FAULT_KINDS] = {
    [FAULT_NONE] = "A game that it lost",
    [FAULT_CRASH] = "It crashed or quit",
    [FAULT_TIMEOUT] = "It ran out of time",
    [FAULT_ILLEGAL_MOVE] = "It made an illegal move",
    [FAULT_NONSENSE] = "Its answer was not a move",
    [FAULT_FLOOD] = "It printed too much",
    [FAULT_OTHER] = "It forfeited",
};

static bool write_download(FILE *out, const Record *record, FaultKind kind, const char *reason,
                           ParlorError *error) {
    MemoryFile memory;
    if (!memory_file_open(&memory, error)) {
        return false;
    }
    pl_record_write(record, memory.out);
    if (reason[0] != '\0') {
        Phrase line;
        pl_text_fit(line.text, sizeof line.text, reason, (int)sizeof line.text);
        fprintf(memory.out, "# %s\n", line.text);
    }
    if (!memory_file_close(&memory, error)) {
        return false;
    }
    const char *name = pl_sample_name(kind);
    html(out, "<p class=\"download\"><a download=\"%s.parlor\" href=\"", name);
    html_data_address(out, memory.text, memory.size);
    html(out, "\">Download</a> and step through it: <code>parlor replay %s.parlor</code></p>\n",
         name);
    free(memory.text);
    return true;
}

/* Where a game has words for a whole turn, each turn is one row. */
static void write_turn(FILE *out, const Scene *scene, int seat, bool is_own) {
    html(out, "<li%s><bdi>%s</bdi> <span>%s</span>\n", is_own ? " class=own" : "",
         scene_name(scene, seat), turn_in_words(scene, scene->step_count).text);
}

static bool write_moves(FILE *out, const GameView *view, const Record *record, int player,
                        ParlorError *error) {
    size_t step_count = 0;
    parlor_match_steps(record->match, &step_count);
    size_t moves_left = moves_within(record->match, SIZE_MAX);
    if (moves_left > MOST_MOVES_SHOWN) {
        html(out, "<p class=\"note\">These are its last %d moves.</p>\n", MOST_MOVES_SHOWN);
    }
    html(out, "<ol class=\"%s\">\n", has_long_turns(record->table.rules.game) ? "turns" : "boards");
    Scene scene = scene_at(view, record, 0);
    bool written = true;
    while (scene.step_count < step_count && written) {
        const int seat = scene.turn.seat;
        const bool is_own = parlor_match_player_at(record->match, seat) == player;
        const Phrase told = scene_advance(&scene);
        if (moves_left-- > MOST_MOVES_SHOWN) {
            continue;
        }
        if (!has_long_turns(scene.game)) {
            html(out, "<li%s>", is_own ? " class=own" : "");
            written = board_write(out, &scene, error);
            html(out, "%s\n", told.text);
        } else if (moves_left == 0 || scene.turn.seat != seat) {
            write_turn(out, &scene, seat, is_own);
        }
    }
    html(out, "</ol>\n<p><b>%s</b></p>\n", words_result(record).text);
    return written;
}

static bool write_sample(FILE *out, const Edition *edition, const char *const names[],
                         FaultKind kind, const SampleGame *sample, ParlorError *error) {
    Record *record = pl_sample_record(edition->plan, sample, names, error);
    if (record == NULL) {
        return false;
    }
    /* A reason can quote a file's name or the bot's own words. */
    const char *reason = edition->anonymous ? "" : sample->reason.message;
    html(out, "<article class=\"card\"><h3>%s</h3>\n<p class=\"note\">%s</p>\n", titles[kind],
         words_players(&record->table).text);
    if (reason[0] != '\0') {
        html(out, "<p class=\"notice broken\">%s</p>\n", reason);
    }
    const bool written = write_moves(out, edition->view, record, sample->player, error) &&
                         write_download(out, record, kind, reason, error);
    html(out, "</article>\n");
    pl_record_free(record);
    return written;
}

static bool write_samples(FILE *out, const Edition *edition, int entry, const BotDetails *details,
                          ParlorError *error) {
    const char **names = pl_allocate((size_t)edition->plan->count * sizeof *names, error);
    if (names == NULL) {
        return false;
    }
    for (int i = 0; i < edition->plan->count; i++) {
        names[i] = i == entry ? edition_name(edition, i) : edition->aliases[i].pseudonym;
    }
    bool any = false;
    bool written = true;
    /* The faults come first, and the loss last. */
    for (int i = 1; i <= FAULT_KINDS && written; i++) {
        const FaultKind kind = (FaultKind)(i % FAULT_KINDS);
        if (details->samples[kind] != NULL) {
            fputs(any ? "" : "<section><h2>Games to learn from</h2>\n", out);
            any = true;
            written = write_sample(out, edition, names, kind, details->samples[kind], error);
        }
    }
    fputs(any ? "</section>\n" : "", out);
    free((void *)names);
    return written;
}

static void write_heading(FILE *out, const Edition *edition, const Standing *standing) {
    const char *language = edition->outcome->submissions->items[standing->entry].language;
    html(out, "<header><p class=\"kicker\">%s</p>\n<h1><bdi>%s</bdi></h1>\n<p class=\"note\">",
         edition_game(edition).text, edition_name(edition, standing->entry));
    page_status(out, standing->status);
    if (edition->anonymous) {
        html(out, " <a href=\"../index.html\">All standings</a>");
    } else {
        html(out, " %s%sClassmates see you as <b>%s</b>.", language,
             language[0] != '\0' ? ". " : "", edition->aliases[standing->entry].pseudonym);
    }
    html(out, "</p></header>\n");
    if (standing->status == STATUS_BROKEN) {
        html(out, "<p class=\"notice broken\"><b>This bot has no rank.</b> %s</p>\n",
             edition->anonymous ? "" : standing->reason);
    } else if (standing->reason[0] != '\0' && !edition->anonymous) {
        html(out, "<p class=\"notice %s\">%s</p>\n", pl_status_name(standing->status),
             standing->reason);
    }
}

static void write_figures(FILE *out, const Edition *edition, const Standing *standing,
                          const Probe *probe) {
    html(out, "<ul class=\"tiles\">\n");
    if (standing->rank > 0) {
        html(out, "<li><b>Rank %d</b> of %d</li>\n", standing->rank, edition->ranked);
    }
    const char *what = edition->outcome->results->rated ? "rating" : "mean score";
    html(out, "<li><b>%.2f%%</b> %s", 100 * standing->score, what);
    if (standing->high > standing->low) {
        html(out, " (%.1f–%.1f)", 100 * standing->low, 100 * standing->high);
    }
    html(out, "</li>\n<li><b>%d of %d</b> opponents beaten</li>\n", standing->wins,
         standing->opponents);
    if (standing->forfeits > 0) {
        page_tile(out, phrase("%" PRIu64, standing->forfeits).text,
                  phrase("of %" PRIu64 " games forfeited", standing->games).text);
    } else if (probe != NULL) {
        page_tile(out, phrase("%.2f%%", 100 * probe->score).text, "against perfect play");
    }
    html(out, "</ul>\n");
}

/* The mean result against those from place `first` up to `end`, if it met any of them. */
static void write_rivals_row(FILE *out, const Edition *edition, int entry, int first, int end) {
    double sum = 0;
    int met = 0;
    for (int place = first; place < end; place++) {
        const int rival = edition->masked_order[place]->entry;
        HeadToHead pairing;
        if (rival != entry &&
            pl_tournament_head_to_head(edition->outcome->contest, entry, rival, &pairing)) {
            sum += pairing.score;
            met++;
        }
    }
    if (met == 0) {
        return;
    }
    const Standing *rival = edition->masked_order[first];
    if (end - first == 1) {
        html(out, "<tr><td class=\"rank\">%s<th scope=\"row\"><bdi>%s</bdi>",
             rival->rank > 0 ? phrase("%d", rival->rank).text : "–",
             edition->aliases[rival->entry].pseudonym);
    } else {
        html(out, "<tr><td class=\"rank\">%d–%d<th scope=\"row\">%d %s", first + 1, end, met,
             met == 1 ? "bot" : "bots");
    }
    html(out, "<td class=\"number\"><b>%.1f%%</b><td>", 100 * sum / met);
    page_bar(out, sum / met);
    html(out, "\n");
}

static void write_rivals(FILE *out, const Edition *edition, const Standing *standing) {
    const int count = edition->ranked;
    const int rows = standing->opponents <= MOST_RIVALS_LISTED ? count : RIVAL_GROUPS;
    html(out, "<section><h2>Against the field</h2>\n<div class=\"card\"><table>\n"
              "<thead><tr><th class=\"rank\">Rank<th>Opponent<th class=\"number\">Your score<td>"
              "<tbody>\n");
    for (int row = 0; row < rows; row++) {
        write_rivals_row(out, edition, standing->entry, row * count / rows,
                         (row + 1) * count / rows);
    }
    html(out, "</table></div></section>\n");
}

static void write_log(FILE *out, const char *title, const char *note, const char *log) {
    if (log[0] != '\0') {
        html(out, "<section><h2>%s</h2>\n<p class=\"note\">%s</p>\n", title, note);
        html(out, "<pre class=\"card log scroll\">\n%s</pre></section>\n", log);
    }
}

bool student_page_write(FILE *out, const Edition *edition, const Standing *standing,
                        ParlorError *error) {
    const int entry = standing->entry;
    const BotDetails details = pl_tournament_details(edition->outcome->contest, entry);
    const char *name = edition_name(edition, entry);
    page_open(out, phrase("%s · %s contest", name, edition->plan->rules.game->title).text);
    write_heading(out, edition, standing);
    if (standing->has_score) {
        write_figures(out, edition, standing, details.probe);
    }
    if (details.probe != NULL &&
        !advice_write(out, edition->view, &edition->plan->rules, details.probe, error)) {
        return false;
    }
    if (!write_samples(out, edition, entry, &details, error)) {
        return false;
    }
    if (standing->has_score && standing->opponents > 0) {
        write_rivals(out, edition, standing);
    }
    if (!edition->anonymous) {
        write_log(out, "Build log", "What was printed while your bot was built.",
                  edition->outcome->submissions->items[entry].build_log);
        write_log(out, "Your bot's log", "The end of its standard error in the trial games.",
                  details.log);
    }
    page_close(out);
    return true;
}
