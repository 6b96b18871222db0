#include "game/rules.h"
#include "games/generic/generic.h"

static Phrase caption(const ParlorRules *rules) {
    return phrase("%s", pl_rules_text(rules).text);
}

static Phrase narrate(const Scene *before, const Scene *after, ParlorMove move) {
    (void)after;
    return phrase("%s plays %s.", scene_name(before, before->turn.seat),
                  pl_move_text(before->game, move).text);
}

static void print(const Scene *scene, FILE *out) {
    fprintf(out, "Position: %s\n", pl_position_text(scene->game, &scene->state).text);
    for (int i = 0; i < scene->turn.count; i++) {
        fprintf(out, "%s %s%s", i == 0 ? "Moves:" : "",
                pl_move_text(scene->game, scene->turn.moves[i]).text,
                i + 1 == scene->turn.count ? "\n" : "");
    }
}

const GameView generic_words = {
    .move_prefix = "",
    .typing = "one of the moves listed",
    .position_form = "Change the position, then press Enter.",
    .caption = caption,
    .narrate = narrate,
    .print = print,
};
