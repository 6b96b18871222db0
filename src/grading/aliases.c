#include "grading/aliases.h"

#include "base/random.h"
#include "base/support.h"
#include "room/session.h"
#include "store/shared_file.h"

#include <stdlib.h>
#include <string.h>

/* The file holds a pseudonym as a number, so the order of these lists must not change. */
static const char *const colours[] = {"Amber",  "Azure",   "Bronze", "Cedar", "Cobalt", "Copper",
                                      "Coral",  "Crimson", "Golden", "Hazel", "Indigo", "Ivory",
                                      "Jade",   "Lemon",   "Lilac",  "Maple", "Mint",   "Olive",
                                      "Russet", "Saffron", "Silver", "Slate", "Teal",   "Violet"};
static const char *const animals[] = {
    "Badger", "Beaver", "Bison",  "Crane", "Dolphin", "Eagle",   "Falcon", "Finch",
    "Fox",    "Gecko",  "Heron",  "Ibis",  "Jaguar",  "Kestrel", "Koala",  "Lark",
    "Lynx",   "Marten", "Moose",  "Orca",  "Osprey",  "Otter",   "Owl",    "Panda",
    "Puffin", "Raven",  "Salmon", "Seal",  "Swan",    "Tiger",   "Wolf",   "Wren"};

enum {
    NUMBERS = 90, /* from 10 to 99 */
    PSEUDONYMS = PL_COUNT(colours) * PL_COUNT(animals) * NUMBERS,
    MOST_REMEMBERED = PSEUDONYMS / 2,
    LONGEST_STEM = 100
};

typedef struct Remembered {
    const char *name;
    int pseudonym;
} Remembered;

/* Everyone who ever took part, in order of arrival. */
typedef struct Register {
    int count;
    Remembered people[MOST_REMEMBERED];
    bool taken[PSEUDONYMS];
} Register;

static void remember(Register *all, const char *name, int pseudonym) {
    all->people[all->count++] = (Remembered){name, pseudonym};
    all->taken[pseudonym] = true;
}

/* Each line is a number, a space and a name. The names stay in `bytes`. */
static bool read_register(Register *all, const Bytes *bytes) {
    for (size_t at = 0; at < bytes->size;) {
        char *line = bytes->data + at;
        char *end = memchr(line, '\n', bytes->size - at);
        char *space = end != NULL ? memchr(line, ' ', (size_t)(end - line)) : NULL;
        if (space == NULL || all->count == MOST_REMEMBERED) {
            return false;
        }
        *space = *end = '\0';
        int pseudonym = 0;
        if (!pl_parse_int(line, 0, PSEUDONYMS - 1, &pseudonym) || all->taken[pseudonym]) {
            return false;
        }
        remember(all, space + 1, pseudonym);
        at += (size_t)(end - line) + 1;
    }
    return true;
}

static void write_register(const void *context, FILE *out) {
    const Register *all = context;
    for (int i = 0; i < all->count; i++) {
        fprintf(out, "%d %s\n", all->people[i].pseudonym, all->people[i].name);
    }
}

/* The place of `name`, which is added if it is new; -1 if there is no room. */
static int enrol(Register *all, const char *name) {
    for (int i = 0; i < all->count; i++) {
        if (strcmp(all->people[i].name, name) == 0) {
            return i;
        }
    }
    if (all->count == MOST_REMEMBERED) {
        return -1;
    }
    uint64_t bits = pl_random(fresh_seed(), (uint64_t)all->count);
    while (all->taken[bits % PSEUDONYMS]) {
        bits = pl_random(bits, 0);
    }
    remember(all, name, (int)(bits % PSEUDONYMS));
    return all->count - 1;
}

static bool is_plain(uint32_t character) {
    return (character >= 'a' && character <= 'z') || (character >= 'A' && character <= 'Z') ||
           (character >= '0' && character <= '9') || character == '_' || character == '-';
}

/* Copies `name` with '_' for what a file's name should not hold, which includes every dot. Returns
 * whether the copy is the whole name in ASCII, so that no system can spell it another way. */
