/* A program written against the first release. It uses every public header and function, and must
 * build and print the same for ever: never change it to suit the library. */
#include <parlor/advisor.h>
#include <parlor/base.h>
#include <parlor/game.h>
#include <parlor/match.h>
#include <parlor/parlor.h>
#include <parlor/pig.h>
#include <parlor/player.h>
#include <parlor/tictactoe.h>

#include <stdio.h>
#include <stdlib.h>

static void *present(void *pointer) {
    if (pointer == NULL) {
        exit(1);
    }
    return pointer;
}

static void print_position(const ParlorGame *game, const ParlorState *state) {
    char text[PARLOR_TEXT_SIZE];
    game->write_position(state, text);
    puts(text);
}

static bool count_calls(void *context, double progress) {
    (void)progress;
    return ++*(int *)context < 2;
}

static void use_base(void) {
    ParlorError error = {.message = ""};
    int calls = 0;
    const ParlorWatch watch = {.keep_going = count_calls, .context = &calls};
    const bool failed = !parlor_fail(&error, "%s %d", "code", 7);
    const bool first = parlor_keep_going(&watch, 0);
    const bool second = parlor_keep_going(&watch, 1);
    printf("%d %s %d %d %d\n", failed, error.message, first, second, PARLOR_VERSION[0] != '\0');
    printf("%d %d %d %d %d %d\n", PARLOR_OK, PARLOR_WAITING, PARLOR_CANCELLED, PARLOR_FAILED,
           PARLOR_NOBODY, PARLOR_AUTO);
    printf("%d\n", PARLOR_MAX_SEATS >= 8 && PARLOR_MAX_OPTIONS >= 8 && PARLOR_MAX_MOVES >= 256 &&
                       PARLOR_STATE_SIZE >= 128 && PARLOR_MOVE_LIMIT == 100000);
}

static void use_catalogue(void) {
    for (int i = 0; i < 2; i++) {
        const ParlorGame *game = parlor_game_at(i);
        printf("%s %s %d %d %d\n", game->name, game->title, game->min_players, game->max_players,
               parlor_game_find(game->name, NULL) == game);
        for (int j = 0; j < 2; j++) {
            const ParlorOption *option = &game->options[j];
            printf("%s %d %d %d %s\n", option->name, option->min, option->max, option->fallback,
                   game->strategies[j]->name);
        }
    }
    const ParlorPreset *classic = parlor_pig.presets;
    printf("%s %s %d\n", classic->name, classic->settings[0].option, classic->settings[0].value);
}

static void use_board(void) {
    ParlorRules rules = parlor_rules(&parlor_tictactoe);
    ParlorState state;
    ParlorMove move = 0;
    parlor_rules_set(&rules, "line", 3, NULL);
    parlor_start(&rules, "XX../OO../....", &state, NULL);
    parlor_read_move(&parlor_tictactoe, &state, " 1 3 ", &move, NULL);
    printf("%d %d %d %d %d %d %d\n", parlor_rules_get(&rules, "width"), move,
           parlor_tictactoe_width(&state), parlor_tictactoe_height(&state),
           parlor_tictactoe_line(&state), parlor_tictactoe_moves_made(&state),
           parlor_tictactoe_mover(&state));

    ParlorAdvisor *advisor = present(parlor_advisor_new(&rules, NULL));
    ParlorAdvice advice;
    const ParlorInquiry inquiry = {.detail = PARLOR_EVERY_MOVE, .seconds = 0, .watch = NULL};
    parlor_advise(advisor, &state, &inquiry, &advice, NULL);
    for (int i = 0; i < advice.count; i++) {
        const ParlorMoveAdvice *on = &advice.moves[i];
        printf("%d %d %d %d %g\n", on->move, on->best, on->exact, on->length, on->value);
    }
    parlor_advisor_free(advisor);

    parlor_tictactoe_place(&state, move, PARLOR_MARK_X, NULL);
    parlor_tictactoe_set_mover(&state, PARLOR_MARK_O);
    printf("%d %d %d %d\n", parlor_tictactoe_is_square(&state, 12),
           parlor_tictactoe_is_legal(&state, 3), parlor_tictactoe_in_line(&state, 1),
           parlor_tictactoe_mark(&state, 3) == PARLOR_MARK_EMPTY);
    print_position(&parlor_tictactoe, &state);
    parlor_tictactoe_clear(&state);
    print_position(&parlor_tictactoe, &state);
}

