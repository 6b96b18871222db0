/* The file that --log adds outside bots' lines to. */
#ifndef PARLOR_STORE_LOG_FILE_H
#define PARLOR_STORE_LOG_FILE_H

#include "players/outside.h"

#include <stdatomic.h>

/* `log` points back at this, so it must not be copied. */
typedef struct LogFile {
    BotLog log;
    const char *path;
    int fd;
    atomic_int failure; /* the errno value of a write that failed, or zero */
} LogFile;

/* What the file holds already is kept. */
bool log_file_open(LogFile *file, const char *path, ParlorError *error);
/* Fails if any line was lost. */
bool log_file_close(LogFile *file, ParlorError *error);

#endif
