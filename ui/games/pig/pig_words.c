#include "game/history.h"
#include "games/pig/pig_map_html.h"
#include "games/pig/pig_probe.h"
#include "games/pig/pig_table.h"
#include "games/pig/pig_turns.h"
#include "games/pig/pig_ui.h"
#include "src/games/pig/pig.h"
#include "text/words.h"

#include <parlor/pig.h>

static Phrase caption(const ParlorRules *rules) {
    static const char *const faces[] = {"", "one", "two", "three", "four", "five", "six"};
    ParlorRules settled = *rules;
    ParlorState state = {{0}};
    parlor_start(&settled, NULL, &state, NULL);
    const Pig *pig = pig_of(&state);
    if (pig->dice > 1) {
        return phrase("first to %d, %s", pig->goal, pig->big ? "Big Pig" : "two ones wipe");
    }
    return phrase("first to %d, a %s busts", pig->goal, faces[pig->bust]);
}

/* "a 4", or "3 and 5". */
static Phrase last_roll(const Pig *pig) {
    return pig->dice > 1 ? phrase("%d and %d", pig->first_die, pig->last_die)
                         : phrase("a %d", pig->last_die);
}

static Phrase narrate(const Scene *before, const Scene *after, ParlorMove move) {
    const int seat = before->turn.seat;
    const char *name = scene_name(before, seat);
    const int at_risk = parlor_pig_turn_total(&before->state);
    const int held = parlor_pig_score(&before->state, seat);
    const Pig *pig = pig_of(&after->state);
    if (move == PARLOR_PIG_HOLD) {
        return phrase("%s holds %d and has %d.", name, at_risk, pig->scores[seat]);
    }
    const Phrase rolls = phrase("%s rolls %s", name, last_roll(pig).text);
    if (pig->scores[seat] < held) {
        return phrase("%s: WIPED OUT! The score falls from %d to 0.", rolls.text, held);
    }
    if (after->turn.seat != seat) {
        return at_risk > 0 ? phrase("%s: BUST, losing %d.", rolls.text, at_risk)
                           : phrase("%s: BUST.", rolls.text);
    }
    if (pig->big && pig->first_die == pig->last_die) {
        return phrase("%s, a double worth %d, for %d this turn.", rolls.text,
                      pig->turn_total - at_risk, pig->turn_total);
    }
    return phrase("%s, for %d this turn.", rolls.text, pig->turn_total);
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

const GameView pig_words = {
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
