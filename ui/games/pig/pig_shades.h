/* The bands in which every map of a Pig bot is drawn. */
#ifndef UI_GAMES_PIG_PIG_SHADES_H
#define UI_GAMES_PIG_PIG_SHADES_H

/* From holding soonest to never holding. */
enum { MAP_SHADES = 6 };

extern const char *const pig_shade_labels[MAP_SHADES];

/* The shade for the lowest turn total held, which may be PIG_NEVER_HOLDS. */
int pig_shade(int total);

#endif
