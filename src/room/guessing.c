#include "room/guessing.h"

#include "game/match.h"

enum { MOST_CHOICES = 64 };

void guessing_follow(Guessing *guessing, const Session *session) {
    if (guessing->choices != NULL && guessing->generation == session->generation) {
        return;
    }
    const Entrant *bot = &session->record->table.entrants[session_mystery_player(session)];
    const char *const *choices = bot->traits->secrets;
    int count = 0;
    while (count < MOST_CHOICES && choices[count] != NULL) {
        count++;
    }
    *guessing = (Guessing){.generation = session->generation,
                           .choices = choices,
                           .count = count,
                           .secret = session_secret(session)};
}

bool guessing_try(Guessing *guessing, int choice) {
    if (guessing->choices[choice] != guessing->secret) {
        guessing->ruled_out |= UINT64_C(1) << choice;
        return false;
    }
    guessing->revealed = true;
    return true;
}

bool guessing_is_ruled_out(const Guessing *guessing, int choice) {
    return (guessing->ruled_out >> choice & 1) != 0;
}

int guessing_wrong_tries(const Guessing *guessing) {
    int tries = 0;
    for (int choice = 0; choice < guessing->count; choice++) {
        tries += guessing_is_ruled_out(guessing, choice);
    }
    return tries;
}

int guessing_seat(const Session *session) {
    return pl_match_seat_of(session->record->match, session_mystery_player(session));
}
