#include "games/pig/pig_ui.h"

#include "games/pig/pig_map_html.h"
#include "games/pig/pig_probe.h"
#include "games/pig/pig_table.h"
#include "games/pig/pig_turns.h"
#include "report/words.h"

#include <parlor/internal/history.h>
#include <parlor/pig.h>

static Phrase caption(const ParlorRules *rules) {
    static const char *const faces[] = {"", "one", "two", "three", "four", "five", "six"};
    ParlorRules settled = *rules;
    ParlorState state = {{0}};
    parlor_start(&settled, NULL, &state, NULL);
    return phrase("first to %d, a %s busts", parlor_pig_goal(&state),
                  faces[parlor_pig_bust(&state)]);
}

static Phrase narrate(const Scene *before, const Scene *after, ParlorMove move) {
    const int seat = before->turn.seat;
    const char *name = scene_name(before, seat);
    const int at_risk = parlor_pig_turn_total(&before->state);
    const int die = parlor_pig_last_die(&after->state);
    if (move == PARLOR_PIG_HOLD) {
        return phrase("%s holds %d and has %d.", name, at_risk,
                      parlor_pig_score(&after->state, seat));
    }
    if (after->turn.seat != seat) {
        return at_risk > 0 ? phrase("%s rolls a %d: BUST, losing %d.", name, die, at_risk)
                           : phrase("%s rolls a %d: BUST.", name, die);
    }
    return phrase("%s rolls a %d, for %d this turn.", name, die,
                  parlor_pig_turn_total(&after->state));
}

static Phrase situation(const ParlorState *state) {
    const int players = parlor_pig_players(state);
    Phrase text = phrase("scores ");
    for (int i = 0; i < players; i++) {
        pl_text_append(text.text, sizeof text.text, "%s%d", i > 0 ? "-" : "",
                       parlor_pig_score(state, (parlor_pig_mover(state) + i) % players));
    }
    return text;
}

static void print(const Scene *scene, FILE *out) {
    if (scene->record == NULL) {
        return;
    }
    const ParlorState *state = &scene->state;
    fputs("Scores:", out);
    for (int player = 0; player < parlor_pig_players(state); player++) {
        const int seat = pl_match_seat_of(scene->record->match, player);
        fprintf(out, "%s %s has %d", player > 0 ? "," : "", scene_name(scene, seat),
                parlor_pig_score(state, seat));
    }
    fputs(".\n", out);
    if (scene->turn.phase != PARLOR_OVER) {
        fprintf(out, "Turn total: %d.\n", parlor_pig_turn_total(state));
    }
}

static Phrase describe(const Scene *scene) {
    const ParlorState *state = &scene->state;
    Phrase text = {""};
    for (int seat = 0; seat < parlor_pig_players(state); seat++) {
        pl_text_append(text.text, sizeof text.text, "%s%s has %d", seat > 0 ? ", " : "",
                       scene_name(scene, seat), parlor_pig_score(state, seat));
    }
    return phrase("%s. The turn total is %d, and the goal is %d.", text.text,
                  parlor_pig_turn_total(state), parlor_pig_goal(state));
}

/* Pig has no draws, so a value is a chance to win. */
static Phrase worth(const ParlorMoveAdvice *advice) {
    return phrase("wins %s", words_chance(advice->value, advice->exact).text);
}

const GameWords pig_words = {
    .move_prefix = "",
    .typing = "r to roll or h to hold",

    .position_key = "A position is your score, the rival's and the turn total.",
    .narration_is_enough = true,
    .caption = caption,
    .narrate = narrate,
    .tell_turn = pig_turn_evidence,
    .print = print,
    .describe = describe,
    .situation = situation,
    .worth = worth,
    .write_table = pig_write_table,
    .print_chart = pig_print_maps,
    .write_chart_html = pig_write_maps_html,
    .print_findings = pig_print_leaks,
    .write_findings = pig_write_findings,
};
