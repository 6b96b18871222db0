/* Reports about a probed bot. */
#include "game/rules.h"
#include "text/causes.h"
#include "text/data.h"
#include "text/reports.h"

void report_probe_summary(FILE *out, const Probe *probe, int width) {
    print_wrapped(out,
                  phrase("Closest known strategy: %s (%.1f%% of choices agree).", probe->closest,
                         100 * probe->agreement)
                      .text,
                  2, width);
    print_wrapped(
        out,
        phrase("Exact score against expert: %.3f%%, over both seats.", 100 * probe->score).text, 2,
        width);
}

static void print_line(FILE *out, const GameView *view, const ParlorRules *rules,
                       const LosingLine *line, int bot_place) {
    ParlorRules settled = *rules;
    ParlorState state;
    parlor_start(&settled, NULL, &state, NULL);
    for (int i = 0; i < line->count; i++) {
        fprintf(out, "%s%s %s", i > 0 ? ", " : "  ", i % 2 == bot_place ? "bot" : "you",
                pl_move_text(rules->game, line->moves[i]).text);
        rules->game->apply(&state, line->moves[i]);
    }
    fputs("\n\n", out);
    Scene scene;
    scene_of_position(&scene, view, rules->game, &state);
    view->print(&scene, out);
}

static void print_causes(FILE *out, const ParlorGame *game, const Probe *probe, int width) {
    fputs("\nWhat to change\n", out);
    print_wrapped(out, causes_summary(probe).text, 2, width);
    for (int i = 0; i < probe->cause_count; i++) {
        const Cause *cause = &probe->causes[i];
        if (cause_is_shown(probe, i)) {
            fputc('\n', out);
            print_wrapped(
                out, phrase("%s: %s", capitalised(cause->habit).text, cause_cost(cause).text).text,
                2, width);
            print_wrapped(out, cause->remedy, 4, width);
            print_wrapped(out, cause_example(game, cause).text, 4, width);
        }
    }
}

void report_probe_flaws(FILE *out, const GameView *view, const ParlorRules *rules,
                        const Probe *probe, int width) {
    for (int place = 0; probe->has_lines && place < 2; place++) {
        fprintf(out, "\nTo beat it when it moves %s\n", place == 0 ? "first" : "second");
        if (probe->lines[place].count > 0) {
            print_line(out, view, rules, &probe->lines[place], place);
        } else {
            print_wrapped(out, "No line of play beats it: none exists.", 2, width);
        }
    }
    if (probe->cause_count > 0) {
        print_causes(out, rules->game, probe, width);
    }
    if (probe->findings != NULL) {
        view->print_findings(out, probe->findings, width);
    }
}

static void write_line(Json *json, const char *key, const ParlorGame *game,
                       const LosingLine *line) {
    if (line->count == 0) {
        json_string(json, key, NULL);
        return;
    }
    json_array(json, key);
    for (int i = 0; i < line->count; i++) {
        json_string(json, NULL, pl_move_text(game, line->moves[i]).text);
    }
    json_close(json);
}

static void write_causes(Json *json, const ParlorGame *game, const Probe *probe) {
    json_array(json, "causes");
    for (const Cause *cause = probe->causes; cause < probe->causes + probe->cause_count; cause++) {
        json_object(json, NULL);
        json_string(json, "kind", cause->kind);
        json_string(json, "habit", cause->habit);
        json_string(json, "remedy", cause->remedy);
        json_number(json, "cost", cause->cost);
        json_number(json, "frequency", cause->frequency);
        json_string(json, "position", cause->position.text);
        json_string(json, "move", pl_move_text(game, cause->move).text);
        json_string(json, "best", pl_move_text(game, cause->best).text);
        json_close(json);
    }
    json_close(json);
}

void write_probe_json(FILE *out, const GameView *view, const ParlorGame *game, const Probe *probe) {
    Json json = json_begin(out);
    json_string(&json, "closest", probe->closest);
    json_number(&json, "agreement", probe->agreement);
    json_number(&json, "score", probe->score);
    write_causes(&json, game, probe);
    if (probe->has_lines) {
        write_line(&json, "loses_first", game, &probe->lines[0]);
        write_line(&json, "loses_second", game, &probe->lines[1]);
    }
    if (probe->findings != NULL) {
        view->write_findings(&json, probe->findings);
    }
    json_close(&json);
}