static bool make_stem(char stem[PAGE_NAME_SIZE], const char *name) {
    bool faithful = *name != '\0';
    stem[0] = '\0';
    while (*name != '\0' && strlen(stem) < LONGEST_STEM) {
        const uint32_t character = pl_utf8_next(&name);
        const bool plain = is_plain(character) && (character != '-' || stem[0] != '\0');
        char bytes[UTF8_SIZE];
        pl_utf8_write(plain || (character > 0xa0 && pl_char_printable(character)) ? character : '_',
                      bytes);
        pl_text_append(stem, PAGE_NAME_SIZE, "%s", bytes);
        faithful = faithful && plain;
    }
    return faithful && *name == '\0';
}

/* A web server shows index.html to anyone, and Windows takes the others for devices. */
static bool is_reserved(const char *stem) {
    static const char *const names[] = {"index", "con", "prn", "aux", "nul"};
    for (int i = 0; i < PL_COUNT(names); i++) {
        if (pl_text_equal(stem, names[i])) {
            return true;
        }
    }
    return strlen(stem) == 4 && stem[3] >= '0' && stem[3] <= '9' &&
           (pl_text_after(stem, "com") != NULL || pl_text_after(stem, "lpt") != NULL);
}

/* Whoever came first keeps the plain name, so a late arrival never takes over another's page. The
 * rest get their place in the register, after a dot, which no stem has. */
static void name_page(char page[PAGE_NAME_SIZE], const Register *all, int place) {
    const char *name = all->people[place].name;
    bool plain = make_stem(page, name);
    for (int i = 0; i < place && plain; i++) {
        plain = !pl_text_equal(all->people[i].name, name);
    }
    const bool reserved = is_reserved(page);
    if (!plain || reserved) {
        pl_text_append(page, PAGE_NAME_SIZE, "%s.%d", reserved ? "_" : "", place + 1);
    }
    pl_text_append(page, PAGE_NAME_SIZE, ".html");
}

static bool fill_entry(Alias *entry, const ContestEntry *planned, Register *all) {
    if (planned->is_yardstick) {
        snprintf(entry->pseudonym, sizeof entry->pseudonym, "%s", planned->name);
        return true;
    }
    const int place = enrol(all, planned->name);
    if (place < 0) {
        return false;
    }
    const int pseudonym = all->people[place].pseudonym;
    const char *colour = colours[pseudonym / NUMBERS / PL_COUNT(animals)];
    const char *animal = animals[pseudonym / NUMBERS % PL_COUNT(animals)];
    const int number = 10 + pseudonym % NUMBERS;
    snprintf(entry->pseudonym, sizeof entry->pseudonym, "%s %s %d", colour, animal, number);
    snprintf(entry->anonymous_page, PAGE_NAME_SIZE, "%s-%s-%d.html", colour, animal, number);
    name_page(entry->page, all, place);
    return true;
}

static bool fill_aliases(Alias aliases[], const ContestPlan *plan, Register *all, const char *path,
                         ParlorError *error) {
    Bytes bytes = {0};
    if (!shared_file_read(path, (size_t)MOST_REMEMBERED * (NAME_SIZE + 8), &bytes, error)) {
        return false;
    }
    bool filled = read_register(all, &bytes);
    const int known = all->count;
    for (int i = 0; i < plan->count && filled; i++) {
        filled = fill_entry(&aliases[i], &plan->entries[i], all);
    }
    if (!filled) {
        parlor_fail(error, "%s is damaged or full. Delete it, and everyone gets a new pseudonym.",
                    path);
    } else if (all->count > known) {
        filled = shared_file_replace(path, write_register, all, true, error);
    }
    free(bytes.data);
    return filled;
}

Alias *aliases_load(const ContestPlan *plan, const char *folder, ParlorError *error) {
    Path path;
    if (!path_join(&path, folder, ".parlor-pseudonyms", error)) {
        return NULL;
    }
    Alias *aliases = calloc((size_t)plan->count + 1, sizeof *aliases);
    Register *all = calloc(1, sizeof *all);
    const bool loaded = aliases != NULL && all != NULL
                            ? fill_aliases(aliases, plan, all, path.text, error)
                            : pl_no_memory(error);
    free(all);
    if (!loaded) {
        free(aliases);
        return NULL;
    }
    return aliases;
}
