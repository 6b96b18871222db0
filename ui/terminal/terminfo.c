#include "terminal/terminfo.h"

#include "base/text.h"

#include <curses.h>
#include <stdlib.h>
#include <string.h>
#include <term.h>

/* Parts of the names of terminals that follow xterm. */
static const char *const xterm_kin[] = {
    "xterm",   "kitty", "ghostty", "foot",   "wezterm",  "alacritty", "contour",   "rio",
    "konsole", "gnome", "vte",     "iterm",  "iTerm",    "nsterm",    "mintty",    "putty",
    "mlterm",  "st-",   "termin",  "vscode", "256color", "direct",    "truecolor", "24bit",
};

static bool follows_xterm(const char *name) {
    for (int i = 0; i < PL_COUNT(xterm_kin); i++) {
        const char *found = strstr(name, xterm_kin[i]);
        if (found != NULL && (found == name || found[-1] == '-' || found[-1] == '.')) {
            return true;
        }
    }
    /* Only emulators of today set these. */
    return strcmp(name, "st") == 0 || getenv("COLORTERM") != NULL || getenv("TERM_PROGRAM") != NULL;
}

int terminfo_stand_ins(const char *name, const char *entries[MAX_STAND_INS]) {
    static const struct {
        const char *prefix;
        const char *entries[2];
    } families[] = {
        {"tmux", {"screen-256color", "screen"}},
        {"screen", {"screen-256color", "screen"}},
        {"rxvt", {"rxvt-unicode", "rxvt"}},
        {"linux", {"linux"}},
        {"vt", {"vt220"}},
    };
    int count = 0;
    const bool xterm = follows_xterm(name);
    for (int i = 0; i < PL_COUNT(families); i++) {
        if (pl_text_after(name, families[i].prefix) != NULL && pl_text_after(name, "vte") == NULL) {
            for (int k = 0; k < 2 && families[i].entries[k] != NULL; k++) {
                entries[count++] = families[i].entries[k];
            }
        }
    }
    if (count == 0 && xterm) {
        entries[count++] = "xterm-256color";
        entries[count++] = "xterm";
    }
    if (count > 0) {
        entries[count++] = "vt100";
    }
    return count;
}

const char *terminfo_string(const char *name) {
    const char *text = tigetstr(name);
    return text != NULL && (intptr_t)text != -1 ? text : "";
}

int terminfo_keys(ListedKey keys[], int capacity) {
    static const struct {
        const char *name;
        int key;
    } used[] = {
        {"kcuu1", PRESS_UP},        {"kcud1", PRESS_DOWN},    {"kcub1", PRESS_LEFT},
        {"kcuf1", PRESS_RIGHT},     {"khome", PRESS_HOME},    {"kend", PRESS_END},
        {"kpp", PRESS_PAGE_UP},     {"knp", PRESS_PAGE_DOWN}, {"kent", PRESS_ENTER},
        {"kdch1", PRESS_BACKSPACE}, {"kbs", PRESS_BACKSPACE}, {"kcbt", PRESS_BACK_TAB},
    };
    int count = 0;
    for (int i = 0; i < PL_COUNT(used) && count < capacity; i++) {
        keys[count] = (ListedKey){terminfo_string(used[i].name), used[i].key};
        count += keys[count].bytes[0] != '\0';
    }
    /* Every key's name starts with k. The mouse's entry is only the start of a report. */
    for (int i = 0; strnames[i] != NULL && count < capacity; i++) {
        if (strnames[i][0] == 'k' && strcmp(strnames[i], "kmous") != 0) {
            keys[count] = (ListedKey){terminfo_string(strnames[i]), PRESS_NONE};
            count += keys[count].bytes[0] != '\0';
        }
    }
    return count;
}
