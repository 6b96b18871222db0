/* A Pig bot's map beside the optimum's, for a web page. `findings` is a PigFindings. */
#ifndef UI_GAMES_PIG_PIG_MAP_HTML_H
#define UI_GAMES_PIG_PIG_MAP_HTML_H

#include <stdio.h>

void pig_write_maps_html(FILE *out, const void *findings);

#endif
