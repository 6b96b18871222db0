#include "record/date.h"

#include <ctype.h>
#include <string.h>

#define TO_THE_SECOND "%Y-%m-%dT%H:%M:%S"

/* The last moment of the year 9999. */
static const Date LAST_DATE = INT64_C(253402300800) * DATE_SECOND - 1;

Date pl_date_at(time_t seconds, long microseconds) {
    if (seconds <= 0) {
        return 1;
    }
    return seconds > LAST_DATE / DATE_SECOND ? LAST_DATE
                                             : (Date)seconds * DATE_SECOND + microseconds;
}

Date pl_date_now(void) {
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    return pl_date_at(now.tv_sec, now.tv_nsec / 1000);
}

/* Years begin in March here, so leap days come last. */
int pl_days_since_1970(const struct tm *calendar) {
    enum { DAYS_BEFORE_1970 = 719469 };
    const int year = calendar->tm_year + 1900 - (calendar->tm_mon < 2);
    const int month = (calendar->tm_mon + 10) % 12;
    const int leap_days = year / 4 - year / 100 + year / 400;
    const int day_of_year = (153 * month + 2) / 5 + calendar->tm_mday;
    return 365 * year + leap_days + day_of_year - DAYS_BEFORE_1970;
}

/* What timegm() gives, which POSIX lacks. */
static time_t seconds_in_utc(const struct tm *calendar) {
    const int64_t days = pl_days_since_1970(calendar);
    const int minutes = calendar->tm_hour * 60 + calendar->tm_min;
    return (time_t)((days * 24 * 60 + minutes) * 60 + calendar->tm_sec);
}

bool pl_date_parse(const char *text, Date *date) {
    /* Letter case does not matter in a record. */
    char upper[sizeof "2024-03-01T18:30:00.250000000Z"] = "";
    if (strlen(text) >= sizeof upper) {
        return false;
    }
    for (size_t i = 0; text[i] != '\0'; i++) {
        upper[i] = (char)toupper((unsigned char)text[i]);
    }
    struct tm calendar = {0};
    const char *rest = strptime(upper, TO_THE_SECOND, &calendar);
    if (rest == NULL) {
        return false;
    }
    long microseconds = 0;
    if (*rest == '.') {
        rest++;
        for (long unit = DATE_SECOND / 10; isdigit((unsigned char)*rest); unit /= 10) {
            microseconds += unit * (*rest++ - '0');
        }
    }
    if (strcmp(rest, "Z") != 0) {
        return false;
    }
    *date = pl_date_at(seconds_in_utc(&calendar), microseconds);
    return true;
}

void pl_date_write(Date date, FILE *out) {
    date = date < LAST_DATE ? date : LAST_DATE;
    const time_t seconds = (time_t)(date / DATE_SECOND);
    struct tm calendar = {0};
    gmtime_r(&seconds, &calendar);
    char text[32] = "";
    strftime(text, sizeof text, TO_THE_SECOND, &calendar);
    fprintf(out, "%s.%06dZ", text, (int)(date % DATE_SECOND));
}
