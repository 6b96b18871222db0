/* A snapshot has three parts: the text, the same grid with a letter for each cell's style, and
 * what the letters mean. */
#include "support/snapshot.h"

#include "base/support.h"
#include "support/check.h"
#include "support/sandbox.h"

#include <stdio.h>

enum { MOST_STYLES = 52, STYLE_SIZE = 80 };

/* Only a screen that differs waits: until it has been still so long, or for so long in all. */
enum { STILL_MS = 3000, MOST_SECONDS = 60 };

static const char letters[MOST_STYLES + 1] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

/* The styles of one screen, in the order in which they first appear. */
typedef struct Legend {
    char styles[MOST_STYLES][STYLE_SIZE];
    int count;
} Legend;

static void write_colour(FILE *out, const char *role, const VTermColor *colour) {
    if (VTERM_COLOR_IS_DEFAULT_FG(colour) || VTERM_COLOR_IS_DEFAULT_BG(colour)) {
        return;
    }
    if (VTERM_COLOR_IS_INDEXED(colour)) {
        fprintf(out, " %s %d", role, colour->indexed.idx);
    } else {
        fprintf(out, " %s #%02x%02x%02x", role, colour->rgb.red, colour->rgb.green,
                colour->rgb.blue);
    }
}

static bool is_blank(const VTermScreenCell *cell) {
    return cell->chars[0] == 0 || cell->chars[0] == ' ';
}

/* Only what can be seen counts, because curses may give a plain blank any ink. */
static void describe_style(const VTermScreenCell *cell, char style[STYLE_SIZE]) {
    FILE *out = fmemopen(style, STYLE_SIZE, "w");
    require(out != NULL, "no memory");
    if (!is_blank(cell) || cell->attrs.reverse || cell->attrs.underline) {
        write_colour(out, "colour", &cell->fg);
        fputs(cell->attrs.bold ? " bold" : "", out);
        fputs(cell->attrs.italic ? " italic" : "", out);
        fputs(cell->attrs.underline ? " underline" : "", out);
        fputs(cell->attrs.reverse ? " reverse" : "", out);
    }
    write_colour(out, "on", &cell->bg);
    fclose(out);
}

static char letter_for(Legend *legend, const VTermScreenCell *cell) {
    char style[STYLE_SIZE] = "";
    describe_style(cell, style);
    if (style[0] == '\0') {
        return is_blank(cell) ? ' ' : '.';
    }
    for (int i = 0; i < legend->count; i++) {
        if (strcmp(legend->styles[i], style) == 0) {
            return letters[i];
        }
    }
    require(legend->count < MOST_STYLES, "the screen has more styles than there are letters");
    memcpy(legend->styles[legend->count], style, STYLE_SIZE);
    return letters[legend->count++];
}

static VTermScreenCell cell_at(const Pty *pty, int row, int column) {
    VTermScreenCell cell = {0};
    vterm_screen_get_cell(pty->screen, (VTermPos){row, column}, &cell);
    return cell;
}

static void write_text(FILE *out, const Pty *pty, int width, int height) {
    for (int row = 0; row < height; row++) {
        fputc('|', out);
        for (int column = 0; column < width;) {
            const VTermScreenCell cell = cell_at(pty, row, column);
            char text[4 * VTERM_MAX_CHARS_PER_CELL + 1] = " ";
            vterm_screen_get_text(pty->screen, text, sizeof text - 1,
                                  (VTermRect){row, row + 1, column, column + 1});
            fputs(text, out);
            column += cell.width;
        }
        fputs("|\n", out);
    }
}

static void write_styles(FILE *out, const Pty *pty, int width, int height) {
    Legend legend = {0};
    for (int row = 0; row < height; row++) {
        fputc('|', out);
        for (int column = 0; column < width; column++) {
            const VTermScreenCell cell = cell_at(pty, row, column);
            fputc(letter_for(&legend, &cell), out);
        }
        fputs("|\n", out);
    }
    fputc('\n', out);
    for (int i = 0; i < legend.count; i++) {
        fprintf(out, "%c:%s\n", letters[i], legend.styles[i]);
    }
}

/* Returns what diff says of the file and the screen. */
static Run compare(const Pty *pty, const char *path, int width, int height) {
    FILE *out = fopen(".screen", "w");
    require(out != NULL, "cannot write the screen");
    write_text(out, pty, width, height);
    fputc('\n', out);
    write_styles(out, pty, width, height);
    assert_int_equal(fclose(out), 0);
    return shell("diff -u '%s' - <.screen", path);
}

bool snapshots_are_being_renewed(void) {
    return getenv("PARLOR_RENEW_SNAPSHOTS") != NULL;
}

bool snapshot_matches(Pty *pty, const char *name, int width, int height) {
    char path[1024];
    snprintf(path, sizeof path, SNAPSHOT_FOLDER "/%s-%dx%d.txt", name, width, height);
    pty_text_at(pty, width, height);
    /* Only a screen that has settled is kept, or a later run might come too late to see it. */
    while (snapshots_are_being_renewed() && pty_read(pty, STILL_MS) > 0) {
        pty_text(pty);
    }
    Run difference = compare(pty, path, width, height);
    /* A chart or a verdict may still be on its way from the program's worker. */
    const double deadline = pl_now() + MOST_SECONDS;
    while (difference.code != 0 && pl_now() < deadline && pty_read(pty, STILL_MS) > 0) {
        pty_text(pty);
        difference = compare(pty, path, width, height);
    }
    if (difference.code != 0 && snapshots_are_being_renewed()) {
        output_of("cp .screen '%s'", path);
        printf("Wrote %s\n", path);
        return true;
    }
    fprintf(stderr, "%s%s", difference.out, difference.err);
    return difference.code == 0;
}
