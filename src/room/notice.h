/* Something to tell the user that is not the failure of a call. Zeroed, it is empty. */
#ifndef PARLOR_ROOM_NOTICE_H
#define PARLOR_ROOM_NOTICE_H

#include <parlor/base.h>

typedef ParlorError Notice;

/* Formats as printf() does. What it quotes is made safe to show. */
#define notice_set(notice, ...) ((void)parlor_fail(notice, __VA_ARGS__))

static inline void notice_clear(Notice *notice) {
    notice->message[0] = '\0';
}

static inline bool notice_is_set(const Notice *notice) {
    return notice->message[0] != '\0';
}

#endif
