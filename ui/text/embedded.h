/* Text files that the build puts inside the program, so that it needs none beside it. */
#ifndef UI_TEXT_EMBEDDED_H
#define UI_TEXT_EMBEDDED_H

/* The text of the file at `path` under ui/, or NULL. ui/CMakeLists.txt says which there are. */
const char *embedded_text(const char *path);

#endif
