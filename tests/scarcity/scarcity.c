/* Preloaded into the program, this refuses the request for memory or a thread that SCARCE_AT
 * numbers, and all later ones if SCARCE_STAYS is 1. It then creates the file "refused". */
#define _GNU_SOURCE /* RTLD_NEXT */
#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stdlib.h>
#include <unistd.h>

#ifdef __GLIBC__
/* dlsym() itself may allocate, so the real allocator is reached by glibc's other names for it. */
void *real_malloc(size_t size) __asm__("__libc_malloc");
void *real_calloc(size_t count, size_t size) __asm__("__libc_calloc");
void *real_realloc(void *old, size_t size) __asm__("__libc_realloc");
void *real_memalign(size_t alignment, size_t size) __asm__("__libc_memalign");

static atomic_long requests;
static long refuse_at;
static bool stays;

__attribute__((constructor)) static void read_plan(void) {
    const char *at = getenv("SCARCE_AT");
    const char *staying = getenv("SCARCE_STAYS");
    refuse_at = at != NULL ? strtol(at, NULL, 10) : 0;
    stays = staying != NULL && staying[0] == '1';
    requests = 0;
    unsetenv("LD_PRELOAD"); /* bots get all that they ask for */
}

static bool refuses(void) {
    const long number = ++requests;
    if (refuse_at == 0 || number < refuse_at || (number > refuse_at && !stays)) {
        return false;
    }
    close(open("refused", O_WRONLY | O_CREAT | O_CLOEXEC, 0600));
    errno = ENOMEM;
    return true;
}

/* NOLINTBEGIN(readability-inconsistent-declaration-parameter-name) */
void *malloc(size_t size) {
    return refuses() ? NULL : real_malloc(size);
}

void *calloc(size_t count, size_t size) {
    return refuses() ? NULL : real_calloc(count, size);
}

void *realloc(void *old, size_t size) {
    return refuses() ? NULL : real_realloc(old, size);
}

void *aligned_alloc(size_t alignment, size_t size) {
    return refuses() ? NULL : real_memalign(alignment, size);
}

int pthread_create(pthread_t *thread, const pthread_attr_t *attributes, void *(*run)(void *),
                   void *context) {
    int (*create)(pthread_t *, const pthread_attr_t *, void *(*)(void *), void *) = NULL;
    *(void **)&create = dlsym(RTLD_NEXT, "pthread_create");
    return refuses() ? EAGAIN : create(thread, attributes, run, context);
}
/* NOLINTEND(readability-inconsistent-declaration-parameter-name) */
#endif
