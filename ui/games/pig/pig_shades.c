#include "games/pig/pig_shades.h"

#include "src/games/pig/findings.h"

const char *const pig_shade_labels[MAP_SHADES] = {"1-14",  "15-19", "20-24",
                                                  "25-34", "35+",   "never"};

int pig_shade(int total) {
    static const int lowest_total[MAP_SHADES - 1] = {1, 15, 20, 25, 35};
    if (total == PIG_NEVER_HOLDS) {
        return MAP_SHADES - 1;
    }
    int shade = MAP_SHADES - 2;
    while (total < lowest_total[shade]) {
        shade--;
    }
    return shade;
}
