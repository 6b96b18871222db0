#include "cli/commands.h" /* FORWARD */
