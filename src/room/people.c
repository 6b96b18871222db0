#include "room/people.h"

#include "base/text.h"
#include "store/progress.h"

#include <stdio.h>

static bool was_at_table(const Settings *settings, const char *name, size_t before) {
    for (size_t i = 0; i < before && i < PARLOR_MAX_SEATS; i++) {
        if (pl_text_equal(settings->names[i], name)) {
            return true;
        }
    }
    return false;
}

/* The table comes first, then the household. Empty for a free place, or a name that came before. */
static const char *name_at(const Settings *settings, const Household *household, size_t index) {
    const char *name = index == 0 ? settings_name(settings, 0)
                       : index < PARLOR_MAX_SEATS
                           ? settings->names[index]
                           : household->people[index - PARLOR_MAX_SEATS].name;
    const bool repeats = index > 0 && (pl_text_equal(name, settings_name(settings, 0)) ||
                                       was_at_table(settings, name, index));
    return repeats ? "" : name;
}

bool people_next(const Settings *settings, const char *current, char next[NAME_SIZE]) {
    Household household;
    household_load(&household, NULL); /* a damaged file is reported where progress is read */
    const size_t count = PARLOR_MAX_SEATS + household.count;
    size_t place = 0;
    while (place < count && !pl_text_equal(name_at(settings, &household, place), current)) {
        place++;
    }
    next[0] = '\0';
    for (size_t i = 1; i < count && next[0] == '\0'; i++) {
        snprintf(next, NAME_SIZE, "%s", name_at(settings, &household, (place + i) % count));
    }
    household_clear(&household);
    return next[0] != '\0';
}
