/* Records are ordered by the dates of their files. A clock can go back, so a record that would
 * not be the latest is dated just after the one that is. Finding a game then needs no index. */
#ifndef PARLOR_STORE_RECENCY_H
#define PARLOR_STORE_RECENCY_H

#include <stdbool.h>
#include <time.h>

/* The date of the latest record other than `path`: zero if there is none, or if `path` is not
 * among the records. Returns false if the folder cannot be listed. */
bool recency_newest_other(const char *path, struct timespec *newest);

/* Dates the open file after `other`, unless it already is. */
void recency_put_after(int fd, struct timespec other);

#endif
