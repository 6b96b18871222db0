/* Guessing the mystery bot's strategy in line mode. */
#ifndef UI_PLAIN_GUESS_H
#define UI_PLAIN_GUESS_H

#include "plain/plain.h"
#include "room/guessing.h"

/* Lists the bot's turns and the choices, then takes guesses until one is right, the answer is
 * asked for, or an empty line puts it off. */
void plain_guess(LineMode *plain, const Session *session, Guessing *guessing);

#endif
