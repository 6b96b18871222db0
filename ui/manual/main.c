/* Makes the man page or a completion script. It copies a template, and replaces each line such as
 * "@flags@" with text made from the list of commands and the catalogue. */
#include "base/text.h"
#include "manual/parts.h"

#include <parlor/game.h>

#include <errno.h>
#include <stdlib.h>
#include <string.h>

static const struct {
    const char *line;
    void (*write)(FILE *out);
} placeholders[] = {
    {"@title@", man_write_title},
    {"@synopsis@", man_write_synopsis},
    {"@commands@", man_write_commands},
    {"@games@", man_write_games},
    {"@flags@", man_write_flags},
    {"@examples@", man_write_examples},
    {"@bash_lists@", completions_write_bash},
    {"@zsh_lists@", completions_write_zsh},
    {"@fish_lists@", completions_write_fish},
};

static bool write_line(FILE *out, const char *line, ParlorError *error) {
    if (line[0] != '@') {
        fprintf(out, "%s\n", line);
        return true;
    }
    char known[PARLOR_TEXT_SIZE] = "";
    for (int i = 0; i < PL_COUNT(placeholders); i++) {
        if (strcmp(line, placeholders[i].line) == 0) {
            placeholders[i].write(out);
            return true;
        }
        pl_text_append(known, sizeof known, " %s", placeholders[i].line);
    }
    return parlor_fail(error, "There is no placeholder '%s'. Choose from:%s", line, known);
}

/* A failure leaves no file, which the next build would take for a finished one. */
static bool write_file(FILE *in, const char *path, ParlorError *error) {
    FILE *out = fopen(path, "w");
    if (out == NULL) {
        return parlor_fail(error, "Cannot write %s: %s.", path, strerror(errno));
    }
    char *line = NULL;
    size_t size = 0;
    bool ok = true;
    while (ok && getline(&line, &size, in) >= 0) {
        line[strcspn(line, "\r\n")] = '\0';
        ok = write_line(out, line, error);
    }
    free(line);
    const bool stream_failed = ferror(in) || ferror(out);
    if (fclose(out) != 0 || stream_failed) {
        ok = parlor_fail(error, "Cannot make %s: %s.", path, strerror(errno));
    }
    if (!ok) {
        remove(path);
    }
    return ok;
}

int main(int argc, char *argv[]) {
    if (argc != 3) {
        fputs("Usage: write_manual TEMPLATE OUTPUT\n", stderr);
        return EXIT_FAILURE;
    }
    FILE *in = fopen(argv[1], "r");
    if (in == NULL) {
        perror(argv[1]);
        return EXIT_FAILURE;
    }
    ParlorError error = {""};
    const bool ok = write_file(in, argv[2], &error);
    fclose(in);
    if (!ok) {
        fprintf(stderr, "%s: %s\n", argv[1], error.message);
    }
    return ok ? EXIT_SUCCESS : EXIT_FAILURE;
}
