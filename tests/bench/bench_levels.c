/* What each level scores against the one below it, by the arena. */
#include "support/sandbox.h"

#include "base/support.h"
#include "base/text.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char *const ladder[] = {"random", "beginner", "easy", "medium", "hard", "expert"};

static const struct {
    const char *label;
    const char *rules;
    int games;        /* for each pair; zero computes exact values */
    int expert_games; /* fewer, because the expert takes up to a second for a move */
} tables[] = {
    {"3x3", "tictactoe"},
    {"Pig", "pig"},
    {"Pig, classic", "pig --classic"},
    {"Two-Dice Pig", "two-dice"},
    {"Big Pig", "two-dice --big"},
    {"6x6, line 4", "tictactoe --width 6 --height 6 --line 4", 1000, 400},
    {"8x8, line 5", "tictactoe --width 8 --height 8 --line 5", 200, 100},
    {"Ultimate", "ultimate", 400, 40},
    {"Four in a Row", "four", 2000, 40},
};

/* In percent. */
static double field_after(const char *json, const char *name) {
    return 100 * strtod(strstr(json, name) + strlen(name), NULL);
}

static void measure(const char *rules, const char *upper, const char *lower, int games) {
    char text[64] = "--exact";
    if (games > 0) {
        snprintf(text, sizeof text, "--games %d --seed 1", games);
    }
    const double start = pl_now();
    const char *json = output_of("parlor arena %s %s %s %s --json", rules, upper, lower, text);
    const double seconds = pl_now() - start;
    snprintf(text, sizeof text, "\"name\":\"%s\"", upper);
    const char *standing = strstr(json, text);
    printf("  %-8s against %-8s %6.2f%%", upper, lower, field_after(standing, "\"score\":"));
    if (games > 0) {
        printf("  (%.0f to %.0f; %d games in %.1f s)", field_after(standing, "\"low\":"),
               field_after(standing, "\"high\":"), games, seconds);
    }
    putchar('\n');
    fflush(stdout);
}

int main(void) {
    sandbox_enter(NULL);
    for (int t = 0; t < PL_COUNT(tables); t++) {
        printf("%s%s\n", tables[t].label, tables[t].games == 0 ? ", exact" : "");
        for (int i = 1; i < PL_COUNT(ladder); i++) {
            measure(tables[t].rules, ladder[i], ladder[i - 1],
                    i == PL_COUNT(ladder) - 1 ? tables[t].expert_games : tables[t].games);
        }
    }
    return sandbox_leave(NULL);
}
