#include "terminal/surface.h"

#include <parlor/internal/text.h>

#include <langinfo.h>
#include <locale.h>
#include <stdlib.h>
#include <string.h>
#include <wchar.h>

#ifdef __APPLE__
#include <xlocale.h> /* nl_langinfo_l */
#endif

enum { DEFAULT_COLOUR = -1, RICH_PALETTE = 256 };

/* The rich colours are mid-tones, which read on dark and light backgrounds alike. */
static const struct {
    short rich;
    short basic;
    attr_t attributes;
} styles[ROLE_COUNT] = {
    [ROLE_TEXT] = {DEFAULT_COLOUR, DEFAULT_COLOUR, A_NORMAL},
    [ROLE_FAINT] = {244, DEFAULT_COLOUR, A_NORMAL},
    [ROLE_STRONG] = {DEFAULT_COLOUR, DEFAULT_COLOUR, A_BOLD},
    [ROLE_ACCENT] = {172, COLOR_YELLOW, A_BOLD},
    [ROLE_SELECTED] = {DEFAULT_COLOUR, DEFAULT_COLOUR, A_REVERSE},
    [ROLE_GOOD] = {35, COLOR_GREEN, A_BOLD},
    [ROLE_BAD] = {167, COLOR_RED, A_NORMAL},
    [ROLE_WARNING] = {166, COLOR_MAGENTA, A_BOLD},
    [ROLE_TRIUMPH] = {35, COLOR_GREEN, A_BOLD | A_REVERSE},
    [ROLE_ALARM] = {167, COLOR_RED, A_BOLD | A_REVERSE},
    [ROLE_SEAT] = {167, COLOR_RED, A_BOLD},
    {32, COLOR_CYAN, A_BOLD},
    {35, COLOR_GREEN, A_BOLD},
    {135, COLOR_MAGENTA, A_BOLD},
    {136, COLOR_YELLOW, A_BOLD},
    {37, COLOR_BLUE, A_BOLD},
    [ROLE_SHADE] = {33, COLOR_BLUE, A_NORMAL},
    {37, COLOR_CYAN, A_NORMAL},
    {71, COLOR_GREEN, A_NORMAL},
    {178, COLOR_YELLOW, A_NORMAL},
    {166, COLOR_MAGENTA, A_NORMAL},
    {125, COLOR_RED, A_NORMAL},
};

/* Each character of `rich` becomes the one at the same place in the other two. */
static const struct {
    const wchar_t *rich;
    const wchar_t *console;
    const char *ascii;
} substitutes[] = {
    {L"─│┼╭╮╰╯┤", L"─│┼┌┐└┘┤", "-|+..''|"}, {L"━┃┏┓┗┛", L"═║╔╗╚╝", "=#####"},
    {L"█▓▒░·•●", L"█#▒░·*O", "#%+:.*O"},    {L"←↑↓→◂▸…≈", L"←↑↓→<>~~", "<^v><>~~"},
    {L"▁▂▃▄▅▆▇▀", L"__▒▒▒▒█▒", "__..::#'"},
};

static Repertoire find_repertoire(void) {
    /* The program's own locale is always UTF-8, so the user's must be looked up. */
    const locale_t users = newlocale(LC_CTYPE_MASK, "", (locale_t)0);
    bool utf8 = false;
    if (users != (locale_t)0) {
        utf8 = strcmp(nl_langinfo_l(CODESET, users), "UTF-8") == 0;
        freelocale(users);
    }
    if (!utf8 || pl_text_after(termname(), "vt1") != NULL ||
        pl_text_after(termname(), "vt2") != NULL) {
        return REPERTOIRE_ASCII;
    }
    return pl_text_after(termname(), "linux") != NULL ? REPERTOIRE_CONSOLE : REPERTOIRE_FULL;
}

void theme_init(Theme *theme) {
    const char *no_colour = getenv("NO_COLOR");
    const bool coloured = (no_colour == NULL || no_colour[0] == '\0') && has_colors() &&
                          start_color() == OK && use_default_colors() == OK;
    theme->repertoire = find_repertoire();
    for (int role = 0; role < ROLE_COUNT; role++) {
        const short colour = COLORS >= RICH_PALETTE ? styles[role].rich : styles[role].basic;
        theme->attributes[role] = styles[role].attributes;
        if (coloured && colour != DEFAULT_COLOUR &&
            init_pair((short)role, colour, DEFAULT_COLOUR) == OK) {
            theme->attributes[role] |= (attr_t)COLOR_PAIR(role);
        } else if (role == ROLE_FAINT) {
            theme->attributes[role] = A_DIM;
        }
    }
}

uint32_t theme_glyph(const Theme *theme, uint32_t character) {
    if (!pl_char_printable(character)) {
        return '?';
    }
    if (character < 0x80 || theme->repertoire == REPERTOIRE_FULL) {
        return character;
    }
    const bool ascii = theme->repertoire == REPERTOIRE_ASCII;
    for (int i = 0; i < PL_COUNT(substitutes); i++) {
        const wchar_t *found = wcschr(substitutes[i].rich, (wchar_t)character);
        if (found != NULL) {
            const ptrdiff_t place = found - substitutes[i].rich;
            return ascii ? (uint32_t)substitutes[i].ascii[place]
                         : (uint32_t)substitutes[i].console[place];
        }
    }
    return ascii ? '?' : character;
}
