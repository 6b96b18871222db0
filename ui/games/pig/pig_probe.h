/* What a probe found out about a Pig bot, as text, as JSON and on screen. `findings` is a
 * PigFindings. */
#ifndef UI_GAMES_PIG_PIG_PROBE_H
#define UI_GAMES_PIG_PIG_PROBE_H

#include "terminal/canvas.h"
#include "text/json.h"

void pig_print_maps(FILE *out, const void *findings, const char *bot_name);
void pig_draw_maps(const void *findings, const char *bot_name, Canvas canvas);
void pig_print_leaks(FILE *out, const void *findings, int width);
void pig_write_findings(Json *json, const void *findings);

#endif
