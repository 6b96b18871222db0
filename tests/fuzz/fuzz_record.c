#include "fuzz.h"
#include "record/record.h"

/* The text of the record in `bytes`, or NULL if it is refused. */
static char *rewrite(const char *bytes, size_t size) {
    ParlorError error = {""};
    Record *record = pl_record_parse("file", bytes, size, parlor_game_find, &error);
    if (record == NULL) {
        expect_reason(&error);
        expect(strncmp(error.message, "file:", strlen("file:")) == 0);
        return NULL;
    }
    for (int i = 0; i < record->table.rules.players; i++) {
        expect(pl_text_printable(record->table.entrants[i].name));
    }
    char *text = NULL;
    FILE *out = open_memstream(&text, &size);
    pl_record_write(record, out);
    fclose(out);
    /* Any dice that it fixes must be safe to play into, and to undo. */
    const ParlorTurn *turn = parlor_match_turn(record->match);
    for (int i = 0; i < 4 && turn->count > 0; i++) {
        expect(parlor_match_play(record->match, turn->moves[0], NULL));
    }
    parlor_match_undo(record->match);
    pl_record_free(record);
    return text;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    expect_stable(rewrite, data, size);
    return 0;
}
