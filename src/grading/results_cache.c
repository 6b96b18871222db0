/* The work that a contest has finished, kept in an SQLite database for the next run. Each entry is
 * committed at once, so a kill or a full disk costs only the work that was not finished. */
#include "base/random.h"
#include "base/support.h"
#include "grading/results.h"
#include "store/file.h"

#include <errno.h>
#include <pthread.h>
#include <sqlite3.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* The header of macOS 12 leaves out this flag. A library that does not know it passes over it. */
#ifndef SQLITE_OPEN_NOFOLLOW
#define SQLITE_OPEN_NOFOLLOW 0x01000000
#endif

/* The table is named after the release, as another one's built-in players may play differently. */
#define WORK "\"work of " PARLOR_VERSION "\""

/* In exclusive mode the write-ahead log needs no shared memory, which a network drive lacks. Every
 * commit writes whole pages, and most entries are far smaller than the usual page. No commit
 * waits for the disk, so a power cut may damage the file, which costs only time. */
static const char settings[] = "PRAGMA locking_mode = EXCLUSIVE;"
                               "PRAGMA page_size = 1024;"
                               "PRAGMA synchronous = OFF;"
                               "PRAGMA journal_mode = WAL;"
                               "PRAGMA temp_store = MEMORY;";

struct ResultsCache {
    TournamentCache interface;
    Path path;
    pthread_mutex_t lock; /* over the rest */
    sqlite3 *database;
    sqlite3_stmt *select;
    sqlite3_stmt *replace;
    sqlite3_int64 *used; /* the id of each entry that was read or written since it was opened */
    size_t used_count;
    size_t used_capacity;
};

/* The functions that return an int return one of SQLite's result codes. */
static int execute(const ResultsCache *cache, const char *sql) {
    return sqlite3_exec(cache->database, sql, NULL, NULL, NULL);
}

static int prepare(const ResultsCache *cache, const char *sql, sqlite3_stmt **statement) {
    return sqlite3_prepare_v2(cache->database, sql, -1, statement, NULL);
}

/* The number that a query gives, or zero if it fails. */
static int64_t query(const ResultsCache *cache, const char *sql) {
    sqlite3_stmt *statement = NULL;
    prepare(cache, sql, &statement);
    const int64_t number =
        sqlite3_step(statement) == SQLITE_ROW ? sqlite3_column_int64(statement, 0) : 0;
    sqlite3_finalize(statement);
    return number;
}

static void close_database(ResultsCache *cache) {
    sqlite3_finalize(cache->select);
    sqlite3_finalize(cache->replace);
    sqlite3_close(cache->database);
    cache->select = NULL;
    cache->replace = NULL;
    cache->database = NULL;
}

/* "unix-none" takes no locks: the results folder has one, and some file systems refuse them. */
static int open_database(ResultsCache *cache, bool is_new) {
    const int flags = SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE | SQLITE_OPEN_NOFOLLOW;
    int code = sqlite3_open_v2(cache->path.text, &cache->database, flags, "unix-none");
    if (code == SQLITE_OK) {
        code = execute(cache, settings);
    }
    if (code == SQLITE_OK && is_new) {
        code = execute(cache, "CREATE TABLE " WORK " (id INTEGER PRIMARY KEY, bytes BLOB)");
    }
    if (code == SQLITE_OK) {
        code = prepare(cache, "SELECT bytes FROM " WORK " WHERE id = ?", &cache->select);
    }
    if (code == SQLITE_OK) {
        code = prepare(cache, "REPLACE INTO " WORK " VALUES (?, ?)", &cache->replace);
    }
    return code;
}

/* Whether the fault lies in what the file holds or lacks, and not in the machine. */
static bool is_unusable(int code) {
    return code != SQLITE_OK && code != SQLITE_FULL && code != SQLITE_IOERR &&
           code != SQLITE_CANTOPEN && code != SQLITE_NOMEM;
}

/* Nothing is lost but time, as all that the cache holds can be worked out again. */
static int begin_again(ResultsCache *cache) {
    close_database(cache);
    char log[PATH_SIZE + sizeof "-wal"];
    snprintf(log, sizeof log, "%s-wal", cache->path.text);
    unlink(log);
    unlink(cache->path.text);
    return open_database(cache, true);
}

static bool fail(const ResultsCache *cache, int code, ParlorError *error) {
    if (code == SQLITE_NOMEM) {
        return pl_no_memory(error);
    }
    const int cause = code == SQLITE_FULL ? ENOSPC : sqlite3_system_errno(cache->database);
    errno = cause != 0 ? cause : EIO;
    if (code == SQLITE_CANTOPEN) {
        return file_fail(error, "open", cache->path.text);
    }
    file_fail(error, "write", cache->path.text);
    return pl_error_prefix(error, "Check that the disk has room, and run again to go on. ");
}

