/* A small text file that several copies of the program read and change. Each change is made under a
 * lock, to what the file holds at that moment, and replaces it in one step. A file that cannot be
 * read, or has been cut short, is never overwritten, and comments and symbolic links are kept. */
#ifndef PARLOR_STORE_STORED_FILE_H
#define PARLOR_STORE_STORED_FILE_H

#include "record/line_reader.h"
#include "store/file.h"

/* Describes a file and its contents, which are the value that stands for it in memory. */
typedef struct StoredFile {
    /* Optional: without it, `name` is the whole path. */
    bool (*find_folder)(Path *folder, ParlorError *error);
    const char *name;
    /* The first line is "FORMAT VERSION". This version is written, and any up to it is read. */
    const char *format;
    int version;
    /* Optional: from this version on, a line "end" shows that the file is whole. Without that, a
     * cut is noticed only within a line. */
    int ends_from;
    /* Optional: a file beside it, which exists once this one has held something. An empty file is
     * then damage. Otherwise it counts as missing: older versions left one if killed. */
    const char *witness;
    bool is_typed; /* people write it too, so its last line may lack a line break */
    /* Each line is a number and any text, read as one word. Version 1 has no first line. */
    bool verbatim;
    size_t size_limit;
    bool flush; /* a change waits until it would survive a power cut */

    size_t contents_size;
    /* Frees what the contents hold, and gives them the value of a missing file. */
    void (*reset)(void *contents);
    bool (*read_line)(void *contents, const LineReader *line, ParlorError *error);
    /* Optional: called after the last line, unless the file is empty. */
    bool (*finish_reading)(void *contents, ParlorError *error);
    /* Writes the lines that follow the first. */
    FileWriter *write;
} StoredFile;

/* Fills `contents`, which need not be initialised. A missing file leaves them reset. So does one
 * that cannot be read, but with a failure. Free what they hold with the file's `reset`. */
bool stored_file_read(const StoredFile *file, void *contents, ParlorError *error);

typedef bool StoredChange(void *contents, const void *context, ParlorError *error);

/* Reads the file, lets `change` alter its contents, and writes them back. It creates the file and
 * its folder if need be. On failure the file holds what it held. */
bool stored_file_change(const StoredFile *file, StoredChange *change, const void *context,
                        ParlorError *error);

/* The same reading and writing, with no disk. `comments` is optional, and errors begin
 * "SOURCE:LINE: ". */
bool stored_file_parse(const StoredFile *file, void *contents, Comments *comments,
                       const char *source, const char *bytes, size_t size, ParlorError *error);
void stored_file_print(const StoredFile *file, const void *contents, const Comments *comments,
                       FILE *out);

#endif
