/* What Parlor remembers between runs, apart from games: see docs/records.md. */
#ifndef UI_STORE_SETTINGS_H
#define UI_STORE_SETTINGS_H

#include <parlor/internal/table.h>

typedef enum Animation {
    ANIMATION_OFF,
    ANIMATION_FAST,
    ANIMATION_NORMAL,
    ANIMATION_SLOW,
    ANIMATION_COUNT
} Animation;

extern const char *const animation_names[ANIMATION_COUNT];

/* Clear this when done with it. */
typedef struct Settings {
    Animation animation;
    bool coach;
    bool tutor;
    char names[PARLOR_MAX_SEATS][NAME_SIZE]; /* of the humans last at a table; may be empty */
    char last_table[64];                     /* the id of a ready-made table, or empty */
    Table custom;                            /* its game is NULL until one has been played */
    Comments comments;
    bool damaged; /* the file could not be read, so it must not be overwritten */
} Settings;

/* A missing file gives the defaults. So does one that cannot be read, but with a failure. */
bool settings_load(Settings *settings, ParlorError *error);
bool settings_parse(Settings *settings, const char *source, const char *bytes, size_t size,
                    ParlorError *error);

bool settings_save(const Settings *settings, ParlorError *error);
void settings_write(const Settings *settings, FILE *out);

void settings_clear(Settings *settings);

/* The name to offer the `index`th human at a table. */
const char *settings_name(const Settings *settings, int index);
/* Remembers the names of the humans at `table`. */
void settings_note_names(Settings *settings, const Table *table);

#endif
