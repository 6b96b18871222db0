/* Turns a terminal's bytes into presses. It does no input and reads no clock: bytes and times go
 * in, and presses come out. No part of a sequence is ever a key, wherever the stream is split.
 *
 * Silence settles two things only. A lone Esc is the Esc key, and if a tail follows after all, the
 * tail means nothing. A sequence or a paste that has stalled for seconds is given up when a single
 * byte arrives alone, as a typed key does. */
#ifndef UI_TERMINAL_DECODER_H
#define UI_TERMINAL_DECODER_H

#include "terminal/keymap.h"

/* One thing that the user did: a key, a click, or a character of a paste. */
typedef struct Press {
    int key; /* a character, or a PRESS_ value */
    int x;   /* of a click */
    int y;
    bool pasted;
} Press;

/* What one byte, or one silence, has settled, in order. */
typedef struct Presses {
    Press items[4];
    int count;
} Presses;

enum { SEQUENCE_SIZE = 32 };

/* A key of one kind of terminal. With PRESS_NONE, it only says where the bytes end. */
typedef struct ListedKey {
    const char *bytes;
    int key;
} ListedKey;

typedef enum DecoderState {
    DECODER_GROUND,
    DECODER_CHARACTER,   /* inside a UTF-8 character */
    DECODER_ESCAPE,      /* after Esc */
    DECODER_TWO_ESCAPES, /* Esc twice, or Alt with a sequence */
    DECODER_LATE_ESCAPE, /* Esc was given out as a key, but a tail may still come */
    DECODER_CSI,         /* after Esc [ */
    DECODER_SS3,         /* after Esc O */
    DECODER_STRING,      /* OSC, DCS, APC, PM or SOS */
    DECODER_BYTE_MOUSE,  /* after Esc [ M */
    DECODER_LAST_BYTE,   /* after the Linux console's Esc [ [ */
    DECODER_LISTED       /* inside a listed key that follows none of these forms */
} DecoderState;

/* Zeroed, this is ready. The caller may set only `listed` and its count: the terminal's keys. */
typedef struct Decoder {
    const ListedKey *listed;
    int listed_count;

    DecoderState state;
    char bytes[SEQUENCE_SIZE]; /* of the sequence so far, as a string */
    int length;
    bool muted; /* the sequence will give no press */
    bool pasting;
    bool in_doubt; /* `doubtful` came after a stall: it is a key unless more follows at once */
    unsigned char doubtful;
    double byte_at;  /* when the last byte came */
    double paste_at; /* when pasted text last flowed */
} Decoder;

/* Times are in seconds, and never go back. */
Presses decoder_take(Decoder *decoder, unsigned char byte, double now);
/* Tells it that no more has come by `now`. */
Presses decoder_wait(Decoder *decoder, double now);
/* When decoder_wait() will next have something to say, or zero for never. */
double decoder_deadline(const Decoder *decoder);

#endif
