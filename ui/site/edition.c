/* The site comes in two editions, named and anonymous. This is what all their pages share. */
#include "base/support.h"
#include "site/pages.h"

#include <stdlib.h>
#include <string.h>

/* The build turns style.css into the array style_css. */
#include "style.css.inc"

static bool is_tied(const Standing *a, const Standing *b) {
    return a->rank == b->rank && (a->status == STATUS_BROKEN) == (b->status == STATUS_BROKEN) &&
           a->has_score == b->has_score && (a->rank > 0 || !a->has_score || a->score == b->score);
}

void edition_begin(Edition *edition, const ContestOutcome *outcome, const GameView *view,
                   const Alias aliases[]) {
    edition->outcome = outcome;
    edition->view = view;
    edition->plan = pl_tournament_plan(outcome->contest);
    edition->aliases = aliases;
    edition->anonymous = false;
    edition->ranked = 0;
    const Standing **order = edition->masked_order;
    for (int i = 0; i < outcome->results->count; i++) {
        const Standing *next = &outcome->results->standings[i];
        int place = i;
        for (;
             place > 0 && is_tied(order[place - 1], next) &&
             strcmp(aliases[order[place - 1]->entry].pseudonym, aliases[next->entry].pseudonym) > 0;
             place--) {
            order[place] = order[place - 1];
        }
        order[place] = next;
        edition->ranked += next->status != STATUS_BROKEN;
    }
}

const Standing *edition_standing(const Edition *edition, int place) {
    return edition->anonymous ? edition->masked_order[place]
                              : &edition->outcome->results->standings[place];
}

const char *edition_name(const Edition *edition, int entry) {
    return edition->anonymous ? edition->aliases[entry].pseudonym
                              : edition->plan->entries[entry].name;
}

const char *edition_page(const Edition *edition, int entry) {
    return edition->anonymous ? edition->aliases[entry].anonymous_page
                              : edition->aliases[entry].page;
}

Phrase edition_game(const Edition *edition) {
    const ParlorRules *rules = &edition->plan->rules;
    return phrase("%s: %s", rules->game->title, edition->view->caption(rules).text);
}

void page_open(FILE *out, const char *title) {
    /* The policy forbids every request, whatever the page might come to hold. */
    html(out,
         "<!doctype html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n"
         "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
         "<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; "
         "style-src 'unsafe-inline'; script-src 'unsafe-inline'; img-src data:\">\n"
         "<link rel=\"icon\" href=\"data:,\">\n<title>%s</title>\n<style>\n",
         title);
    fputs((const char *)style_css, out);
    html(out, "</style>\n<main>\n");
}

void page_close(FILE *out) {
    html(out, "<footer>Made by Parlor. A score is a mean result: 100%% for a win, 0%% for a loss, "
              "and an equal share for a draw.</footer>\n</main>\n</html>\n");
}

void page_tile(FILE *out, const char *figure, const char *caption) {
    html(out, "<li><b>%s</b> %s</li>\n", figure, caption);
}

void page_status(FILE *out, BotStatus status) {
    html(out, "<span class=\"status %s\">%s</span>", pl_status_name(status),
         pl_status_name(status));
}

void page_bar(FILE *out, double share) {
    html(out, "<span class=\"bar\"><i style=\"width:%.1f%%\"></i></span>", 100 * share);
}

/* The sides' marks are set apart from the numbers and lines around them. */
static void write_marked(FILE *out, const char *text, const char *const sides[]) {
    while (*text != '\0') {
        const size_t length = strcspn(text, " \n");
        const Phrase word = phrase("%.*s", (int)(length > 0 ? length : 1), text);
        int side = 0;
        while (sides != NULL && side < 2 && strcmp(word.text, sides[side]) != 0) {
            side++;
        }
        if (sides != NULL && side < 2) {
            html(out, "<b class=\"side%d\">%s</b>", side, word.text);
        } else {
            html(out, "%s", word.text);
        }
        text += strlen(word.text);
    }
}

bool board_write(FILE *out, const Scene *scene, ParlorError *error) {
    if (has_long_turns(scene->game)) {
        return true;
    }
    if (scene->view->write_diagram != NULL) {
        scene->view->write_diagram(out, scene);
        return true;
    }
    MemoryFile memory;
    if (!memory_file_open(&memory, error)) {
        return false;
    }
    scene->view->print(scene, memory.out);
    if (!memory_file_close(&memory, error)) {
        return false;
    }
    html(out, "<pre class=\"board\">\n");
    write_marked(out, memory.text, scene->view->sides);
    html(out, "</pre>");
    free(memory.text);
    return true;
}
