/* Saves the standings and both editions of the site in the results folder. */
#include "base/support.h"
#include "site/pages.h"
#include "store/file.h"
#include "text/bots.h"
#include "text/formats.h"

#include <dirent.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* Without it, a spreadsheet takes UTF-8 for a local code page and garbles accents. */
#define BYTE_ORDER_MARK "\xef\xbb\xbf"

/* A NULL `standing` means the front page. */
typedef struct PageJob {
    const Edition *edition;
    const Standing *standing;
    bool *failed;
    ParlorError *error;
} PageJob;

static void write_page(const void *context, FILE *out) {
    const PageJob *job = context;
    if (job->standing == NULL) {
        front_page_write(out, job->edition);
    } else {
        *job->failed = !student_page_write(out, job->edition, job->standing, job->error);
    }
}

static bool save_page(const Edition *edition, const Standing *standing, const char *folder,
                      const char *name, ParlorError *error) {
    bool failed = false;
    const PageJob job = {edition, standing, &failed, error};
    Path path;
    if (!path_join(&path, folder, name, error) ||
        !file_replace(path.text, write_page, &job, false, error)) {
        return false;
    }
    if (failed) {
        unlink(path.text); /* half a page must not be handed out */
    }
    return !failed;
}

static bool is_stale_page(const Edition *edition, const char *name) {
    const char *extension = strrchr(name, '.');
    bool stale = extension != NULL && strcmp(extension, ".html") == 0;
    for (int entry = 0; entry < edition->plan->count && stale; entry++) {
        stale = strcmp(edition_page(edition, entry), name) != 0;
    }
    return stale;
}

static bool remove_stale_pages(const Edition *edition, const char *folder, ParlorError *error) {
    DIR *listing = opendir(folder);
    if (listing == NULL) {
        return file_fail(error, "read", folder);
    }
    bool removed = true;
    for (const struct dirent *item = NULL; removed && (item = readdir(listing)) != NULL;) {
        Path path;
        removed = !is_stale_page(edition, item->d_name) ||
                  (path_join(&path, folder, item->d_name, error) &&
                   (unlink(path.text) == 0 || file_fail(error, "remove", path.text)));
    }
    closedir(listing);
    return removed;
}

static bool save_edition(const Edition *edition, const char *folder, ParlorError *error) {
    Path pages;
    bool saved = path_join(&pages, folder, "pages", error) && folder_make(pages.text, error) &&
                 remove_stale_pages(edition, pages.text, error);
    for (int place = 0; place < edition->outcome->results->count && saved; place++) {
        const Standing *standing = edition_standing(edition, place);
        const char *name = edition_page(edition, standing->entry);
        saved = name[0] == '\0' || save_page(edition, standing, pages.text, name, error);
    }
    return saved && save_page(edition, NULL, folder, "index.html", error);
}

static void write_key(const void *context, FILE *out) {
    const Edition *edition = context;
    fputs(BYTE_ORDER_MARK "name,pseudonym,page\n", out);
    for (int entry = 0; entry < edition->plan->count; entry++) {
        if (!edition->plan->entries[entry].is_yardstick) {
            csv_text(out, edition->plan->entries[entry].name);
            fputc(',', out);
            csv_text(out, edition->aliases[entry].pseudonym);
            fputc(',', out);
            csv_text(out, phrase("pages/%s", edition->aliases[entry].page).text);
            fputc('\n', out);
        }
    }
}

static bool save_editions(Edition *edition, const char *folder, ParlorError *error) {
    Path path;
    if (!save_edition(edition, folder, error) ||
        !path_join(&path, folder, "anonymous-key.csv", error) ||
        !file_replace(path.text, write_key, edition, false, error)) {
        return false;
    }
    edition->anonymous = true;
    if (!path_join(&path, folder, "anonymous", error)) {
        return false;
    }
    const bool wanted = edition->outcome->anonymous || access(path.text, F_OK) == 0;
    return !wanted || save_edition(edition, path.text, error);
}

static void write_standings(const void *context, FILE *out) {
    const ContestOutcome *outcome = context;
    fputs(BYTE_ORDER_MARK, out);
    write_contest_csv(out, pl_tournament_plan(outcome->contest), outcome->results);
}

bool site_write(const ContestOutcome *outcome, const GameView *view, ParlorError *error) {
    Path path;
    if (!folder_make(outcome->folder, error) ||
        !path_join(&path, outcome->folder, "standings.csv", error) ||
        !file_replace(path.text, write_standings, outcome, true, error)) {
        return false;
    }
    Alias *aliases = aliases_load(pl_tournament_plan(outcome->contest), outcome->folder, error);
    Edition *edition = aliases != NULL ? pl_allocate(sizeof *edition, error) : NULL;
    bool saved = false;
    if (edition != NULL) {
        edition_begin(edition, outcome, view, aliases);
        saved = save_editions(edition, outcome->folder, error);
    }
    free(edition);
    free(aliases);
    return saved;
}
