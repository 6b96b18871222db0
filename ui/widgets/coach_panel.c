#include "widgets/coach_panel.h"

#include "base/support.h"
#include "base/text.h"
#include "text/reasons.h"

/* "①", "②" or "③" for one of the best moves, and otherwise "". Where the terminal lacks those it is
 * "#1", since a bare digit would pass for a square's number. */
static const char *coach_badge(const Scene *scene, Canvas canvas, ParlorMove move) {
    static const char *const badges[BEST_SHOWN][2] = {{"#1", "①"}, {"#2", "②"}, {"#3", "③"}};
    for (int i = 0; scene->explanation != NULL && i < scene->explanation->best.count; i++) {
        if (scene->explanation->best.moves[i] == move) {
            return badges[i][canvas_has_blocks(canvas)];
        }
    }
    return "";
}

bool coach_mark_cell(const Scene *scene, Canvas cell, ParlorMove move) {
    const Explanation *explanation = scene->explanation;
    const char *badge = coach_badge(scene, cell, move);
    const bool threat =
        pl_moves_include(explanation != NULL ? &explanation->threats : &scene->threats, move);
    if (badge[0] == '\0' && !threat) {
        return false;
    }
    const int badge_width = pl_text_width(badge);
    const bool is_first = explanation != NULL && explanation->best.moves[0] == move;
    const char *word = threat ? "threat!" : is_first ? "best" : "";
    Phrase after = phrase("%s%s", badge_width > 0 && word[0] != '\0' ? " " : "", word);
    if (badge_width + pl_text_width(after.text) > cell.width) {
        after = phrase("%s", threat ? "!" : "");
    }
    const int x = (cell.width - badge_width - pl_text_width(after.text)) / 2;
    const int y = pl_min((cell.height + 1) / 2, cell.height - 1); /* under a square's number */
    canvas_text(cell, canvas_text(cell, x, y, ROLE_GOOD, badge), y,
                threat ? ROLE_WARNING : ROLE_GOOD, after.text);
    return true;
}

/* The best moves. Where there are only a few moves at all, the others follow for comparison. */
static MoveList moves_to_tell(const Scene *scene) {
    MoveList moves = scene->explanation->best;
    for (int i = 0; scene->turn.count <= BEST_SHOWN && i < scene->turn.count; i++) {
        if (!pl_moves_include(&moves, scene->turn.moves[i])) {
            moves.moves[moves.count++] = scene->turn.moves[i];
        }
    }
    return moves;
}

/* The move's name and its reason, for a panel of this width. */
static Phrase line_of(const Scene *scene, ParlorMove move, int width) {
    enum { NARROWEST_FOR_EFFECTS = 16 };
    Scene told = *scene;
    told.terse = width < NARROWEST_FOR_EFFECTS;
    Phrase line = words_opening(words_move(scene, move).text);
    pl_text_append(line.text, sizeof line.text, " %s", words_reason(&told, move).text);
    return line;
}

/* Draws the line of `move` from row `y`, with its name in bold. Returns the row after it. */
static int draw_line(const Scene *scene, ParlorMove move, const char *line, Canvas text, int y) {
    const Phrase name = words_opening(words_move(scene, move).text);
    const int end = canvas_paragraph(text, y, ROLE_TEXT, line);
    if (pl_text_width(name.text) <= text.width) {
        canvas_text(text, 0, y, ROLE_STRONG, name.text);
    }
    return end;
}

/* Drops whole sentences from the end of `text` until it fits. */
static void shorten(Phrase *text, int width, int rows) {
    while (text->text[0] != '\0' && wrap_count(text->text, width) > rows) {
        if (!drop_last_sentence(text)) {
            text->text[0] = '\0';
        }
    }
}

int coach_panel_draw(const Scene *scene, Canvas canvas) {
    const int indent = canvas_has_blocks(canvas) ? 2 : 3;
    if (scene->explanation == NULL || scene->explanation->best.count == 0 ||
        canvas.width <= 2 * indent) {
        return 0;
    }
    const MoveList moves = moves_to_tell(scene);

    const Canvas text = canvas_part(canvas, indent, 0, canvas.width, canvas.height);
    Phrase lines[BEST_SHOWN] = {{""}};
    int rows[BEST_SHOWN + 1] = {0}; /* rows[n] is the height of the first n lines */
    for (int i = 0; i < moves.count; i++) {
        lines[i] = line_of(scene, moves.moves[i], canvas.width);
        rows[i + 1] = rows[i] + wrap_count(lines[i].text, text.width);
    }

    /* The title gives way first, then the later moves, then the outlook. */
    Phrase outlook = words_outlook(scene);
    shorten(&outlook, canvas.width, canvas.height - rows[1]);
    const int room = canvas.height - wrap_count(outlook.text, canvas.width);
    int y = 0;
    if (rows[moves.count] < room) {
        canvas_text(canvas, 0, y++, ROLE_ACCENT, "Coach");
    }
    for (int i = 0; i < moves.count && (i == 0 || rows[i + 1] <= room); i++) {
        canvas_text(canvas, 0, y, ROLE_GOOD, coach_badge(scene, canvas, moves.moves[i]));
        y = draw_line(scene, moves.moves[i], lines[i].text, text, y);
    }
    return pl_min(canvas_paragraph(canvas, y, ROLE_TEXT, outlook.text), canvas.height);
}
