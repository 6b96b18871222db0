/* What every part of the library shares: errors, outcomes of slow calls, and cancellation. */
#ifndef PARLOR_BASE_H
#define PARLOR_BASE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#define PARLOR_VERSION "1.1.0"

#ifdef __GNUC__
#define PARLOR_PRINTF(pattern, first) __attribute__((format(printf, pattern, first)))
#else
#define PARLOR_PRINTF(pattern, first)
#endif

/* Why a call failed, as a sentence fit to show: valid UTF-8 with no control characters.
 * Wherever a function takes one, NULL means that the caller does not want the reason. */
typedef struct ParlorError {
    char message[1024];
    /* The system had no memory, thread, process or open file to give. The request was not wrong,
     * and no player is to blame. parlor_fail() clears it. */
    bool lacks_resources;
} ParlorError;

/* Fills `error` and returns false, so that a failing path is one statement. */
bool parlor_fail(ParlorError *error, const char *format, ...) PARLOR_PRINTF(2, 3);

typedef enum ParlorStatus {
    PARLOR_OK,
    PARLOR_WAITING,   /* a human has not moved yet */
    PARLOR_CANCELLED, /* the watch said to stop; asking again is safe */
    PARLOR_FAILED     /* see the error */
} ParlorStatus;

/* Slow work calls `keep_going` at least every few milliseconds, on the thread that does the work,
 * and stops once it returns false. `progress` runs from 0 to 1, or is negative when unknown. */
typedef struct ParlorWatch {
    bool (*keep_going)(void *context, double progress);
    void *context;
} ParlorWatch;

/* Consults `watch`. A NULL watch never stops anything. */
bool parlor_keep_going(const ParlorWatch *watch, double progress);

#ifdef __cplusplus
}
#endif

#endif
