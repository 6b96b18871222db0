/* Reads the command line, and checks it against the syntax and the rules of the game it names. */
#ifndef UI_CLI_ARGUMENTS_H
#define UI_CLI_ARGUMENTS_H

#include "cli/syntax.h"
#include "room/session.h"

typedef enum ExitCode { EXIT_OK = 0, EXIT_FAILED = 1, EXIT_USAGE = 2 } ExitCode;

static inline ExitCode exit_code(bool succeeded) {
    return succeeded ? EXIT_OK : EXIT_FAILED;
}

typedef struct Arguments {
    const Command *command;
    bool help;
    bool version;
    ParlorRules rules;
    char **operands; /* after the game */
    int operand_count;
    const char *given[FLAG_COUNT]; /* each flag's text ("" for a switch), or NULL */

    /* The numeric flags, checked. Zero when not given, except for the seed, which is then fresh. */
    int difficulty;
    int first_to;
    int games;
    int jobs;
    int opponents;
    int seats;
    uint64_t seed;
    double time;
    BotOptions bots; /* its log is NULL until the caller has opened one */
} Arguments;

/* Reorders `argv`, and keeps pointers into it. `command` is set even on failure. */
bool arguments_parse(Arguments *arguments, int argc, char *argv[], ParlorError *error);

#endif
