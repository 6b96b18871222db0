/* Outside bots: programs that read positions and write moves. */
#ifndef PARLOR_PLAYERS_OUTSIDE_H
#define PARLOR_PLAYERS_OUTSIDE_H

#include <parlor/player.h>

/* The memory of a player whose strategy is pl_outside_bot. */
typedef struct OutsideBot OutsideBot;

/* Gets a legal move for each state, sending them all without waiting for answers. After a fault
 * or a cancellation the process is gone, and the next call starts another. */
ParlorStatus pl_outside_ask(OutsideBot *bot, const ParlorState states[], size_t count,
                            ParlorMove moves[], const ParlorWatch *watch, ParlorError *error);

/* Tells the bot to leave, without waiting. It may only be freed afterwards. */
void pl_outside_dismiss(OutsideBot *bot);

#endif
