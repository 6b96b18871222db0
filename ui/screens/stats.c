#include "screens/screens.h"

#include "report/reports.h"
#include "screens/page.h"

#include <parlor/internal/support.h>

#include <stdlib.h>

static ParlorStatus gather(void *context, const ParlorWatch *watch, ParlorError *error) {
    stats_clear(context); /* of an attempt that was cut short */
    return stats_gather(context, watch, error);
}

static void write_stats(const void *context, FILE *out, int width) {
    report_stats(out, context, width);
    report_damage(out, context, width);
}

static void release(void *context) {
    stats_clear(context);
    free(context);
}

Screen *stats_screen(App *app, const Destination *to) {
    (void)to;
    Stats *stats = calloc(1, sizeof *stats);
    if (stats == NULL) {
        pl_no_memory(&app->problem);
        return NULL;
    }
    const Page page = {.title = "Statistics",
                       .context = stats,
                       .prepare = gather,
                       .write = write_stats,
                       .release = release};
    return page_screen(app, page);
}
