#include "base/text.h"
#include "game/rules.h"
#include "games/four/four_ui.h"
#include "src/games/four/four.h"

static const char *const sides[] = {"X", "O"};

static Phrase caption(const ParlorRules *rules) {
    ParlorRules settled = *rules;
    pl_rules_settle(&settled, NULL);
    return phrase("%dx%d", settled.options[FOUR_OPTION_WIDTH], settled.options[FOUR_OPTION_HEIGHT]);
}

/* "column 1, 3 or 4", with `last` ("and", "or") before the last. */
static Phrase columns_of(FourCells cells, const char *last) {
    Phrase list = phrase("column ");
    for (bool is_first = true; cells != 0; is_first = false) {
        const int column = four_first_column(cells);
        cells &= ~four_column(column);
        pl_text_append(list.text, sizeof list.text, "%s%d",
                       is_first     ? ""
                       : cells != 0 ? ", "
                                    : phrase(" %s ", last).text,
                       column + 1);
    }
    return list;
}

static FourCells threats_of(const FourPosition *position, int seat) {
    return four_threats(position->discs[seat], four_empty(position));
}

/* The coach itself tells of the threats that can be carried out at once. */
static Phrase effect(const ParlorState *state, ParlorMove move) {
    const FourPosition *before = four_of(state);
    const int mover = before->mover;
    FourPosition after = *before;
    four_drop(&after, move);
    if (four_winner(&after) == mover) {
        return phrase("makes four and wins");
    }
    const FourCells gained = threats_of(&after, mover) & ~threats_of(before, mover);
    return gained != 0 ? phrase("sets a trap higher up %s", columns_of(gained, "and").text)
                       : phrase("%s", "");
}

static Phrase caution(const ParlorState *state) {
    const FourPosition *position = four_of(state);
    const int rival = !position->mover;
    const FourCells under_threats =
        four_landings(four_empty(position)) & threats_of(position, rival) >> FOUR_UP;
    return under_threats != 0 ? phrase("Keep out of %s: %s would win on top.",
                                       columns_of(under_threats, "and").text, sides[rival])
                              : phrase("%s", "");
}

static Phrase narrate(const Scene *before, const Scene *after, ParlorMove move) {
    (void)after;
    const int seat = before->turn.seat;
    return phrase("%s (%s) plays column %d.", scene_name(before, seat), sides[seat], move + 1);
}

static Phrase describe(const Scene *scene) {
    const FourPosition *position = four_of(&scene->state);
    Phrase text = {""};
    for (int column = 0; column < position->width; column++) {
        const int height = four_column_height(position, column);
        if (height > 0) {
            pl_text_append(text.text, sizeof text.text, " Column %d:", column + 1);
        }
        for (int row = 0; row < height; row++) {
            pl_text_append(text.text, sizeof text.text, " %s%s",
                           sides[four_owner(position, four_cell(column, row)) == 1],
                           row + 1 == height ? "." : "");
        }
    }
    return text.text[0] != '\0' ? phrase("From the bottom up.%s", text.text)
                                : phrase("The board is empty.");
}

static void print(const Scene *scene, FILE *out) {
    const FourPosition *position = four_of(&scene->state);
    for (int row = position->height - 1; row >= 0; row--) {
        fputs("  |", out);
        for (int column = 0; column < position->width; column++) {
            const int seat = four_owner(position, four_cell(column, row));
            fprintf(out, " %s", seat != PARLOR_NOBODY ? sides[seat] : ".");
        }
        fputs(" |\n", out);
    }
    fputs("   ", out);
    for (int column = 0; column < position->width; column++) {
        fprintf(out, " %d", column + 1);
    }
    fputc('\n', out);
}

const GameView four_words = {
    .sides = sides,
    .move_prefix = "column ",
    .move_verb = "plays",
    .same_move_again = "on top",
    .typing = "the number of a column",
    .caption = caption,
    .narrate = narrate,
    .print = print,
    .describe = describe,
    .effect = effect,
    .caution = caution,
};
