#include "screens/shell/draft.h"

#include "base/text.h"
#include "game/rules.h"
#include "games/ready_tables.h"
#include "text/words.h"

#include <limits.h>
#include <string.h>

static const ParlorStrategy *strategy_of(const Draft *draft, int seat) {
    return pl_strategy_at(draft->rules.game, draft->seats[seat].strategy);
}

void draft_reset(Draft *draft) {
    draft->rules = parlor_rules(parlor_game_at(draft->game));
    draft->count = 0;
}

void draft_set_seat(Draft *draft, int seat, const char *spec) {
    Spec parts = {.strategy = &pl_human};
    pl_spec_parse(draft->rules.game, spec, &parts, NULL);
    SeatDraft *target = &draft->seats[seat];
    target->strategy = 0;
    while (strategy_of(draft, seat) != parts.strategy) {
        target->strategy++;
    }
    target->number = parts.number > 0 ? parts.number : PARLOR_AUTO;
    snprintf(target->command, sizeof target->command, "%s",
             parts.argument != NULL && parts.strategy->max == 0 ? parts.argument : "");
}

const PlayerTraits *draft_traits(const Draft *draft, int seat) {
    return pl_traits(strategy_of(draft, seat));
}

static void write_spec(const Draft *draft, int seat, char spec[SPEC_SIZE]) {
    const SeatDraft *source = &draft->seats[seat];
    const ParlorStrategy *strategy = strategy_of(draft, seat);
    snprintf(spec, SPEC_SIZE, "%s", strategy->name);
    if (strategy->max > 0) {
        pl_text_append(spec, SPEC_SIZE, ":%d",
                       source->number == PARLOR_AUTO ? strategy->sample : source->number);
    } else if (strategy->argument != NULL) {
        pl_text_append(spec, SPEC_SIZE, ":%s", source->command);
    }
}

static Phrase default_name(const Draft *draft, int seat, const Settings *settings) {
    if (!draft_traits(draft, seat)->is_human) {
        char spec[SPEC_SIZE];
        write_spec(draft, seat, spec);
        return name_for_spec(spec, draft_traits(draft, seat));
    }
    int earlier_humans = 0;
    for (int i = 0; i < seat; i++) {
        earlier_humans += draft_traits(draft, i)->is_human;
    }
    return phrase("%s", settings_name(settings, earlier_humans));
}

void draft_refresh_names(Draft *draft, const Settings *settings) {
    for (int seat = 0; seat < draft->count; seat++) {
        if (!draft->seats[seat].named) {
            pl_text_fit(draft->seats[seat].name, NAME_SIZE,
                        default_name(draft, seat, settings).text, NAME_COLUMNS);
        }
    }
}

void draft_from_table(Draft *draft, const Table *table, const Settings *settings) {
    draft->rules = table->rules;
    draft->rules.players = PARLOR_AUTO;
    draft->count = table->rules.players;
    for (int seat = 0; seat < draft->count; seat++) {
        SeatDraft *target = &draft->seats[seat];
        draft_set_seat(draft, seat, table->entrants[seat].spec);
        memcpy(target->name, table->entrants[seat].name, NAME_SIZE);
        target->named = strcmp(target->name, default_name(draft, seat, settings).text) != 0;
    }
}

void draft_rule_fields(Draft *draft, Form *form) {
    const ParlorGame *game = draft->rules.game;
    int games = 0;
    while (parlor_game_at(games) != NULL) {
        games++;
    }
    form_choice(form, "Game", &draft->game, 0, games - 1, game->title)->help = game->summary;

    /* An option left alone shows the default that the others give it. */
    ParlorRules defaults = draft->rules;
    if (!pl_rules_settle(&defaults, NULL)) {
        defaults = parlor_rules(game);
        pl_rules_settle(&defaults, NULL);
    }
    for (int i = 0; i < pl_option_count(game); i++) {
        const ParlorOption *option = &game->options[i];
        int *value = &draft->rules.options[i];
        const int shown = *value != PARLOR_AUTO ? *value : defaults.options[i];
        Field *field = option->is_switch || option->values != NULL
                           ? form_choice(form, option->label, value, option->min, option->max,
                                         words_option(option, shown).text)
                           : form_number(form, option->label, value, option->min, option->max);
        field->help = option->help;
        field->fallback = defaults.options[i];
    }
}

Field *draft_seat_fields(Draft *draft, int seat, const char *label, bool bots_only, Form *form) {
    SeatDraft *target = &draft->seats[seat];
    const ParlorStrategy *strategy = strategy_of(draft, seat);
    int count = 0;
    while (pl_strategy_at(draft->rules.game, count) != NULL) {
        count++;
    }
    Field *field =
        form_choice(form, label, &target->strategy, bots_only, count - 1,
                    pl_traits(strategy)->runs_command ? "your own program" : strategy->name);
    field->help = strategy->summary;
    if (strategy->max > 0) {
        Field *number = form_number(form, phrase("  %s", strategy->argument).text, &target->number,
                                    strategy->min, strategy->max);
        number->help = strategy->summary;
        number->fallback = strategy->sample;
    } else if (strategy->argument != NULL) {
        form_text(form, "  Command", target->command, sizeof target->command, INT_MAX)->help =
            "Such as: python3 my_bot.py. It runs with your own rights.";
    }
    return field;
}

bool draft_entrant(Draft *draft, int seat, bool named, Entrant *entrant, ParlorError *error) {
    SeatDraft *source = &draft->seats[seat];
    char spec[SPEC_SIZE];
    write_spec(draft, seat, spec);
    return (!named || name_tidy(source->name, error)) &&
           pl_entrant_set(entrant, draft->rules.game, named ? source->name : NULL, spec, error);
}
