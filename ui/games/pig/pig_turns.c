#include "games/pig/pig_turns.h"

#include "base/support.h"
#include "base/text.h"
#include "src/games/pig/pig.h"
#include "text/turns.h"

#include <parlor/pig.h>

#include <string.h>

PigTurn pig_turn_before(const Scene *scene, size_t end) {
    const ParlorStep *last = &scene->steps[end - 1];
    PigTurn turn = {.seat = last->seat, .first = end, .end = end, .how = PIG_TURN_HELD};
    if (last->chance) {
        /* A roll ended the turn if someone else acts next. */
        const int next = end < scene->step_count ? scene->steps[end].seat : scene->turn.seat;
        turn.how = next == turn.seat ? PIG_TURN_OPEN : PIG_TURN_BUST;
    }
    turn.first = scene_turn_start(scene, end);
    turn.before = parlor_match_state_at(scene->record->match, turn.first);
    ParlorState state = turn.before;
    for (size_t i = turn.first; i < end; i++) {
        turn.points = parlor_pig_turn_total(&state);
        scene->game->apply(&state, scene->steps[i].move);
    }
    turn.points = pl_max(turn.points, parlor_pig_turn_total(&state));
    turn.wiped =
        pl_max(0, parlor_pig_score(&turn.before, turn.seat) - parlor_pig_score(&state, turn.seat));
    return turn;
}

/* The faces of the roll that led to `state`: "4", or "3&5". */
static Phrase faces_of(const ParlorState *state) {
    const Pig *pig = pig_of(state);
    return pig->dice > 1 ? phrase("%d&%d", pig->first_die, pig->last_die)
                         : phrase("%d", pig->last_die);
}

/* The turn's rolls, as gains or as faces, dropping the earliest to fit `width` columns. */
static Phrase list_rolls(const Scene *scene, const PigTurn *turn, bool as_gains, int width) {
    const char *separator = as_gains ? " + " : ", ";
    const int dice = pig_of(&turn->before)->dice;
    const int each = (as_gains ? dice : 2 * dice - 1) + (int)strlen(separator);
    const int carried = parlor_pig_turn_total(&turn->before);
    int remaining = 0;
    for (size_t i = turn->first; i < turn->end; i++) {
        remaining += scene->steps[i].move == PARLOR_PIG_ROLL;
    }
    Phrase rolls = carried > 0 ? phrase("(%d)", carried) : phrase("%s", "");
    int room = remaining;
    if (pl_text_width(rolls.text) + remaining * each > width) {
        rolls = phrase("…");
        room = (width - 1) / each;
    }
    ParlorState state = turn->before;
    for (size_t i = turn->first; i < turn->end; i++) {
        const int total = parlor_pig_turn_total(&state);
        scene->game->apply(&state, scene->steps[i].move);
        if (scene->steps[i].chance && !pig_of(&state)->rolling && remaining-- <= room) {
            const Phrase roll =
                as_gains ? phrase("%d", parlor_pig_turn_total(&state) - total) : faces_of(&state);
            pl_text_append(rolls.text, sizeof rolls.text, "%s%s",
                           rolls.text[0] != '\0' ? separator : "", roll.text);
        }
    }
    return rolls;
}

Phrase pig_turn_sum(const Scene *scene, const PigTurn *turn, int width) {
    return list_rolls(scene, turn, true, width);
}

static Phrase ending_of(const PigTurn *turn) {
    if (turn->wiped > 0) {
        return phrase("was WIPED from %d to 0.", turn->wiped);
    }
    return turn->how == PIG_TURN_BUST && turn->points == 0
               ? phrase("bust.")
               : phrase("%s %d.", turn->how == PIG_TURN_HELD ? "held" : "lost", turn->points);
}

Phrase pig_turn_story(const Scene *scene, const PigTurn *turn, int width) {
    const char *name = scene_name(scene, turn->seat);
    const Phrase ending = ending_of(turn);
    const int room = width - pl_text_width(phrase("%s rolled  and %s", name, ending.text).text);
    if (room < 4) {
        return phrase("%s %s", name, ending.text);
    }
    return phrase("%s rolled %s and %s", name, list_rolls(scene, turn, false, room).text,
                  ending.text);
}

Phrase pig_turn_evidence(const Scene *scene, size_t end) {
    enum { LONGEST_ROLLS = 120 };
    const PigTurn turn = pig_turn_before(scene, end);
    const int players = parlor_pig_players(&turn.before);
    Phrase text = phrase("At ");
    for (int i = 0; i < players; i++) {
        pl_text_append(text.text, sizeof text.text, "%s%d", i > 0 ? "-" : "",
                       parlor_pig_score(&turn.before, (turn.seat + i) % players));
    }
    const Phrase ending =
        turn.how == PIG_TURN_OPEN ? phrase("has %d so far.", turn.points) : ending_of(&turn);
    return phrase("%s, rolled %s and %s", text.text,
                  list_rolls(scene, &turn, false, LONGEST_ROLLS).text, ending.text);
}
