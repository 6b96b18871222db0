#include "cli/commands.h"
#include "cli/help.h"
#include "game/rules.h"
#include "players/entrant.h"
#include "text/data.h"
#include "text/words.h"

static void print_game(const ParlorGame *game) {
    printf("%s: %s, for %d", game->name, game->title, game->min_players);
    if (game->max_players > game->min_players) {
        printf(" to %d", game->max_players);
    }
    printf(" players\n  %s\n\n", game->summary);
    print_rule_flags(game);
    putchar('\n');
    const ParlorStrategy *strategy = NULL;
    for (int i = 0; (strategy = pl_strategy_at(game, i)) != NULL; i++) {
        print_term(stdout, words_spec_pattern(strategy).text, strategy->summary, HELP_INDENT,
                   PAGE_WIDTH);
    }
}

ExitCode run_list(const Arguments *arguments, ParlorError *error) {
    (void)error;
    if (arguments->given[FLAG_JSON] == NULL) {
        for (int i = 0; parlor_game_at(i) != NULL; i++) {
            fputs(i > 0 ? "\n" : "", stdout);
            print_game(parlor_game_at(i));
        }
        return EXIT_OK;
    }
    write_games_json(stdout);
    return EXIT_OK;
}
