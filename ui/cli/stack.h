/* Gives the program enough stack, whatever `ulimit -s` says. */
#ifndef UI_CLI_STACK_H
#define UI_CLI_STACK_H

typedef int MainFunction(int argc, char *argv[]);

/* Calls `function` and returns its exit code. Under a low limit it runs on a thread with a stack of
 * its own, and that thread gets the signals. */
int stack_run_main(MainFunction *function, int argc, char *argv[]);

#endif
