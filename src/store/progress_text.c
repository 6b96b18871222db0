/* The text form of a household's progress. */
#include "record/line_reader.h"
#include "store/progress.h"

#include <limits.h>
#include <string.h>

#define FORMAT "parlor-progress"

enum { VERSION = 1 };

/* Reads the last three words of a line that has `words` of them. */
static bool read_three(const LineReader *reader, int words, int *first, int *second, int *third) {
    return reader->count == words && pl_parse_int(reader->words[words - 3], 0, INT_MAX, first) &&
           pl_parse_int(reader->words[words - 2], 0, INT_MAX, second) &&
           pl_parse_int(reader->words[words - 1], 0, INT_MAX, third);
}

static GameProgress *read_game(PersonProgress *person, const LineReader *reader,
                               ParlorError *error) {
    const char *name = reader->count > 1 ? reader->words[1] : "";
    const size_t length = strspn(name, "abcdefghijklmnopqrstuvwxyz0123456789-_");
    if (length == 0 || length >= PROGRESS_GAME_SIZE || name[length] != '\0') {
        parlor_fail(error, "The name of a game must follow '%s'.", reader->words[0]);
        return NULL;
    }
    return progress_add_game(person, name, error);
}

static bool read_beaten(GameProgress *game, const LineReader *reader, ParlorError *error) {
    for (int i = 2; i < reader->count; i++) {
        int level = 0;
        if (!pl_parse_int(reader->words[i], 1, PROGRESS_TOP_LEVEL, &level)) {
            return parlor_fail(error, "A level is a number from 1 to %d.", PROGRESS_TOP_LEVEL);
        }
        game->beaten |= 1U << level;
    }
    return true;
}

static bool read_achievement(PersonProgress *person, const LineReader *reader, ParlorError *error) {
    if (pl_reader_is(reader, "daily")) {
        return read_three(reader, 4, &person->last_daily, &person->daily_streak,
                          &person->best_daily_streak) ||
               parlor_fail(error, "Write 'daily DAY STREAK BEST', with three numbers.");
    }
    if (pl_reader_is(reader, "beaten")) {
        GameProgress *game = read_game(person, reader, error);
        return game != NULL && read_beaten(game, reader, error);
    }
    if (pl_reader_is(reader, "puzzles")) {
        GameProgress *game = read_game(person, reader, error);
        return game != NULL && (read_three(reader, 5, &game->puzzle_strength, &game->puzzles_solved,
                                           &game->puzzles_tried) ||
                                parlor_fail(error, "Write 'puzzles GAME STRENGTH SOLVED TRIED'."));
    }
    if (pl_reader_is(reader, "revealed")) {
        GameProgress *game = read_game(person, reader, error);
        return game != NULL && ((reader->count == 3 && pl_parse_int(reader->words[2], 0, INT_MAX,
                                                                    &game->daily_revealed)) ||
                                parlor_fail(error, "Write 'revealed GAME DAY'."));
    }
    return parlor_fail(
        error, "'%s' has no meaning here. Expected person, daily, beaten, puzzles or revealed.",
        pl_excerpt(reader->words[0]).text);
}

static bool read_lines(Household *household, LineReader *reader, ParlorError *error) {
    PersonProgress *person = NULL;
    bool read = pl_reader_header(reader, FORMAT, VERSION, error) && pl_reader_next(reader, error);
    while (read && reader->count > 0) {
        if (person != NULL && !pl_reader_is(reader, "person")) {
            read = read_achievement(person, reader, error);
        } else if (pl_reader_is(reader, "person") && reader->count == 2 &&
                   strlen(reader->words[1]) < NAME_SIZE && pl_text_printable(reader->words[1])) {
            person = household_add(household, reader->words[1], error);
            read = person != NULL;
        } else {
            read = parlor_fail(error, "Expected 'person NAME', with quotes round any spaces.");
        }
        read = read && pl_reader_next(reader, error);
    }
    return read;
}

bool household_parse(Household *household, const char *source, const char *bytes, size_t size,
                     ParlorError *error) {
    *household = (Household){0};
    if (size == 0) {
        return true;
    }
    LineReader reader;
    pl_reader_open(&reader, source, bytes, size);
    if (read_lines(household, &reader, error)) {
        return true;
    }
    household_clear(household);
    return pl_reader_locate_error(&reader, reader.number, error);
}

static void write_game(const GameProgress *game, FILE *out) {
    if (game->beaten != 0) {
        fprintf(out, "beaten %s", game->game);
        for (int level = 1; level <= PROGRESS_TOP_LEVEL; level++) {
            if (progress_has_beaten(game, level)) {
                fprintf(out, " %d", level);
            }
        }
        fputc('\n', out);
    }
    if (game->puzzles_tried > 0) {
        fprintf(out, "puzzles %s %d %d %d\n", game->game, game->puzzle_strength,
                game->puzzles_solved, game->puzzles_tried);
    }
    if (game->daily_revealed > 0) {
        fprintf(out, "revealed %s %d\n", game->game, game->daily_revealed);
    }
}

void household_write(const Household *household, FILE *out) {
    fprintf(out, FORMAT " %d\n", VERSION);
    for (size_t i = 0; i < household->count; i++) {
        const PersonProgress *person = &household->people[i];
        fputs("person", out);
        pl_write_quoted(out, person->name);
        fputc('\n', out);
        if (person->last_daily > 0) {
            fprintf(out, "daily %d %d %d\n", person->last_daily, person->daily_streak,
                    person->best_daily_streak);
        }
        for (int game = 0; game < person->game_count; game++) {
            write_game(&person->games[game], out);
        }
    }
}
