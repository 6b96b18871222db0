/* A few whole numbers as people type them: "1 2", "1,2", "(1, 2)", "41-49/22". */
#ifndef PARLOR_GAME_NUMBER_LIST_H
#define PARLOR_GAME_NUMBER_LIST_H

/* Like pl_parse_ints(), but one sign may stand between two numbers, and brackets around them all.
 * What could be a negative number, a fraction with a point or a thousand is refused. */
int pl_number_list_read(const char *text, int max, int numbers[], int capacity);

#endif
