/* A small text file that several copies of the program change. Each change is made under a lock,
 * to what the file holds at that moment, and replaces it in one step. */
#ifndef PARLOR_STORE_SHARED_FILE_H
#define PARLOR_STORE_SHARED_FILE_H

#include "store/file.h"

#include <stdio.h>

/* Waits briefly for the lock of `path`, which is created empty if need be. Returns a descriptor
 * to read it by and then close, or -1. */
int shared_file_lock(const char *path, ParlorError *error);

/* Gives the locked `path` what `write` prints, or leaves it as it was. With `flush`, it waits
 * until that would survive a power cut. */
bool shared_file_replace(const char *path, void (*write)(const void *context, FILE *out),
                         const void *context, bool flush, ParlorError *error);

/* Reads the file without its lock. A missing one gives no bytes. */
bool shared_file_read(const char *path, size_t limit, Bytes *bytes, ParlorError *error);

/* A shared file in the folder of records, as it was when opened. */
typedef struct SharedFile {
    Path path;   /* after any symbolic links */
    Bytes bytes; /* none if it is missing */
    int lock;    /* a descriptor, or -1 */
} SharedFile;

/* `name` must start with a dot, or the file would be taken for a record. Call shared_file_close()
 * whatever the outcome. */
bool shared_file_open(SharedFile *file, const char *name, size_t limit, ParlorError *error);
/* The same, but it holds the lock until it is closed, and makes the folder if need be. */
bool shared_file_open_locked(SharedFile *file, const char *name, size_t limit, ParlorError *error);
void shared_file_close(SharedFile *file);

#endif
