/* `parlor probe`: how a bot plays, and what it should change. */
#include "text/probe.h"
#include "base/support.h"
#include "cli/commands.h"
#include "game/rules.h"
#include "games/catalog.h"
#include "games/list.h"
#include "plain/console.h"
#include "terminal/signals.h"

#include <stdlib.h>

static void print_probe(const ParlorRules *rules, const char *name, const Probe *probe) {
    printf("%s at %s: %s\n", name, rules->game->title, words_rules(rules).text);
    report_probe_summary(stdout, probe, PAGE_WIDTH);
    if (probe->has_maps) {
        report_probe_maps(stdout, probe, name);
    }
    report_probe_flaws(stdout, view_of(rules->game), rules, probe, PAGE_WIDTH);
}

ExitCode run_probe(const Arguments *arguments, ParlorError *error) {
    ParlorPlayerSetup setup = {.rules = arguments->rules,
                               .seed = arguments->seed,
                               .timeout = arguments->bots.timeout,
                               .log = arguments->bots.log};
    const ExactMethod *method = pl_exact_method(setup.rules.game);
    Entrant bot;
    if (!pl_rules_settle(&setup.rules, error) ||
        !pl_entrant_parse(&bot, setup.rules.game, arguments->operands[0], error) ||
        !pl_probe_check(method, &setup.rules, bot.spec, error)) {
        return EXIT_USAGE;
    }
    Probe *probe = pl_allocate(sizeof *probe, error);
    if (probe == NULL) {
        return EXIT_FAILED;
    }
    signals_catch_quit();
    ProgressBar progress;
    progress_bar_begin(&progress, "Probing...");
    const ParlorStatus status = pl_probe(probe, method, bot.spec, &setup, &progress.watch, error);
    progress_bar_end(&progress);
    if (status == PARLOR_FAILED) {
        pl_error_prefix(error, "%s cannot be probed. ", bot.name);
    } else if (status == PARLOR_CANCELLED) {
        parlor_fail(error, "Stopped before the probe had a result.");
    } else if (arguments->given[FLAG_JSON] != NULL) {
        probe_write_json(stdout, setup.rules.game, probe);
    } else {
        print_probe(&setup.rules, bot.name, probe);
    }
    pl_probe_clear(probe);
    free(probe);
    return status == PARLOR_OK ? EXIT_OK : EXIT_FAILED;
}
