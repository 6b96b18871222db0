/* HTML in which users' text stays text. */
#ifndef UI_TEXT_HTML_H
#define UI_TEXT_HTML_H

#include <parlor/base.h>

#include <stdio.h>

/* Like fprintf(), with the markup in `format`. Every %s is escaped, for an element or a quoted
 * attribute; all that is not printable, but for newlines and tabs, becomes U+FFFD. The other
 * conversions are %d, %f with any precision, and %%. */
void html(FILE *out, const char *format, ...) PARLOR_PRINTF(2, 3);

/* Writes a file's name as part of an address. */
void html_address(FILE *out, const char *name);

/* Writes an address that holds the bytes themselves, for a link that downloads them. */
void html_data_address(FILE *out, const char *bytes, size_t size);

#endif
