/* A game's history, read back as turns: runs of steps by one seat. */
#include "base/support.h"
#include "base/text.h"
#include "game/rules.h"
#include "text/game_view.h"

#include <string.h>

size_t scene_turn_start(const Scene *scene, size_t end) {
    size_t first = end - 1;
    while (first > 0 && scene->steps[first - 1].seat == scene->steps[end - 1].seat) {
        first--;
    }
    return first;
}

DiceTurn dice_turn_before(const Scene *scene, size_t end) {
    const Scoring *scoring = scene->game->scoring;
    const ParlorStep *last = &scene->steps[end - 1];
    DiceTurn turn = {.seat = last->seat, .end = end, .how = DICE_TURN_HELD};
    if (last->chance) {
        /* A roll ended the turn if someone else acts next. */
        const int next = end < scene->step_count ? scene->steps[end].seat : scene->turn.seat;
        turn.how = next == turn.seat ? DICE_TURN_OPEN : DICE_TURN_BUST;
    }
    turn.first = scene_turn_start(scene, end);
    turn.before = parlor_match_state_at(scene->record->match, turn.first);
    ParlorState state = turn.before;
    for (size_t i = turn.first; i < end; i++) {
        if (scene->steps[i].chance) {
            turn.rolls += !scene->steps[i - 1].chance;
            turn.dice += turn.rolls == 1;
        }
        turn.points = scoring->turn_total(&state);
        scene->game->apply(&state, scene->steps[i].move);
    }
    turn.points = pl_max(turn.points, scoring->turn_total(&state));
    turn.wiped =
        pl_max(0, scoring->score(&turn.before, turn.seat) - scoring->score(&state, turn.seat));
    return turn;
}

/* The faces of the roll whose last die is step `last`: "4", or "3&5". */
static Phrase faces_of(const Scene *scene, const DiceTurn *turn, size_t last) {
    Phrase faces = {""};
    for (size_t i = last + 1 - (size_t)turn->dice; i <= last; i++) {
        add_text(&faces, "%s%s", pl_move_text(scene->game, scene->steps[i].move).text,
                 i < last ? "&" : "");
    }
    return faces;
}

Phrase dice_turn_rolls(const Scene *scene, const DiceTurn *turn, bool as_gains, int width) {
    const Scoring *scoring = scene->game->scoring;
    const char *separator = as_gains ? " + " : ", ";
    const int each = (as_gains ? turn->dice : 2 * turn->dice - 1) + (int)strlen(separator);
    const int carried = scoring->turn_total(&turn->before);
    Phrase rolls = carried > 0 ? phrase("(%d)", carried) : phrase("%s", "");
    int remaining = turn->rolls;
    int room = remaining;
    if (pl_text_width(rolls.text) + remaining * each > width) {
        rolls = phrase("…");
        room = (width - 1) / each;
    }
    ParlorState state = turn->before;
    for (size_t i = turn->first; i < turn->end; i++) {
        const int total = scoring->turn_total(&state);
        scene->game->apply(&state, scene->steps[i].move);
        const bool ends_roll =
            scene->steps[i].chance && (i + 1 == turn->end || !scene->steps[i + 1].chance);
        if (ends_roll && remaining-- <= room) {
            const Phrase roll = as_gains ? phrase("%d", scoring->turn_total(&state) - total)
                                         : faces_of(scene, turn, i);
            add_text(&rolls, "%s%s", rolls.text[0] != '\0' ? separator : "", roll.text);
        }
    }
    return rolls;
}

static Phrase ending_of(const DiceTurn *turn) {
    if (turn->how == DICE_TURN_OPEN) {
        return phrase("has %d so far.", turn->points);
    }
    if (turn->wiped > 0) {
        return phrase("was WIPED from %d to 0.", turn->wiped);
    }
    return turn->how == DICE_TURN_BUST && turn->points == 0
               ? phrase("bust.")
               : phrase("%s %d.", turn->how == DICE_TURN_HELD ? "held" : "lost", turn->points);
}

Phrase dice_turn_story(const Scene *scene, const DiceTurn *turn, int width) {
    const char *name = scene_name(scene, turn->seat);
    const Phrase ending = ending_of(turn);
    const int room = width - pl_text_width(phrase("%s rolled  and %s", name, ending.text).text);
    if (room < 4) {
        return phrase("%s %s", name, ending.text);
    }
    return phrase("%s rolled %s and %s", name, dice_turn_rolls(scene, turn, false, room).text,
                  ending.text);
}

Phrase words_scores(const Scene *scene, const ParlorState *state, int seat) {
    const int players = scene->record->table.rules.players;
    Phrase text = {""};
    for (int i = 0; i < players; i++) {
        add_text(&text, "%s%d", i > 0 ? "-" : "",
                 scene->game->scoring->score(state, (seat + i) % players));
    }
    return text;
}

Phrase turn_in_words(const Scene *scene, size_t end) {
    enum { LONGEST_ROLLS = 120 };
    if (has_long_turns(scene->game)) {
        const DiceTurn turn = dice_turn_before(scene, end);
        return phrase("At %s, rolled %s and %s", words_scores(scene, &turn.before, turn.seat).text,
                      dice_turn_rolls(scene, &turn, false, LONGEST_ROLLS).text,
                      ending_of(&turn).text);
    }
    Scene then = scene_at(scene->view, scene->record, scene_turn_start(scene, end));
    Phrase story = {""};
    while (then.step_count < end) {
        add_sentence(&story, scene_advance(&then).text);
    }
    return story;
}
