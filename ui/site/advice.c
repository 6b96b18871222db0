#include "site/advice.h"

#include "site/board.h"
#include "site/edition.h"
#include "text/causes.h"
#include "text/html.h"

/* A NULL `position` is the opening. */
static bool set_scene(Scene *scene, const GameView *view, const ParlorRules *rules,
                      const char *position, ParlorError *error) {
    ParlorRules settled = *rules;
    settled.players = 2; /* as in the probe, whatever the contest's tables seat */
    ParlorState state;
    if (!parlor_start(&settled, position, &state, error)) {
        return false;
    }
    scene_of_position(scene, view, rules->game, &state);
    return true;
}

static bool write_cause(FILE *out, const GameView *view, const ParlorRules *rules,
                        const Cause *cause, double loss, ParlorError *error) {
    html(out, "<li class=\"card\"><div><h3>%s</h3>\n", capitalised(cause->habit).text);
    if (cause->cost > 0) {
        html(out, "<p class=\"cost\">");
        page_bar(out, cause->cost / loss);
        html(out, "<b>%s</b> of a win</p>\n", cause_cost(cause).text);
    } else {
        html(out, "<p class=\"note\">%s.</p>\n", capitalised(cause_cost(cause).text).text);
    }
    Scene scene;
    if (!set_scene(&scene, view, rules, cause->position.text, error)) {
        return false;
    }
    html(out, "<p>%s</p>\n<p class=\"note\">%s</p></div>", cause->remedy,
         cause_example(rules->game, cause).text);
    return board_write(out, &scene, error);
}

static bool write_losing_line(FILE *out, const GameView *view, const ParlorRules *rules,
                              const LosingLine *line, int bot_place, ParlorError *error) {
    html(out, "<div class=\"card\"><h3>When it moves %s</h3>\n",
         bot_place == 0 ? "first" : "second");
    Scene scene;
    bool written = set_scene(&scene, view, rules, NULL, error);
    html(out, "%s", line->count == 0 ? "No line of play beats it." : "");
    html(out, "<ol class=\"boards\">");
    const int opener = written ? scene.turn.seat : 0;
    for (int i = 0; i < line->count && written; i++) {
        const bool by_bot = (scene.turn.seat == opener) == (bot_place == 0);
        rules->game->apply(&scene.state, line->moves[i]);
        rules->game->turn(&scene.state, &scene.turn);
        html(out, "<li>");
        written = board_write(out, &scene, error);
        html(out, "%s: %s\n", by_bot ? "Your bot" : "Rival",
             pl_move_text(rules->game, line->moves[i]).text);
    }
    html(out, "</ol></div>\n");
    return written;
}

bool advice_write(FILE *out, const GameView *view, const ParlorRules *rules, const Probe *probe,
                  ParlorError *error) {
    html(out,
         "<section><h2>What to change</h2>\n<p class=\"note\">%s %s</p>\n<ol class=\"causes\">\n",
         causes_summary(probe).text,
         probe->cause_count > 0 && view->position_key != NULL ? view->position_key : "");
    bool written = true;
    for (int i = 0; i < probe->cause_count && written; i++) {
        written = !cause_is_shown(probe, i) ||
                  write_cause(out, view, rules, &probe->causes[i], 0.5 - probe->score, error);
    }
    html(out,
         "</ol></section>\n<section><h2>How it plays</h2>\n<p class=\"note\">The closest known "
         "strategy is <code>%s</code>: %.1f%% of their choices agree.%s</p>\n",
         probe->closest, 100 * probe->agreement,
         probe->has_lines ? " These are the shortest games that it can lose." : "");
    if (probe->findings != NULL && view->write_chart_html != NULL) {
        view->write_chart_html(out, probe->findings);
    }
    for (int place = 0; probe->has_lines && place < 2 && written; place++) {
        written = write_losing_line(out, view, rules, &probe->lines[place], place, error);
    }
    html(out, "</section>\n");
    return written;
}
