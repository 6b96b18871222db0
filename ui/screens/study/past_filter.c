#include "screens/study/past_filter.h"

#include <string.h>

typedef enum FilterPart { PART_TEXT, PART_GAME, PART_PLAYER, PART_UNFINISHED, PART_ALL } FilterPart;

static const Binding filter_keys[] = {
    {REQUEST_FILTER,
     {'/', 'f'},
     "/",
     "find",
     "Type part of a name, game, result or date.",
     PART_TEXT},
    {REQUEST_FILTER, {'g'}, "g", "game", "Show one game only, and then the next.", PART_GAME},
    {REQUEST_FILTER,
     {'w'},
     "w",
     "who",
     "Show one player of this game only, and then the next.",
     PART_PLAYER},
    {REQUEST_FILTER,
     {'u'},
     "u",
     "unfinished",
     "Show unfinished games only, or all.",
     PART_UNFINISHED},
    {REQUEST_NONE},
};
static const Binding clear_keys[] = {
    {REQUEST_FILTER, {PRESS_ESCAPE}, "Esc", "show all", "Show every game again.", PART_ALL},
    {REQUEST_NONE},
};
static const Binding typing_keys[] = {
    {REQUEST_TEXT, {PRESS_ANY_TEXT}, "Type", "to find", "Every word must be in the game's row."},
    {REQUEST_FILTER, {PRESS_ENTER}, "Enter", "done", "Go back to the list.", PART_TEXT},
    {REQUEST_ERASE, {PRESS_BACKSPACE}, "Backspace", NULL, "Erase the last character."},
    {REQUEST_NONE},
};

void filter_bar_keys(const FilterBar *bar, const PastFilter *filter, Keymap *keymap) {
    if (bar->typing) {
        keymap_add(keymap, typing_keys);
    }
    if (bar->typing || past_filter_is_set(filter)) {
        keymap_add(keymap, clear_keys);
    }
    keymap_add(keymap, filter_keys);
}

static const ParlorGame *game_after(const ParlorGame *game) {
    int index = 0;
    while (game != NULL && parlor_game_at(index++) != game) {
    }
    return parlor_game_at(index);
}

/* Moves on to the next of the selected game's players; after the last, to everyone. */
static void next_player(PastFilter *filter, const PastGame *selected) {
    const char *at = selected != NULL ? selected->names : "";
    bool passed = filter->player[0] == '\0';
    while (!passed && at[0] != '\0' && at[1] != '\0') {
        const char *rest = pl_text_after(at + 1, filter->player);
        passed = rest != NULL && *rest == '\n';
        at += 1 + strcspn(at + 1, "\n");
    }
    at += *at != '\0';
    snprintf(filter->player, sizeof filter->player, "%.*s", (int)strcspn(at, "\n"), at);
}

static void edit_text(PastFilter *filter, Input input) {
    size_t length = strlen(filter->text);
    if (input.request == REQUEST_ERASE) {
        while (length > 0 && (filter->text[--length] & 0xC0) == 0x80) {
        }
        filter->text[length] = '\0';
    } else if (length + UTF8_SIZE <= sizeof filter->text) {
        pl_utf8_write((uint32_t)input.value, filter->text + length);
    }
}

bool filter_bar_handle(FilterBar *bar, PastFilter *filter, const PastGame *selected, Input input) {
    if (input.request == REQUEST_TEXT || input.request == REQUEST_ERASE) {
        edit_text(filter, input);
        return true;
    }
    if (input.request != REQUEST_FILTER) {
        return false;
    }
    switch ((FilterPart)input.value) {
    case PART_TEXT:
        bar->typing = !bar->typing;
        return false;
    case PART_GAME:
        filter->game = game_after(filter->game);
        break;
    case PART_PLAYER:
        next_player(filter, selected);
        break;
    case PART_UNFINISHED:
        filter->unfinished = !filter->unfinished;
        break;
    case PART_ALL:
        *filter = (PastFilter){0};
        bar->typing = false;
        break;
    }
    return true;
}

void filter_bar_draw(const FilterBar *bar, const PastFilter *filter, Canvas row) {
    const char *const parts[] = {filter->unfinished ? "unfinished" : "",
                                 filter->game != NULL ? filter->game->title : "", filter->player};
    int x = 2;
    if (bar->typing || filter->text[0] != '\0') {
        x = canvas_text(row, x, 0, ROLE_FAINT, "Find: ");
        x = canvas_text(row, x, 0, ROLE_STRONG, filter->text);
        x = 1 + canvas_text(row, x, 0, bar->typing ? ROLE_SELECTED : ROLE_TEXT, " ");
    }
    const char *separator = "Only: ";
    for (int i = 0; i < PL_COUNT(parts); i++) {
        if (parts[i][0] != '\0') {
            x = canvas_text(row, x, 0, ROLE_FAINT, separator);
            x = canvas_text(row, x, 0, ROLE_STRONG, parts[i]);
            separator = ", ";
        }
    }
}
