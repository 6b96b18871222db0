/* What the names and paths of files say, above all in the exports of course sites. */
#ifndef PARLOR_GRADING_FILE_NAMES_H
#define PARLOR_GRADING_FILE_NAMES_H

#include "base/text.h"

/* Whether `word` is one of the space-separated words in `list`, in any letter case. */
bool word_is_in(const char *word, const char *list);

/* Whether `path` is `folder` or anywhere under it, going by their text. "" holds nothing. */
bool path_is_within(const char *path, const char *folder);

/* What follows the last slash. */
const char *name_of(const char *path);
/* What follows the name's last dot; "" if it has none. */
const char *extension_of(const char *path);

typedef struct FileName {
    char text[NAME_SIZE];
} FileName;

/* The name without its extension. */
FileName stem_of(const char *path);

/* Hidden files, and what systems and tools leave behind. */
bool name_is_clutter(const char *name);
bool name_is_document(const char *name);
bool name_is_archive(const char *name);

/* The name that the student gave: "Pig.java" for "lastfirst_12345_678_Pig-1.java". */
FileName name_as_handed_in(const char *name);

/* Whether the file `later` looks like a newer version of `earlier`, as "pig-1.py" of "pig.py". */
bool name_is_resubmission(const char *later, const char *earlier);

#endif