static bool open_limit(void **memory, const ParlorPlayerSetup *setup, const char *argument,
                       ParlorError *error) {
    (void)error;
    int *limit = present(malloc(sizeof *limit));
    *limit = (int)strtol(argument, NULL, 10) + setup->rules.players;
    *memory = limit;
    return true;
}

static ParlorStatus weigh_limit(const ParlorQuestion *question, double weights[]) {
    const bool past = parlor_pig_turn_total(question->state) >= *(int *)question->memory;
    for (int i = 0; i < question->turn->count; i++) {
        weights[i] = (question->turn->moves[i] == PARLOR_PIG_HOLD) == past ? question->number : 1;
    }
    return PARLOR_OK;
}

static void use_match(void) {
    static const ParlorStrategy limit = {.name = "limit",
                                         .summary = "Mostly holds past N.",
                                         .argument = "N",
                                         .min = 1,
                                         .max = 50,
                                         .sample = 9,
                                         .weigh = weigh_limit,
                                         .open = open_limit,
                                         .close = free};
    ParlorRules rules = parlor_rules(&parlor_pig);
    rules.players = 3;
    ParlorMatch *match = present(parlor_match_new(&rules, NULL, 1, 42, NULL));
    const ParlorPlayerSetup setup = {
        .rules = *parlor_match_rules(match), .seed = 1, .advisor = NULL, .timeout = 0};
    ParlorPlayer *players[] = {present(parlor_player_new("Ann", "human", &setup, NULL)),
                               present(parlor_player_new(NULL, "hold:20", &setup, NULL)),
                               present(parlor_player_with(NULL, &limit, "12", &setup, NULL))};
    for (int i = 0; i < 3; i++) {
        parlor_match_join(match, i, players[i]);
        printf("%s %d %d\n", parlor_player_name(players[i]), parlor_player_is_human(players[i]),
               parlor_match_player_at(match, i));
    }
    while (parlor_match_run(match, NULL, NULL) == PARLOR_WAITING) {
        const ParlorTurn *turn = parlor_match_turn(match);
        parlor_player_post(players[parlor_match_mover(match)], turn->moves[turn->count - 1]);
    }
    size_t count = 0;
    const ParlorStep *steps = parlor_match_steps(match, &count);
    const ParlorState early = parlor_match_state_at(match, 2);
    const ParlorState *end = parlor_match_state(match);
    printf("%zu %d %d %d\n", count, steps[1].move, steps[1].seat, steps[1].chance);
    printf("%d %d %g %d\n", parlor_match_over(match), parlor_match_winner(match),
           parlor_match_result(match, 1), parlor_match_turn(match)->phase == PARLOR_OVER);
    printf("%d %d %d %d %d %d\n", parlor_pig_goal(end), parlor_pig_bust(end),
           parlor_pig_players(end), parlor_pig_mover(end), parlor_pig_score(end, 1),
           parlor_pig_last_die(&early));

    ParlorMove move = PARLOR_PIG_HOLD;
    parlor_match_restart(match, 1, 43);
    parlor_match_ask(match, NULL, &move, NULL);
    printf("%d\n", move == PARLOR_PIG_ROLL && parlor_match_play(match, move, NULL));
    parlor_match_forfeit(match);
    printf("%d %g\n", parlor_match_forfeiter(match), parlor_match_result(match, 0));
    printf("%d\n", parlor_match_undo(match));
    print_position(&parlor_pig, parlor_match_state(match));
    parlor_match_free(match);
    for (int i = 0; i < 3; i++) {
        parlor_player_free(players[i]);
    }
}

