#include "room/guessing.h"

#include "game/match.h"

enum { MOST_CHOICES = 64 };

void guessing_follow(Guessing *guessing, const Session *session) {
    if (guessing->choices != NULL && guessing->generation == session->generation) {
        return;
    }
    *guessing = (Guessing){.generation = session->generation,
                           .choices = session_secrets(session),
                           .secret = session_secret(session)};
    while (guessing->choices != NULL && guessing->count < MOST_CHOICES &&
           guessing->choices[guessing->count] != NULL) {
        guessing->count++;
    }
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
    const Record *record = session->record;
    int player = 0;
    while (record->table.entrants[player].traits->secrets == NULL) {
        player++;
    }
    return pl_match_seat_of(record->match, player);
}
