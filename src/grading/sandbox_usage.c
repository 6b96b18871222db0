#include "grading/sandbox_usage.h"

#include "base/text.h"

#include <dirent.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/statvfs.h>

typedef struct SandboxUsage {
    long memory_kb;
    long threads;
    uint64_t file_bytes;
    uint64_t files;
    bool is_unknown;
} SandboxUsage;

/* A process may end at any moment, but any other failure would hide what it uses. */
static void note_failure(SandboxUsage *usage) {
    usage->is_unknown = usage->is_unknown || (errno != ENOENT && errno != ESRCH);
}

/* The memory of a thread's process, without the programs and libraries that it shares. */
static long read_memory_kb(SandboxUsage *usage, const char *process, const char *thread) {
    static const char *const fields[] = {"RssAnon:", "RssShmem:", "VmSwap:", "VmPTE:"};
    char line[2 * NAME_SIZE];
    snprintf(line, sizeof line, "/proc/%s/task/%s/status", process, thread);
    FILE *file = fopen(line, "re");
    if (file == NULL) {
        note_failure(usage);
        return 0;
    }
    long total = 0;
    while (fgets(line, sizeof line, file) != NULL) {
        for (int i = 0; i < PL_COUNT(fields); i++) {
            const char *value = pl_text_after(line, fields[i]);
            total += value != NULL ? strtol(value, NULL, 10) : 0;
        }
    }
    fclose(file);
    return total;
}

static void measure_process(SandboxUsage *usage, const char *process) {
    char path[2 * NAME_SIZE];
    snprintf(path, sizeof path, "/proc/%s/task", process);
    DIR *threads = opendir(path);
    if (threads == NULL) {
        note_failure(usage);
        return;
    }
    long memory_kb = 0;
    for (const struct dirent *thread = NULL; (thread = readdir(threads)) != NULL;) {
        if (thread->d_name[0] != '.') {
            usage->threads++;
            /* A thread that has ended shows none, while the others go on. */
            memory_kb = memory_kb > 0 ? memory_kb : read_memory_kb(usage, process, thread->d_name);
        }
    }
    usage->memory_kb += memory_kb;
    closedir(threads);
}

static void measure_processes(SandboxUsage *usage) {
    DIR *processes = opendir("/proc");
    if (processes == NULL) {
        usage->is_unknown = true;
        return;
    }
    for (const struct dirent *entry = NULL; (entry = readdir(processes)) != NULL;) {
        if (strtol(entry->d_name, NULL, 10) > 1) {
            measure_process(usage, entry->d_name);
        }
    }
    closedir(processes);
}

static void measure_files(SandboxUsage *usage) {
    static const char *const writable[] = {SANDBOX_FOLDER, "/tmp", "/dev/shm"};
    for (int i = 0; i < PL_COUNT(writable); i++) {
        struct statvfs space;
        if (statvfs(writable[i], &space) == 0) {
            usage->file_bytes += (uint64_t)(space.f_blocks - space.f_bfree) * space.f_frsize;
            usage->files += space.f_files - space.f_ffree;
        }
    }
}

bool sandbox_is_within_limits(SandboxPurpose purpose, ParlorError *excess) {
    SandboxUsage usage = {0};
    measure_processes(&usage);
    measure_files(&usage);
    const long most_mb = purpose == SANDBOX_BUILD ? SANDBOX_BUILD_MB : SANDBOX_RUN_MB;
    if (usage.memory_kb > most_mb * 1024) {
        return parlor_fail(excess, "it used over %ld MB of memory.", most_mb);
    }
    if (usage.threads > SANDBOX_THREADS) {
        return parlor_fail(excess, "it had over %d processes and threads.", SANDBOX_THREADS);
    }
    if (usage.file_bytes > (uint64_t)SANDBOX_FILE_MB << 20 || usage.files > SANDBOX_FILES) {
        return parlor_fail(excess, "it wrote over %d MB, or over %d files.", SANDBOX_FILE_MB,
                           SANDBOX_FILES);
    }
    return !usage.is_unknown || parlor_fail(excess, "what it uses could not be measured.");
}
