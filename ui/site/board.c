#include "site/board.h"

#include "base/support.h"
#include "text/html.h"

#include <stdlib.h>
#include <string.h>

/* The sides' marks are set apart from the numbers and lines around them. */
static void write_marked(FILE *out, const char *text, const char *const sides[]) {
    while (*text != '\0') {
        const size_t length = strcspn(text, " \n");
        const Phrase word = phrase("%.*s", (int)(length > 0 ? length : 1), text);
        int side = 0;
        while (sides != NULL && side < 2 && strcmp(word.text, sides[side]) != 0) {
            side++;
        }
        if (sides != NULL && side < 2) {
            html(out, "<b class=\"side%d\">%s</b>", side, word.text);
        } else {
            html(out, "%s", word.text);
        }
        text += strlen(word.text);
    }
}

bool board_write(FILE *out, const Scene *scene, ParlorError *error) {
    if (has_long_turns(scene->game)) {
        return true;
    }
    if (scene->view->write_diagram != NULL) {
        scene->view->write_diagram(out, scene);
        return true;
    }
    char *text = NULL;
    size_t size = 0;
    FILE *memory = open_memstream(&text, &size);
    if (memory == NULL) {
        return pl_no_memory(error);
    }
    scene->view->print(scene, memory);
    const bool failed = ferror(memory) != 0;
    const bool printed = fclose(memory) == 0 && !failed && text != NULL;
    if (printed) {
        html(out, "<pre class=\"board\">\n");
        write_marked(out, text, scene->view->sides);
        html(out, "</pre>");
    }
    free(text);
    return printed || pl_no_memory(error);
}
