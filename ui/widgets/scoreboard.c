#include "widgets/scoreboard.h"

#include "base/support.h"
#include "text/series.h"
#include "widgets/digits.h"

enum { NARROWEST_COLUMN = 11, LIST_WIDTH = 36 };

typedef struct Scoreboard {
    const Table *table;
    const Series *score;
    bool over;
    int order[PARLOR_MAX_SEATS];
} Scoreboard;

static Phrase label_of(const Scoreboard *board, int player) {
    const char *name = board->table->entrants[player].name;
    return board->over
               ? phrase("%s %s", words_place(pl_series_place(board->score, player)).text, name)
               : phrase("%s", name);
}

static Role role_of(const Scoreboard *board, int player) {
    if (board->over) {
        return player == pl_series_leader(board->score) ? ROLE_GOOD : ROLE_TEXT;
    }
    return player == pl_series_leader(board->score) ? ROLE_ACCENT : ROLE_TEXT;
}

static void draw_columns(const Scoreboard *board, Canvas canvas, int rows) {
    const int players = board->table->rules.players;
    const int width = canvas.width / players;
    for (int i = 0; i < players; i++) {
        const int player = board->order[i];
        const Canvas column = canvas_part(canvas, i * width, 0, width, canvas.height);
        const Phrase wins = phrase("%d", board->score->wins[player]);
        digits_draw(column, (width - digits_width(wins.text, rows)) / 2, rows,
                    role_of(board, player), wins.text);
        canvas_text_centred(canvas_part(column, 0, rows, width - 1, 1), 0, ROLE_STRONG,
                            label_of(board, player).text);
    }
}

static void draw_list(const Scoreboard *board, Canvas canvas) {
    enum { FIGURES = 8 };
    for (int i = 0; i < board->table->rules.players; i++) {
        const int player = board->order[i];
        const int wins = board->score->wins[player];
        canvas_text(canvas_part(canvas, 0, i, canvas.width - FIGURES, 1), 0, 0, ROLE_STRONG,
                    label_of(board, player).text);
        canvas_text_right(canvas, i, role_of(board, player),
                          phrase("%d win%s", wins, wins == 1 ? " " : "s").text);
    }
}

void scoreboard_draw(Canvas canvas, const Table *table, const Series *score) {
    const int players = table->rules.players;
    Scoreboard board = {table, score, pl_series_over(score, players)};
    pl_series_order(score, players, board.order);
    const Phrase most = phrase("%d", score->wins[board.order[0]]);
    for (int i = 0; i < players && !board.over; i++) {
        board.order[i] = i;
    }
    Phrase headline = words_series_state(table, score);
    if (score->draws > 0) {
        pl_text_append(headline.text, sizeof headline.text, " Draws: %d.", score->draws);
    }
    const int headline_rows = wrap_count(headline.text, canvas.width);
    const int column = canvas.width / players;
    const bool large = column >= NARROWEST_COLUMN;
    const int rows = digits_rows(most.text, column - 2, canvas.height - headline_rows - 1);
    const int body_rows = large ? rows + 1 : players;
    const int gap = canvas.height > headline_rows + body_rows;
    const Canvas area = canvas_centre(canvas, canvas.width, headline_rows + gap + body_rows);
    canvas_paragraph_centred(area, 0, board.over ? ROLE_GOOD : ROLE_STRONG, headline.text);
    const Canvas body = canvas_below(area, headline_rows + gap);
    if (large) {
        const int wanted = pl_max(digits_width(most.text, rows) + 2 * rows, NAME_COLUMNS);
        draw_columns(&board, canvas_centre(body, players * pl_min(wanted, column), body_rows),
                     rows);
    } else {
        draw_list(&board, canvas_centre(body, LIST_WIDTH, body_rows));
    }
}