/* A game of its own, made only of the members that the first release had: one call of a coin. */
static bool start_coin(ParlorState *state, ParlorRules *rules, const char *position,
                       ParlorError *error) {
    state->bytes[1] = (unsigned char)rules->options[0];
    return position == NULL || parlor_fail(error, "A coin has no positions.");
}

static void describe_coin(const ParlorState *state, ParlorTurn *turn) {
    static const ParlorPhase phases[] = {PARLOR_CHOICE, PARLOR_CHANCE, PARLOR_OVER};
    const ParlorPhase phase = phases[state->bytes[0]];
    *turn = (ParlorTurn){.phase = phase,
                         .seat = 0,
                         .winner = phase == PARLOR_OVER ? state->bytes[2] : PARLOR_NOBODY,
                         .count = phase == PARLOR_OVER ? 0 : 2,
                         .moves = {0, 1}};
}

static void apply_coin(ParlorState *state, ParlorMove move) {
    state->bytes[0]++;
    state->bytes[2] ^= (unsigned char)move;
}

static void write_coin(const ParlorState *state, char text[PARLOR_TEXT_SIZE]) {
    snprintf(text, PARLOR_TEXT_SIZE, "%d", state->bytes[1]);
}

static void write_call(ParlorMove move, char text[PARLOR_TEXT_SIZE]) {
    snprintf(text, PARLOR_TEXT_SIZE, "%d", move);
}

static bool read_call(const ParlorState *state, const char *text, ParlorMove *move,
                      ParlorError *error) {
    (void)state;
    (void)error;
    *move = text[0] - '0';
    return true;
}

static ParlorStatus advise_coin(void *memory, const ParlorState *state,
                                const ParlorInquiry *inquiry, ParlorAdvice *advice,
                                ParlorError *error) {
    (void)memory;
    (void)state;
    (void)error;
    advice->exact = inquiry->detail == PARLOR_ONE_BEST || inquiry->detail == PARLOR_ALL_BEST;
    advice->values[0] = advice->values[1] = 0.5;
    advice->moves[1] = (ParlorMoveAdvice){.move = 1, .best = true, .exact = true, .value = 0.5};
    advice->plan[0] = '\0';
    return PARLOR_OK;
}

static void use_own_game(void) {
    static const ParlorOption options[] = {
        {.name = "stake", .label = "Stake", .help = "Coins.", .min = 1, .max = 9, .fallback = 4},
        {.name = NULL}};
    static const ParlorAdvisorMethod method = {.open = NULL, .advise = advise_coin, .close = NULL};
    static const ParlorGame coin = {.name = "coin",
                                    .title = "Coin",
                                    .summary = "Call it.",
                                    .rules = "Call the coin.",
                                    .min_players = 2,
                                    .max_players = 2,
                                    .options = options,
                                    .presets = NULL,
                                    .start = start_coin,
                                    .turn = describe_coin,
                                    .apply = apply_coin,
                                    .write_position = write_coin,
                                    .write_move = write_call,
                                    .read_move = read_call,
                                    .refuse = NULL,
                                    .strategies = NULL,
                                    .advisor = &method};
    const ParlorPlayerSetup setup = {.rules = parlor_rules(&coin)};
    ParlorMatch *match = present(parlor_match_new(&setup.rules, NULL, 0, 0, NULL));
    const char *const specs[] = {"expert",
                                 "exec:sh -c 'read -r h; echo $h >sent; read -r p; echo 0; cat'"};
    for (int i = 0; i < 2; i++) {
        ParlorPlayer *player = present(parlor_player_new(NULL, specs[i], &setup, NULL));
        parlor_match_restart(match, 0, 5);
        parlor_match_join(match, 0, player);
        const ParlorStatus status = parlor_match_run(match, NULL, NULL);
        printf("%d %d\n", status, parlor_match_winner(match));
        parlor_player_free(player);
    }
    parlor_match_free(match);
    char header[PARLOR_TEXT_SIZE];
    FILE *sent = present(fopen("sent", "r"));
    fputs(present(fgets(header, sizeof header, sent)), stdout);
    fclose(sent);
}

int main(void) {
    use_base();
    use_catalogue();
    use_board();
    use_match();
    use_own_game();
    return 0;
}
