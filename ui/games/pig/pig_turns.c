#include "games/pig/pig_turns.h"

#include <parlor/internal/text.h>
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
    while (turn.first > 0 && scene->steps[turn.first - 1].seat == turn.seat) {
        const ParlorStep *step = &scene->steps[--turn.first];
        turn.points +=
            step->chance && !(step == last && turn.how == PIG_TURN_BUST) ? step->move : 0;
    }
    if (turn.first == 0) {
        const ParlorState start = parlor_match_state_at(scene->record->match, 0);
        turn.carried = parlor_pig_turn_total(&start);
        turn.points += turn.carried;
    }
    return turn;
}

Phrase pig_turn_rolls(const Scene *scene, const PigTurn *turn, const char *separator, int width) {
    const int each = 1 + (int)strlen(separator);
    int remaining = 0;
    for (size_t i = turn->first; i < turn->end; i++) {
        remaining += scene->steps[i].chance;
    }
    Phrase rolls = turn->carried > 0 ? phrase("(%d)", turn->carried) : phrase("%s", "");
    int room = remaining;
    if (pl_text_width(rolls.text) + remaining * each > width) {
        rolls = phrase("…");
        room = (width - 1) / each;
    }
    for (size_t i = turn->first; i < turn->end; i++) {
        if (scene->steps[i].chance && remaining-- <= room) {
            pl_text_append(rolls.text, sizeof rolls.text, "%s%d",
                           rolls.text[0] != '\0' ? separator : "", scene->steps[i].move);
        }
    }
    return rolls;
}

static Phrase ending_of(const PigTurn *turn) {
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
    return phrase("%s rolled %s and %s", name, pig_turn_rolls(scene, turn, ", ", room).text,
                  ending.text);
}

Phrase pig_turn_evidence(const Scene *scene, size_t end) {
    enum { LONGEST_ROLLS = 120 };
    const PigTurn turn = pig_turn_before(scene, end);
    const ParlorState before = parlor_match_state_at(scene->record->match, turn.first);
    const int players = parlor_pig_players(&before);
    Phrase text = phrase("At ");
    for (int i = 0; i < players; i++) {
        pl_text_append(text.text, sizeof text.text, "%s%d", i > 0 ? "-" : "",
                       parlor_pig_score(&before, (turn.seat + i) % players));
    }
    const Phrase ending =
        turn.how == PIG_TURN_OPEN ? phrase("has %d so far.", turn.points) : ending_of(&turn);
    return phrase("%s, rolled %s and %s", text.text,
                  pig_turn_rolls(scene, &turn, ", ", LONGEST_ROLLS).text, ending.text);
}
