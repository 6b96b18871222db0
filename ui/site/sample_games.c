#include "site/sample_games.h"

#include "base/support.h"
#include "site/board.h"
#include "text/words.h"

#include <stdlib.h>

/* A longer game is shown from this many moves before its end. Its record has them all. */
enum { MOST_MOVES_SHOWN = 400 };

static const char *const titles[SAMPLE_KINDS] = {
    [SAMPLE_LOSS] = "A game that it lost",
    [SAMPLE_CRASH] = "It crashed or quit",
    [SAMPLE_TIMEOUT] = "It ran out of time",
    [SAMPLE_ILLEGAL_MOVE] = "It made an illegal move",
    [SAMPLE_NONSENSE] = "Its answer was not a move",
    [SAMPLE_FLOOD] = "It printed too much",
    [SAMPLE_OTHER_FAULT] = "It forfeited",
};

static bool write_download(FILE *out, const Record *record, SampleKind kind, const char *reason,
                           ParlorError *error) {
    char *text = NULL;
    size_t size = 0;
    FILE *memory = open_memstream(&text, &size);
    if (memory == NULL) {
        return pl_no_memory(error);
    }
    pl_record_write(record, memory);
    if (reason[0] != '\0') {
        Phrase line;
        pl_text_fit(line.text, sizeof line.text, reason, (int)sizeof line.text);
        fprintf(memory, "# %s\n", line.text);
    }
    const bool failed = ferror(memory) != 0;
    const bool written = fclose(memory) == 0 && !failed && text != NULL;
    if (written) {
        const char *name = pl_sample_name(kind);
        html(out, "<p class=\"download\"><a download=\"%s.parlor\" href=\"", name);
        html_data_address(out, text, size);
        html(out, "\">Download</a> and step through it: <code>parlor replay %s.parlor</code></p>\n",
             name);
    }
    free(text);
    return written || pl_no_memory(error);
}

/* Where a game has words for a whole turn, each turn is one row. */
static void write_turn(FILE *out, const Scene *scene, int seat, bool is_own) {
    html(out, "<li%s><bdi>%s</bdi> <span>%s</span>\n", is_own ? " class=own" : "",
         scene_name(scene, seat), scene->view->tell_turn(scene, scene->step_count).text);
}

static bool write_moves(FILE *out, const GameView *view, const Record *record, int player,
                        ParlorError *error) {
    size_t step_count = 0;
    parlor_match_steps(record->match, &step_count);
    size_t moves_left = moves_within(record->match, SIZE_MAX);
    if (moves_left > MOST_MOVES_SHOWN) {
        html(out, "<p class=\"note\">These are its last %d moves.</p>\n", MOST_MOVES_SHOWN);
    }
    html(out, "<ol class=\"%s\">\n", view->narration_is_enough ? "turns" : "boards");
    Scene scene;
    scene_at(&scene, view, record, 0);
    bool written = true;
    while (scene.step_count < step_count && written) {
        const int seat = scene.turn.seat;
        const bool is_own = parlor_match_player_at(record->match, seat) == player;
        const Phrase told = scene_advance(&scene);
        if (moves_left-- > MOST_MOVES_SHOWN) {
            continue;
        }
        if (view->tell_turn == NULL) {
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
                         SampleKind kind, const SampleGame *sample, ParlorError *error) {
    Record *record = pl_contest_record(edition->source->contest, sample, names, error);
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
    const bool written = write_moves(out, edition->source->view, record, sample->player, error) &&
                         write_download(out, record, kind, reason, error);
    html(out, "</article>\n");
    pl_record_free(record);
    return written;
}

bool sample_games_write(FILE *out, const Edition *edition, int entry, const BotDetails *details,
                        ParlorError *error) {
    const char *names[CONTEST_MAX_ENTRIES];
    for (int i = 0; i < edition->plan->count; i++) {
        names[i] = i == entry ? edition_name(edition, i) : edition->aliases[i].pseudonym;
    }
    bool any = false;
    bool written = true;
    /* The faults come first, and the loss last. */
    for (int i = 1; i <= SAMPLE_KINDS && written; i++) {
        const SampleKind kind = (SampleKind)(i % SAMPLE_KINDS);
        if (details->samples[kind] != NULL) {
            fputs(any ? "" : "<section><h2>Games to learn from</h2>\n", out);
            any = true;
            written = write_sample(out, edition, names, kind, details->samples[kind], error);
        }
    }
    fputs(any ? "</section>\n" : "", out);
    return written;
}
