/* The files of a small folder, held in memory. */
#ifndef PARLOR_GRADING_FILE_SET_H
#define PARLOR_GRADING_FILE_SET_H

#include <parlor/base.h>

typedef struct HeldFile {
    char *path; /* from the top of the folder */
    char *data; /* with a NUL after it */
    size_t size;
    bool is_executable;
    bool is_instructors;
} HeldFile;

/* The caller sets the limits and the optional members, and leaves the rest zero. */
typedef struct FileSet {
    size_t most_bytes;
    int most_files;
    bool (*leaves_out)(const char *name); /* optional: files and folders not to read */
    /* Optional: the real path of the folder. With it, a symbolic link to a file inside that folder
     * is read as that file. No other link is ever followed. */
    const char *real_path;

    HeldFile *files;
    int count;
    size_t capacity;
    size_t bytes;
    int entries;        /* files and folders seen */
    int links_left_out; /* symbolic links */
    bool is_too_large;  /* reading failed because of a limit */
} FileSet;

/* Adds all that is in an open folder, and sorts the set by path. */
bool file_set_read(FileSet *set, int folder, ParlorError *error);
/* Adds the file at `source` under the name `path`. */
bool file_set_read_one(FileSet *set, const char *source, const char *path, ParlorError *error);

/* Moves every file of `from` into `set`, in place of any that has the same path. Afterwards
 * `from` can only be freed. */
bool file_set_merge(FileSet *set, FileSet *from, ParlorError *error);

HeldFile *file_set_find(const FileSet *set, const char *path);
bool held_file_rename(HeldFile *file, const char *path, ParlorError *error);

/* Writes the files into an open folder, readable by every user. */
bool file_set_write(const FileSet *set, int folder, ParlorError *error);

/* Mixes the paths and contents of the set into `hash`. */
uint64_t file_set_hash(uint64_t hash, const FileSet *set);

void file_set_free(FileSet *set);

/* Removes a folder and all in it, following no link. A missing folder is no failure. */
bool folder_remove(const char *path, ParlorError *error);

#endif
