/* Something to tell the user that is not the failure of a call. Zeroed, it is empty. */
#ifndef PARLOR_ROOM_NOTICE_H
#define PARLOR_ROOM_NOTICE_H

#include <parlor/base.h>

typedef struct Notice {
    char text[1024];
} Notice;

/* What it quotes is made safe to show. */
void notice_set(Notice *notice, const char *format, ...) PARLOR_PRINTF(2, 3);
void notice_clear(Notice *notice);
bool notice_is_set(const Notice *notice);

#endif
