/* When a record was saved, and the text form of that. */
#ifndef PARLOR_RECORD_DATE_H
#define PARLOR_RECORD_DATE_H

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <time.h>

/* Microseconds since 1970 began, in UTC. Zero stands for no date. */
typedef int64_t Date;

enum { DATE_SECOND = 1000000 };

/* The nearest date that can be written. */
Date pl_date_at(time_t seconds, long microseconds);
Date pl_date_now(void);

/* Counts by the year, month and day alone, so 1 January 1970 is zero in any time zone. */
int pl_days_since_1970(const struct tm *calendar);

/* The form is 2024-03-01T18:30:00.250000Z. The fraction may be left out. */
bool pl_date_parse(const char *text, Date *date);
void pl_date_write(Date date, FILE *out);

#endif
