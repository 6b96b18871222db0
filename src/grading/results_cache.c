#include "grading/results_cache.h"

#include "base/support.h"
#include "store/file.h"

#include <errno.h>
#include <fcntl.h>
#include <pthread.h>
#include <stddef.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/* The release is part of it, because another one's built-in players may play differently. */
static const char heading[] = "parlor-cache 1 " PARLOR_VERSION "\n";

enum { HEADING_SIZE = sizeof heading - 1, FIRST_CAPACITY = 1024 };

/* What comes before each entry's bytes. A later entry replaces an earlier one with its key. */
typedef struct CacheLabel {
    char key[48];
    uint32_t size;
    uint32_t check; /* of the two above, so that the file can be indexed by its labels alone */
    uint64_t contents_check;
} CacheLabel;

typedef struct CacheSlot {
    uint64_t key_hash;
    off_t offset; /* of the label; zero in a free slot */
    uint32_t size;
    bool used;
} CacheSlot;

struct ResultsCache {
    ContestCache interface;
    Path path;
    int fd;
    pthread_mutex_t lock; /* over the rest */
    off_t end;
    CacheSlot *slots; /* a hash table, at most half full */
    size_t capacity;
    size_t count;
};

/* FNV-1a. */
static uint64_t checksum(const void *bytes, size_t size) {
    uint64_t sum = 0xcbf29ce484222325U;
    for (size_t i = 0; i < size; i++) {
        sum = (sum ^ ((const unsigned char *)bytes)[i]) * 0x100000001b3U;
    }
    return sum;
}

static uint32_t label_check(const CacheLabel *label) {
    return (uint32_t)checksum(label, offsetof(CacheLabel, check));
}

static bool read_at(int fd, void *bytes, size_t size, off_t offset) {
    return pread(fd, bytes, size, offset) == (ssize_t)size;
}

static bool write_at(int fd, const void *bytes, size_t size, off_t offset) {
    for (size_t done = 0; done < size;) {
        const ssize_t written =
            pwrite(fd, (const char *)bytes + done, size - done, offset + (off_t)done);
        if (written < 0 && errno != EINTR) {
            return false;
        }
        done += written > 0 ? (size_t)written : 0;
    }
    return true;
}

static CacheSlot *find_slot(CacheSlot slots[], size_t capacity, uint64_t key_hash) {
    size_t at = (size_t)(key_hash ^ key_hash >> 32) % capacity;
    while (slots[at].offset != 0 && slots[at].key_hash != key_hash) {
        at = (at + 1) % capacity;
    }
    return &slots[at];
}

static bool make_room(ResultsCache *cache, ParlorError *error) {
    if (2 * cache->count < cache->capacity) {
        return true;
    }
    const size_t capacity = cache->capacity > 0 ? 2 * cache->capacity : FIRST_CAPACITY;
    CacheSlot *slots = calloc(capacity, sizeof *slots);
    if (slots == NULL) {
        return pl_no_memory(error);
    }
    for (size_t i = 0; i < cache->capacity; i++) {
        if (cache->slots[i].offset != 0) {
            *find_slot(slots, capacity, cache->slots[i].key_hash) = cache->slots[i];
        }
    }
    free(cache->slots);
    cache->slots = slots;
    cache->capacity = capacity;
    return true;
}

/* Takes the entry that starts at `end` into the index. */
static bool index_entry(ResultsCache *cache, const CacheLabel *label, bool used,
                        ParlorError *error) {
    if (!make_room(cache, error)) {
        return false;
    }
    const uint64_t key_hash = checksum(label->key, strnlen(label->key, sizeof label->key));
    CacheSlot *slot = find_slot(cache->slots, cache->capacity, key_hash);
    cache->count += slot->offset == 0;
    *slot = (CacheSlot){key_hash, cache->end, label->size, used};
    cache->end += (off_t)(sizeof *label + label->size);
    return true;
}

static void *get(void *context, const char *key, size_t *size) {
    ResultsCache *cache = context;
    pthread_mutex_lock(&cache->lock);
    CacheSlot *slot = find_slot(cache->slots, cache->capacity, checksum(key, strlen(key)));
    slot->used = slot->offset != 0;
    const off_t offset = slot->offset;
    *size = slot->size;
    pthread_mutex_unlock(&cache->lock);

    CacheLabel label;
    void *bytes = offset != 0 ? malloc(*size + 1) : NULL;
    if (bytes != NULL && read_at(cache->fd, &label, sizeof label, offset) &&
        strncmp(label.key, key, sizeof label.key) == 0 &&
        read_at(cache->fd, bytes, *size, offset + (off_t)sizeof label) &&
        checksum(bytes, *size) == label.contents_check) {
        return bytes;
    }
    free(bytes);
    return NULL;
}

