/* Values as bytes, for work that is kept between runs. The form is the same on every machine. */
#ifndef PARLOR_EXACT_PACKET_H
#define PARLOR_EXACT_PACKET_H

#include <parlor/base.h>

/* Start with all zero. A failure is noted and makes later calls do nothing, so check only once. */
typedef struct Packer {
    unsigned char *bytes; /* for the owner to free() */
    size_t size;
    size_t capacity;
    bool lacks_memory;
} Packer;

void pl_pack_number(Packer *out, uint64_t number); /* small ones take one byte */
void pl_pack_real(Packer *out, double real);
void pl_pack_bytes(Packer *out, const void *bytes, size_t size);
void pl_pack_text(Packer *out, const char *text);

/* After any damage, every call gives zero. */
typedef struct Unpacker {
    const unsigned char *next;
    size_t left;
    bool damaged;
} Unpacker;

/* A value above `max` counts as damage, and so does a real that is negative or not a number. */
uint64_t pl_unpack_number(Unpacker *in, uint64_t max);
int pl_unpack_int(Unpacker *in, int max);
double pl_unpack_real(Unpacker *in, double max);
double pl_unpack_chance(Unpacker *in); /* a real up to 1, or past it by rounding */
void pl_unpack_text(Unpacker *in, char *text, size_t size);

#endif
