#include "tournament/cache.h"

#include "base/random.h"
#include "base/support.h"

#include <inttypes.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>

enum { KEY_SIZE = 41, CHECK_SIZE = 8 };

static void write_key(CacheKey key, char text[KEY_SIZE]) {
    snprintf(text, KEY_SIZE, "%s-%016" PRIx64, key.kind, key.number);
}

static uint64_t check_of(const char *key, const unsigned char *bytes, size_t size) {
    return pl_hash(pl_hash_text(CACHE_VERSION, key), bytes, size);
}

void *pl_cache_get(const TournamentCache *cache, CacheKey key, Unpacker *in) {
    char text[KEY_SIZE];
    write_key(key, text);
    size_t size = 0;
    unsigned char *bytes = cache->get(cache->context, text, &size);
    if (bytes != NULL && size >= CHECK_SIZE) {
        *in = (Unpacker){.next = bytes, .left = size - CHECK_SIZE};
        uint64_t check = 0;
        for (size_t i = size; i > in->left; i--) {
            check = check << CHAR_BIT | bytes[i - 1];
        }
        if (check == check_of(text, bytes, in->left)) {
            /* cppcheck-suppress returnDanglingLifetime ; the bytes are on the heap */
            return bytes;
        }
    }
    free(bytes);
    return NULL;
}

bool pl_cache_put(const TournamentCache *cache, CacheKey key, Packer *out, ParlorError *error) {
    char text[KEY_SIZE];
    write_key(key, text);
    const uint64_t check = check_of(text, out->bytes, out->size);
    for (int i = 0; i < CHECK_SIZE; i++) {
        const unsigned char byte = (unsigned char)(check >> (i * CHAR_BIT));
        pl_pack_bytes(out, &byte, 1);
    }
    const bool stored = out->lacks_memory
                            ? pl_no_memory(error)
                            : cache->put(cache->context, text, out->bytes, out->size, error);
    free(out->bytes);
    *out = (Packer){0};
    return stored;
}

void pl_unpack_message(Unpacker *in, ParlorError *error) {
    char text[sizeof error->message];
    pl_unpack_text(in, text, sizeof text);
    parlor_fail(error, "%s", text);
}
