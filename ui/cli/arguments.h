/* The command line: which commands and flags there are, and what one invocation asks for. */
#ifndef UI_CLI_ARGUMENTS_H
#define UI_CLI_ARGUMENTS_H

#include "room/session.h"

#include <parlor/game.h>

typedef enum ExitCode { EXIT_OK = 0, EXIT_FAILED = 1, EXIT_USAGE = 2 } ExitCode;

typedef enum FlagId {
    FLAG_NONE = -1,
    FLAG_FIRST,
    FLAG_FIRST_TO,
    FLAG_POSITION,
    FLAG_MOVES,
    FLAG_VALUE_ONLY,
    FLAG_TABLE,
    FLAG_TIME,
    FLAG_GAMES,
    FLAG_EXACT,
    FLAG_SEED,
    FLAG_DAILY,
    FLAG_DIFFICULTY,
    FLAG_MISTAKES,
    FLAG_JOBS,
    FLAG_TIMEOUT,
    FLAG_LOG,
    FLAG_RECORD,
    FLAG_OUT,
    FLAG_WITH,
    FLAG_BUILD,
    FLAG_RUN,
    FLAG_RANK,
    FLAG_OPPONENTS,
    FLAG_SEATS,
    FLAG_ANONYMOUS,
    FLAG_NO_SANDBOX,
    FLAG_PLAIN,
    FLAG_JSON,
    FLAG_CSV,
    FLAG_COUNT
} FlagId;

/* What a shell offers for a flag's value or for an operand. */
typedef enum Completion {
    COMPLETE_NOTHING,
    COMPLETE_FILE,
    COMPLETE_FOLDER,
    COMPLETE_GAME,
    COMPLETE_PLAYER
} Completion;

typedef struct Flag {
    const char *name;
    const char *value; /* what it takes, such as "N"; NULL for a switch */
    const char *help;
    Completion completion; /* of its value */
} Flag;

extern const Flag flags[FLAG_COUNT];

typedef struct Arguments Arguments;

typedef struct Command {
    const char *name; /* empty for the menu */
    const char *operands;
    const char *summary;
    const char *example;
    bool takes_game;  /* as its first operand, and with it that game's rules as flags */
    int min_operands; /* after the game */
    int max_operands;
    Completion completion; /* of the operands after the game */
    const FlagId *flags;   /* in the order that the help shows them, ending with FLAG_NONE */
    /* Returns the exit code. A message left in `error` is printed. */
    ExitCode (*run)(const Arguments *arguments, ParlorError *error);
} Command;

/* The menu comes first; a NULL name ends the list. */
extern const Command commands[];

struct Arguments {
    const Command *command;
    bool help;
    bool version;
    ParlorRules rules;
    char **operands; /* after the game */
    int operand_count;
    const char *given[FLAG_COUNT]; /* each flag's text ("" for a switch), or NULL */

    /* The numeric flags, checked. Zero when not given, except for the seed, which is then fresh. */
    int first_to;
    int games;
    int jobs;
    int opponents;
    int seats;
    uint64_t seed;
    double time;
    BotOptions bots; /* main() sets the log */
};

/* Reorders `argv`, and keeps pointers into it. `command` is set even on failure. */
bool arguments_parse(Arguments *arguments, int argc, char *argv[], ParlorError *error);

#endif
