/* Packs numbers in as few bytes as they need, and unpacks them without trusting the bytes. */
#include "exact/packet.h"

#include "base/support.h"

#include <string.h>

/* A number is written in groups of seven bits, the lowest first. The top bit says "more". */
enum { GROUP_BITS = 7, MORE = 1 << GROUP_BITS };

void pl_pack_bytes(Packer *out, const void *bytes, size_t size) {
    if (size == 0 || out->lacks_memory) {
        return;
    }
    unsigned char *grown = pl_grow(out->bytes, &out->capacity, out->size + size, 1);
    out->lacks_memory = grown == NULL;
    if (grown != NULL) {
        out->bytes = grown;
        memcpy(grown + out->size, bytes, size);
        out->size += size;
    }
}

void pl_pack_number(Packer *out, uint64_t number) {
    unsigned char groups[64 / GROUP_BITS + 1];
    size_t count = 0;
    for (; number >= MORE; number >>= GROUP_BITS) {
        groups[count++] = (unsigned char)(number % MORE + MORE);
    }
    groups[count++] = (unsigned char)number;
    pl_pack_bytes(out, groups, count);
}

void pl_pack_real(Packer *out, double real) {
    uint64_t bits = 0;
    memcpy(&bits, &real, sizeof bits);
    /* Round numbers end in zero bytes, so they are short when reversed. */
    pl_pack_number(out, __builtin_bswap64(bits));
}

void pl_pack_text(Packer *out, const char *text) {
    pl_pack_number(out, strlen(text));
    pl_pack_bytes(out, text, strlen(text));
}

static void unpack_bytes(Unpacker *in, void *bytes, size_t size) {
    in->damaged = in->damaged || size > in->left;
    if (in->damaged) {
        memset(bytes, 0, size);
        return;
    }
    memcpy(bytes, in->next, size);
    in->next += size;
    in->left -= size;
}

uint64_t pl_unpack_number(Unpacker *in, uint64_t max) {
    uint64_t number = 0;
    unsigned char group = MORE;
    for (int shift = 0; shift < 64 && group >= MORE; shift += GROUP_BITS) {
        unpack_bytes(in, &group, 1);
        number |= (uint64_t)(group % MORE) << shift;
    }
    in->damaged = in->damaged || group >= MORE || number > max;
    return in->damaged ? 0 : number;
}

int pl_unpack_int(Unpacker *in, int max) {
    in->damaged = in->damaged || max < 0;
    return (int)pl_unpack_number(in, (uint64_t)max);
}

double pl_unpack_real(Unpacker *in, double max) {
    const uint64_t bits = __builtin_bswap64(pl_unpack_number(in, UINT64_MAX));
    double real = 0;
    memcpy(&real, &bits, sizeof real);
    const bool in_range = real >= 0 && real <= max;
    in->damaged = in->damaged || !in_range;
    return in->damaged ? 0 : real;
}

double pl_unpack_chance(Unpacker *in) {
    return pl_unpack_real(in, 1 + 1e-9);
}

void pl_unpack_text(Unpacker *in, char *text, size_t size) {
    const size_t length = (size_t)pl_unpack_number(in, size - 1);
    unpack_bytes(in, text, length);
    text[length] = '\0';
}
