#include "players/replies.h"

#include <parlor/internal/text.h>

static bool take_line(Replies *replies, ParlorError *error) {
    replies->line[replies->length] = '\0';
    replies->length = 0;
    const ParlorGame *game = replies->game;
    const ParlorState *state = &replies->states[replies->answered];
    const char *text = pl_text_trim(replies->line);
    ParlorMove *move = &replies->moves[replies->answered];
    if (parlor_read_move(game, state, text, move, NULL)) {
        replies->answered++;
        return true;
    }
    const bool is_a_move = *text != '\0' && game->read_move(state, text, move, NULL);
    return parlor_fail(error, "answered %s ('%s')", is_a_move ? "an illegal move" : "nonsense",
                       pl_excerpt(text).text);
}

bool pl_replies_feed(Replies *replies, const char *bytes, size_t size, ParlorError *error) {
    for (size_t i = 0; i < size; i++) {
        if (replies->answered == replies->count) {
            return parlor_fail(
                error,
                "flooded its output (give one line for each position, and none for the header)");
        }
        if (bytes[i] == '\n') {
            if (!take_line(replies, error)) {
                return false;
            }
        } else if (replies->length == REPLY_LIMIT) {
            return parlor_fail(error, "flooded its output (a line over %d bytes)", REPLY_LIMIT);
        } else {
            /* A NUL must not hide the rest of the line. */
            replies->line[replies->length++] = bytes[i] == '\0' ? '?' : bytes[i];
        }
    }
    return true;
}
