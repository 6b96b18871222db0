#include "text/roster_report.h"

#include "text/layout.h"

void report_submissions(FILE *out, const Submissions *submissions, int width) {
    for (int i = 0; i < submissions->skipped_count; i++) {
        const SkippedFile *file = &submissions->skipped[i];
        print_wrapped(out, phrase("Skipped %s: %s.", file->name, file->reason).text, 0, width);
    }
    for (int i = 0; i < submissions->count; i++) {
        const Submission *item = &submissions->items[i];
        if (item->resubmitted_as != NULL) {
            const Phrase note = phrase("%s looks like a resubmission of %s. Both are entered.",
                                       item->resubmitted_as, item->name);
            print_wrapped(out, note.text, 0, width);
        }
    }
    fprintf(out, "Found %s.\n", counted(submissions->count, "submission").text);
}