static bool fail_to_write(const ResultsCache *cache, ParlorError *error) {
    file_fail(error, "write", cache->path.text);
    return pl_error_prefix(error, "Check that the disk has room, and run again to go on. ");
}

static bool put(void *context, const char *key, const void *bytes, size_t size,
                ParlorError *error) {
    ResultsCache *cache = context;
    CacheLabel label = {.size = (uint32_t)size, .contents_check = checksum(bytes, size)};
    snprintf(label.key, sizeof label.key, "%s", key);
    label.check = label_check(&label);
    pthread_mutex_lock(&cache->lock);
    const bool written = write_at(cache->fd, &label, sizeof label, cache->end) &&
                         write_at(cache->fd, bytes, size, cache->end + (off_t)sizeof label);
    const bool kept =
        written ? index_entry(cache, &label, true, error) : fail_to_write(cache, error);
    pthread_mutex_unlock(&cache->lock);
    return kept;
}

/* Indexes the file as far as it is sound, and cuts off the rest. */
static bool load(ResultsCache *cache, ParlorError *error) {
    struct stat status;
    if (cache->fd < 0 || fstat(cache->fd, &status) != 0) {
        return file_fail(error, "open", cache->path.text);
    }
    char found[HEADING_SIZE];
    const bool current =
        read_at(cache->fd, found, HEADING_SIZE, 0) && memcmp(found, heading, HEADING_SIZE) == 0;
    cache->end = HEADING_SIZE;
    CacheLabel label;
    while (current && read_at(cache->fd, &label, sizeof label, cache->end) &&
           label.check == label_check(&label) &&
           cache->end + (off_t)(sizeof label + label.size) <= status.st_size) {
        if (!index_entry(cache, &label, false, error)) {
            return false;
        }
    }
    return (ftruncate(cache->fd, cache->end) == 0 &&
            (current || write_at(cache->fd, heading, HEADING_SIZE, 0))) ||
           fail_to_write(cache, error);
}

ResultsCache *results_cache_open(const char *path, ParlorError *error) {
    ResultsCache *cache = calloc(1, sizeof *cache);
    if (cache == NULL) {
        pl_no_memory(error);
        return NULL;
    }
    cache->interface = (ContestCache){get, put, cache};
    pthread_mutex_init(&cache->lock, NULL);
    snprintf(cache->path.text, PATH_SIZE, "%s", path);
    cache->fd = open(path, O_RDWR | O_CREAT | O_NOFOLLOW | O_CLOEXEC, 0666);
    if (!load(cache, error) || !make_room(cache, error)) {
        results_cache_close(cache);
        return NULL;
    }
    return cache;
}

const ContestCache *results_cache_interface(ResultsCache *cache) {
    return &cache->interface;
}

static bool copy_used_entries(const ResultsCache *cache, int to) {
    bool copied = write_at(to, heading, HEADING_SIZE, 0);
    off_t end = HEADING_SIZE;
    for (size_t i = 0; copied && i < cache->capacity; i++) {
        const CacheSlot *slot = &cache->slots[i];
        if (slot->used) {
            const size_t size = sizeof(CacheLabel) + slot->size;
            void *entry = malloc(size);
            copied = entry != NULL && read_at(cache->fd, entry, size, slot->offset) &&
                     write_at(to, entry, size, end);
            end += (off_t)size;
            free(entry);
        }
    }
    return copied && fsync(to) == 0;
}

void results_cache_prune(ResultsCache *cache, uint64_t allowance) {
    uint64_t used = HEADING_SIZE;
    for (size_t i = 0; i < cache->capacity; i++) {
        used += cache->slots[i].used ? sizeof(CacheLabel) + cache->slots[i].size : 0;
    }
    const uint64_t unused = (uint64_t)cache->end - used;
    Path fresh;
    if (unused <= allowance || unused <= used ||
        snprintf(fresh.text, PATH_SIZE, "%s.tmp", cache->path.text) >= PATH_SIZE) {
        return;
    }
    /* If this fails, the old file serves as well. */
    const int fd = open(fresh.text, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    if (fd >= 0) {
        if (!copy_used_entries(cache, fd) || rename(fresh.text, cache->path.text) != 0) {
            unlink(fresh.text);
        }
        close(fd);
    }
}

void results_cache_close(ResultsCache *cache) {
    if (cache == NULL) {
        return;
    }
    if (cache->fd >= 0) {
        close(cache->fd);
    }
    pthread_mutex_destroy(&cache->lock);
    free(cache->slots);
    free(cache);
}
