/* Reading a record. The game is replayed as it is read, and handed over only when whole. */
#include <parlor/internal/record.h>

#include <parlor/internal/history.h>
#include <parlor/internal/rules.h>
#include <parlor/internal/text.h>

#include <limits.h>
#include <string.h>

typedef enum Field { GAME, FIRST, SEED, POSITION, UNDOS, FIELD_COUNT } Field;

/* The lines before `moves`. */
typedef struct Heading {
    Table table;
    uint64_t seed;
    int undos;
    char position[2 * PARLOR_TEXT_SIZE];
    int line_of[FIELD_COUNT]; /* zero until it has been seen */
} Heading;

static bool next_line(Lines *lines, ParlorError *error) {
    return pl_lines_next(lines, error) &&
           (lines->count > 0 ||
            parlor_fail(error,
                        "The record is cut short. If nothing is missing, add a line 'end'."));
}

static bool note_field(Heading *heading, const Lines *lines, ParlorError *error) {
    static const char *const keywords[FIELD_COUNT] = {"game", "first", "seed", "position", "undos"};
    for (int field = 0; field < FIELD_COUNT; field++) {
        if (pl_lines_is(lines, keywords[field])) {
            if (heading->line_of[field] != 0) {
                return parlor_fail(error, "'%s' was already given on line %d. Remove one.",
                                   keywords[field], heading->line_of[field]);
            }
            heading->line_of[field] = lines->number;
        }
    }
    return true;
}

static bool read_heading_line(Heading *heading, const Lines *lines, ParlorError *error) {
    if (pl_table_owns(lines)) {
        return pl_table_read(&heading->table, lines, error);
    }
    if (pl_lines_is(lines, "seed")) {
        return (lines->count == 2 && pl_parse_u64(lines->words[1], UINT64_MAX, &heading->seed)) ||
               parlor_fail(error, "'seed' takes one whole number below 2^64.");
    }
    if (pl_lines_is(lines, "undos")) {
        return (lines->count == 2 && pl_parse_int(lines->words[1], 0, INT_MAX, &heading->undos)) ||
               parlor_fail(error, "'undos' takes one whole number.");
    }
    if (pl_lines_is(lines, "position")) {
        for (int i = 1; i < lines->count; i++) {
            pl_text_append(heading->position, sizeof heading->position, "%s%s", i > 1 ? " " : "",
                           lines->words[i]);
        }
        return strlen(heading->position) < PARLOR_TEXT_SIZE ||
               parlor_fail(error, "That is far too long to be a position.");
    }
    return parlor_fail(error,
                       "'%s' has no meaning here. Expected game, player, first, seed, position, "
                       "undos or moves.",
                       pl_excerpt(lines->words[0]).text);
}

static bool read_heading(Heading *heading, Lines *lines, ParlorError *error) {
    if (!pl_lines_header(lines, "parlor-record", RECORD_VERSION, error)) {
        return false;
    }
    while (next_line(lines, error)) {
        if (pl_lines_is(lines, "moves")) {
            if (lines->count > 1) {
                return parlor_fail(error, "Put each move on a line of its own, below 'moves'.");
            }
            return heading->line_of[GAME] != 0 || parlor_fail(error, "The 'game' line is missing.");
        }
        if (!note_field(heading, lines, error) || !read_heading_line(heading, lines, error)) {
            return false;
        }
    }
    return false;
}

/* A move, followed by the dice that it called for. */
static bool read_move(ParlorMatch *match, const Lines *lines, ParlorError *error) {
    const ParlorGame *game = parlor_match_rules(match)->game;
    const ParlorTurn *turn = parlor_match_turn(match);
    for (int i = 0; i < lines->count; i++) {
        const char *word = lines->words[i];
        if (i > 0 && turn->phase != PARLOR_CHANCE) {
            return parlor_fail(error, "'%s' does not belong here: a line holds one move.",
                               pl_excerpt(word).text);
        }
        ParlorMove move = 0;
        if (*word == '\0') {
            return parlor_fail(error, "Empty quotes are not a move.");
        }
        if (!game->read_move(parlor_match_state(match), word, &move, error) ||
            !pl_match_restore(match, move, error)) {
            return false;
        }
    }
    return turn->phase != PARLOR_CHANCE ||
           parlor_fail(error, "The die is missing: write what fell after '%s'.", lines->words[0]);
}

static bool read_die_ahead(ParlorMatch *match, const Lines *lines, ParlorError *error) {
    int player = 0;
    int roll = 0;
    int outcome = 0;
    if (lines->count != 4 ||
        !pl_parse_int(lines->words[1], 1, parlor_match_rules(match)->players, &player) ||
        !pl_parse_int(lines->words[2], 1, INT_MAX, &roll) ||
        !pl_parse_int(lines->words[3], 0, INT_MAX, &outcome)) {
        return parlor_fail(error, "Write 'ahead PLAYER ROLL FACE', with three numbers.");
    }
    return pl_match_fix_die(match, pl_match_seat_of(match, player - 1),
                            (FixedDie){(uint32_t)roll - 1, outcome}, error);
}

static bool is_just(const Lines *lines, const char *keyword) {
    return lines->count == 1 && pl_lines_is(lines, keyword);
}

static bool read_play(ParlorMatch *match, Lines *lines, ParlorError *error) {
    lines->place = 1;
    bool read = next_line(lines, error);
    while (read && !is_just(lines, "end") && !pl_lines_is(lines, "ahead")) {
        if (is_just(lines, "forfeit") && !parlor_match_over(match)) {
            parlor_match_forfeit(match);
        } else if (!read_move(match, lines, error)) {
            return false;
        }
        parlor_match_steps(match, &lines->place);
        lines->place++;
        read = next_line(lines, error);
    }
    while (read && !is_just(lines, "end")) {
        if (!pl_lines_is(lines, "ahead")) {
            return parlor_fail(error, "Only 'end' may follow the 'ahead' lines.");
        }
        read = read_die_ahead(match, lines, error) && next_line(lines, error);
    }
    return read && pl_lines_next(lines, error) &&
           (lines->count == 0 ||
            parlor_fail(error, "There is text after 'end'. Remove it, or start it with #."));
}

static Record *read_record(Lines *lines, ParlorError *error) {
    Heading heading = {0};
    if (!read_heading(&heading, lines, error)) {
        pl_lines_blame(lines, lines->number, error);
        return NULL;
    }
    const char *position = heading.line_of[POSITION] != 0 ? heading.position : NULL;
    Record *record = pl_record_new(&heading.table, position, heading.seed, error);
    if (record == NULL) {
        const bool rules_stand = pl_rules_settle(&heading.table.rules, NULL);
        pl_lines_blame(lines, heading.line_of[rules_stand ? POSITION : GAME], error);
        return NULL;
    }
    record->undos = heading.undos;
    if (!read_play(record->match, lines, error)) {
        pl_lines_blame(lines, lines->number, error);
        pl_record_free(record);
        return NULL;
    }
    return record;
}

Record *pl_record_parse(const char *source, const char *bytes, size_t size, ParlorError *error) {
    Comments comments = {0};
    Lines lines;
    pl_lines_open(&lines, source, bytes, size);
    lines.comments = &comments;
    Record *record = read_record(&lines, error);
    if (record != NULL) {
        record->comments = comments;
    } else {
        pl_comments_clear(&comments);
    }
    return record;
}
