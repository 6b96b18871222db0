/* Every pairing of a tournament, and its faults. */
#include "base/support.h"
#include "screens/screens.h"
#include "screens/shell/page.h"
#include "text/reports.h"

#include <stdlib.h>

static void write_crosstable(const void *context, FILE *out, int width) {
    const Destination *shown = context;
    report_crosstable(out, shown->plan, shown->results);
    report_faults(out, shown->plan, shown->results, width);
}

Screen *crosstable_screen(App *app, const Destination *to) {
    Destination *shown = malloc(sizeof *shown);
    if (shown == NULL) {
        pl_no_memory(&app->problem);
        return NULL;
    }
    *shown = *to;
    const Page page = {
        .title = "Cross-table", .context = shown, .write = write_crosstable, .release = free};
    return page_screen(app, page);
}
