/* A screen of text that scrolls, and may ask for a yes. */
#ifndef UI_SCREENS_SHELL_PAGE_H
#define UI_SCREENS_SHELL_PAGE_H

#include "screens/shell/app.h"

typedef struct Page {
    const char *title;
    void *context;
    void (*write)(const void *context, FILE *out, int width);
    /* Optional: the page is a question, and this acts on a yes, once the page has been popped. */
    void (*accept)(App *app, void *context);
    /* Optional: frees the context. It is called last, even if the page cannot open. */
    void (*release)(void *context);
} Page;

Screen *page_screen(App *app, Page page);

#endif
