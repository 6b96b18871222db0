#include "store/solved_puzzles.h"

#include "base/support.h"
#include "base/text.h"
#include "record/line_reader.h"
#include "store/shared_file.h"

#include <stdlib.h>
#include <string.h>

#define FILE_NAME ".puzzles"
#define FORMAT "parlor-puzzles"

enum { VERSION = 1, SIZE_LIMIT = 16 << 20 };

bool solved_puzzles_have(const SolvedPuzzles *solved, const char *person, const char *puzzle) {
    for (size_t i = 0; i < solved->count; i++) {
        if (strcmp(solved->items[i].puzzle, puzzle) == 0 &&
            pl_text_equal(solved->items[i].person, person)) {
            return true;
        }
    }
    return false;
}

bool solved_puzzles_add(SolvedPuzzles *solved, const char *person, const char *puzzle,
                        ParlorError *error) {
    SolvedPuzzle *items =
        pl_grow(solved->items, &solved->capacity, solved->count + 1, sizeof *items);
    if (items == NULL) {
        return pl_no_memory(error);
    }
    solved->items = items;
    const SolvedPuzzle added = {strdup(person), strdup(puzzle)};
    if (added.person == NULL || added.puzzle == NULL) {
        free(added.person);
        free(added.puzzle);
        return pl_no_memory(error);
    }
    items[solved->count++] = added;
    return true;
}

void solved_puzzles_clear(SolvedPuzzles *solved) {
    for (size_t i = 0; i < solved->count; i++) {
        free(solved->items[i].person);
        free(solved->items[i].puzzle);
    }
    free(solved->items);
    *solved = (SolvedPuzzles){0};
}

static bool solved_puzzles_parse(SolvedPuzzles *solved, const char *source, const char *bytes,
                                 size_t size, ParlorError *error) {
    if (size == 0) {
        return true; /* it was made only to be locked */
    }
    LineReader reader;
    pl_reader_open(&reader, source, bytes, size);
    bool read = pl_reader_header(&reader, FORMAT, VERSION, error);
    while (read && (read = pl_reader_next(&reader, error)) && reader.count > 0) {
        read = pl_reader_is(&reader, "solved") && reader.count == 3
                   ? solved_puzzles_add(solved, reader.words[1], reader.words[2], error)
                   : parlor_fail(error, "Write 'solved \"NAME\" \"PUZZLE\"', or delete the line.");
    }
    return read || pl_reader_locate_error(&reader, reader.number, error);
}

bool solved_puzzles_load(SolvedPuzzles *solved, ParlorError *error) {
    SharedFile file;
    const bool loaded =
        shared_file_open(&file, FILE_NAME, SIZE_LIMIT, error) &&
        solved_puzzles_parse(solved, file.path.text, file.bytes.data, file.bytes.size, error);
    shared_file_close(&file);
    return loaded;
}

static void write_list(const void *context, FILE *out) {
    const SolvedPuzzles *solved = context;
    fprintf(out, FORMAT " %d\n", VERSION);
    const size_t first =
        solved->count > MOST_SOLVED_PUZZLES ? solved->count - MOST_SOLVED_PUZZLES : 0;
    for (size_t i = first; i < solved->count; i++) {
        fputs("solved", out);
        pl_write_quoted(out, solved->items[i].person);
        pl_write_quoted(out, solved->items[i].puzzle);
        fputc('\n', out);
    }
}

bool solved_puzzles_note(const char *person, const char *puzzle, ParlorError *error) {
    SharedFile file;
    SolvedPuzzles solved = {0};
    const bool noted =
        shared_file_open_locked(&file, FILE_NAME, SIZE_LIMIT, error) &&
        solved_puzzles_parse(&solved, file.path.text, file.bytes.data, file.bytes.size, error) &&
        (solved_puzzles_have(&solved, person, puzzle) ||
         (solved_puzzles_add(&solved, person, puzzle, error) &&
          shared_file_replace(file.path.text, write_list, &solved, false, error)));
    solved_puzzles_clear(&solved);
    shared_file_close(&file);
    return noted;
}
