#include "room/past_mistakes.h"

#include "game/rules.h"
#include "room/puzzle_context.h"

#include <string.h>

enum { MOST_GAMES = 200 };

typedef struct PuzzleName {
    char text[3 * PARLOR_TEXT_SIZE];
} PuzzleName;

static PuzzleName name_of(const Puzzle *puzzle) {
    const ParlorGame *game = puzzle->rules.game;
    PuzzleName name = {""};
    pl_text_append(name.text, sizeof name.text, "%s %s: %s", game->name,
                   pl_rules_text(&puzzle->rules).text, pl_position_text(game, &puzzle->state).text);
    return name;
}

/* The person's place at the table, or PARLOR_NOBODY. A lone human who gave no name is taken to be
 * the person. */
static int player_of(const Table *table, const char *person) {
    for (int player = 0; player < table->rules.players; player++) {
        const Entrant *entrant = &table->entrants[player];
        const bool nameless =
            pl_table_humans(table) == 1 && strcmp(entrant->name, entrant->spec) == 0;
        if (pl_entrant_is_human(entrant) && (nameless || pl_text_equal(entrant->name, person))) {
            return player;
        }
    }
    return PARLOR_NOBODY;
}

static ParlorStatus search_moves(PastMistakes *mistakes, const PuzzleContext *context,
                                 const Record *record, const char *person, Puzzle *puzzle,
                                 ParlorMove *played) {
    const int player = player_of(&record->table, person);
    size_t count = 0;
    const ParlorStep *steps = parlor_match_steps(record->match, &count);
    ParlorState state = parlor_match_state_at(record->match, 0);
    for (size_t i = 0; i < count; context->rules.game->apply(&state, steps[i++].move)) {
        if (i < mistakes->step || steps[i].chance ||
            parlor_match_player_at(record->match, steps[i].seat) != player) {
            continue;
        }
        const ParlorStatus status = pl_puzzle_from_mistake(context, &state, steps[i].move, puzzle);
        if (status != PARLOR_OK) {
            return status;
        }
        mistakes->step = i + 1;
        if (puzzle->answer_count > 0 &&
            !solved_puzzles_have(&mistakes->seen, person, name_of(puzzle).text)) {
            *played = steps[i].move;
            return solved_puzzles_add(&mistakes->seen, person, name_of(puzzle).text, context->error)
                       ? PARLOR_OK
                       : PARLOR_FAILED;
        }
        puzzle->answer_count = 0;
    }
    return PARLOR_OK;
}

/* A damaged record, or one with rules that nothing can be proved under, has no puzzles. */
static ParlorStatus search_file(PastMistakes *mistakes, PuzzleContext *context, const char *person,
                                const ParlorGame *game, Puzzle *puzzle, ParlorMove *played) {
    ParlorError problem = {""};
    Record *record =
        record_load(record_folder_path(&mistakes->folder, mistakes->file).text, &problem);
    const bool wanted = record != NULL && (game == NULL || record->table.rules.game == game) &&
                        player_of(&record->table, person) != PARLOR_NOBODY &&
                        puzzle_context_use(context, &record->table.rules, &problem);
    const ParlorStatus status =
        wanted ? search_moves(mistakes, context, record, person, puzzle, played) : PARLOR_OK;
    pl_record_free(record);
    if (problem.lacks_resources) {
        *context->error = problem;
        return PARLOR_FAILED;
    }
    if (status == PARLOR_OK && puzzle->answer_count == 0) {
        mistakes->games += wanted;
        mistakes->file++;
        mistakes->step = 0;
    }
    return status;
}

ParlorStatus past_mistakes_next(PastMistakes *mistakes, PuzzleContext *context, const char *person,
                                const ParlorGame *game, Puzzle *puzzle, ParlorMove *played) {
    ParlorStatus status = PARLOR_OK;
    if (!mistakes->listed) {
        past_mistakes_clear(mistakes);
        status = solved_puzzles_load(&mistakes->seen, context->error)
                     ? record_folder_list(&mistakes->folder, context->watch, context->error)
                     : PARLOR_FAILED;
        mistakes->listed = status == PARLOR_OK;
    }
    puzzle->answer_count = 0;
    while (status == PARLOR_OK && puzzle->answer_count == 0 &&
           mistakes->file < mistakes->folder.count && mistakes->games < MOST_GAMES) {
        status = parlor_keep_going(context->watch, -1)
                     ? search_file(mistakes, context, person, game, puzzle, played)
                     : PARLOR_CANCELLED;
    }
    return status;
}

void past_mistakes_clear(PastMistakes *mistakes) {
    record_folder_clear(&mistakes->folder);
    solved_puzzles_clear(&mistakes->seen);
    *mistakes = (PastMistakes){0};
}

bool past_mistakes_note_solved(const char *person, const Puzzle *puzzle, ParlorError *error) {
    return solved_puzzles_note(person, name_of(puzzle).text, error);
}
