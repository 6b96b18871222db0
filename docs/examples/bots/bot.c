/* A Pig bot that holds at 20. Build it with: cc -o bot bot.c */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int main(void) {
    char line[256];
    if (fgets(line, sizeof line, stdin) == NULL) { /* the header */
        return 0;
    }
    while (fgets(line, sizeof line, stdin) != NULL) {
        const char *last_space = strrchr(line, ' ');
        const long turn_total = last_space != NULL ? strtol(last_space, NULL, 10) : 0;
        puts(turn_total >= 20 ? "hold" : "roll");
        fflush(stdout); /* or the answer would sit in a buffer, and the bot would time out */
    }
    return 0;
}