/* A number spares the table an index. The contest's own check of an entry covers the whole key. */
static sqlite3_int64 id_of(const char *key) {
    return (sqlite3_int64)(pl_hash_text(0, key) >> 1);
}

static bool note_use(ResultsCache *cache, sqlite3_int64 id) {
    return PL_APPEND(cache->used, cache->used_count, cache->used_capacity, id, NULL);
}

static void *get(void *context, const char *key, size_t *size) {
    ResultsCache *cache = context;
    const sqlite3_int64 id = id_of(key);
    void *bytes = NULL;
    pthread_mutex_lock(&cache->lock);
    sqlite3_bind_int64(cache->select, 1, id);
    if (sqlite3_step(cache->select) == SQLITE_ROW && note_use(cache, id)) {
        const void *blob = sqlite3_column_blob(cache->select, 0);
        *size = (size_t)sqlite3_column_bytes(cache->select, 0);
        bytes = calloc(*size + 1, 1);
        if (bytes != NULL && blob != NULL) {
            memcpy(bytes, blob, *size);
        }
    }
    sqlite3_reset(cache->select);
    pthread_mutex_unlock(&cache->lock);
    return bytes;
}

static bool put(void *context, const char *key, const void *bytes, size_t size,
                ParlorError *error) {
    ResultsCache *cache = context;
    const sqlite3_int64 id = id_of(key);
    pthread_mutex_lock(&cache->lock);
    sqlite3_bind_int64(cache->replace, 1, id);
    int code = note_use(cache, id)
                   ? sqlite3_bind_blob64(cache->replace, 2, bytes, size, SQLITE_STATIC)
                   : SQLITE_NOMEM;
    if (code == SQLITE_OK) {
        sqlite3_step(cache->replace);
        code = sqlite3_reset(cache->replace);
    }
    const bool kept = code == SQLITE_OK || fail(cache, code, error);
    pthread_mutex_unlock(&cache->lock);
    return kept;
}

ResultsCache *results_cache_open(const char *path, ParlorError *error) {
    const bool exists = access(path, F_OK) == 0;
    if (exists && access(path, W_OK) != 0) {
        file_fail(error, "write", path);
        return NULL;
    }
    ResultsCache *cache = pl_allocate(sizeof *cache, error);
    if (cache == NULL) {
        return NULL;
    }
    cache->interface = (TournamentCache){get, put, cache};
    pthread_mutex_init(&cache->lock, NULL);
    snprintf(cache->path.text, PATH_SIZE, "%s", path);
    int code = open_database(cache, !exists);
    /* Damage that showed only later would cost this run's work too. */
    if (is_unusable(code) ||
        (code == SQLITE_OK &&
         query(cache, "SELECT quick_check = 'ok' FROM pragma_quick_check") == 0)) {
        code = begin_again(cache);
    }
    if (code != SQLITE_OK) {
        fail(cache, code, error);
        results_cache_close(cache);
        return NULL;
    }
    return cache;
}

const TournamentCache *results_cache_interface(ResultsCache *cache) {
    return &cache->interface;
}

/* Fills the temporary table `used`. */
static bool list_used(const ResultsCache *cache) {
    sqlite3_stmt *insert = NULL;
    bool listed = execute(cache, "CREATE TEMP TABLE used (id INTEGER PRIMARY KEY)") == SQLITE_OK &&
                  prepare(cache, "REPLACE INTO used VALUES (?)", &insert) == SQLITE_OK;
    for (size_t i = 0; listed && i < cache->used_count; i++) {
        sqlite3_bind_int64(insert, 1, cache->used[i]);
        sqlite3_step(insert);
        listed = sqlite3_reset(insert) == SQLITE_OK;
    }
    sqlite3_finalize(insert);
    return listed;
}

/* If any of this fails, the database serves as well as it is. */
void results_cache_prune(ResultsCache *cache, int64_t allowance) {
    const int64_t size = query(cache, "PRAGMA page_count") * query(cache, "PRAGMA page_size");
    if (size <= allowance || !list_used(cache)) {
        return;
    }
    const int64_t all = query(cache, "SELECT sum(length(bytes)) FROM " WORK);
    const int64_t unused =
        query(cache, "SELECT sum(length(bytes)) FROM " WORK " WHERE id NOT IN used");
    if (unused > allowance && 2 * unused > all) {
        execute(cache, "DELETE FROM " WORK " WHERE id NOT IN used; VACUUM");
    }
    execute(cache, "DROP TABLE used");
}

void results_cache_close(ResultsCache *cache) {
    if (cache == NULL) {
        return;
    }
    close_database(cache);
    pthread_mutex_destroy(&cache->lock);
    free(cache->used);
    free(cache);
}
