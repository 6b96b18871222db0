/* What a whole escape sequence means, on any terminal of the ANSI family. */
#ifndef UI_TERMINAL_SEQUENCE_H
#define UI_TERMINAL_SEQUENCE_H

#include "terminal/press.h"

/* `text` is what follows Esc [ or Esc O. The key is PRESS_NONE if Parlor has no use for it. */
Press sequence_csi(const char *text);
Press sequence_ss3(const char *text);
/* The three bytes that follow Esc [ M. */
Press sequence_byte_mouse(const char bytes[3]);

#endif
