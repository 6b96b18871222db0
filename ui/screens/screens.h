/* What makes each screen. One that cannot be made returns NULL, and sets the app's problem. Only
 * full_screen.c calls these: a screen leads to another through app_go(). */
#ifndef UI_SCREENS_SCREENS_H
#define UI_SCREENS_SCREENS_H

#include "screens/shell/app.h"

Screen *menu_screen(App *app, const Destination *to);
Screen *help_screen(App *app, const Destination *to);
Screen *settings_screen(App *app, const Destination *to);
Screen *stats_screen(App *app, const Destination *to);
Screen *past_games_screen(App *app, const Destination *to);
Screen *table_form_screen(App *app, const Destination *to);
Screen *arena_form_screen(App *app, const Destination *to);
Screen *probe_form_screen(App *app, const Destination *to);
Screen *welcome_screen(App *app, const Destination *to);
Screen *game_screen(App *app, const Destination *to);
Screen *editor_screen(App *app, const Destination *to);
Screen *guess_screen(App *app, const Destination *to);
Screen *replay_screen(App *app, const Destination *to);
Screen *review_screen(App *app, const Destination *to);
Screen *winning_line_screen(App *app, const Destination *to);
Screen *arena_screen(App *app, const Destination *to);
Screen *probe_screen(App *app, const Destination *to);
Screen *puzzle_screen(App *app, const Destination *to);
Screen *new_game_screen(App *app, const Destination *to);
Screen *game_from_screen(App *app, const Destination *to);
Screen *saved_game_screen(App *app, const Destination *to);
Screen *game_file_screen(App *app, const Destination *to);
Screen *left_game_screen(App *app, const Destination *to);

#endif
