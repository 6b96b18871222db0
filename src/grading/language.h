/* The languages that a submission may be in, and just enough reading of its code to find the file
 * where it starts. */
#ifndef PARLOR_GRADING_LANGUAGE_H
#define PARLOR_GRADING_LANGUAGE_H

#include "grading/file_names.h"
#include "grading/file_set.h"

typedef enum LanguageKind {
    LANGUAGE_PYTHON,
    LANGUAGE_C,
    LANGUAGE_CPP,
    LANGUAGE_JAVA,
    LANGUAGE_JAVASCRIPT,
    LANGUAGE_JAR,
    LANGUAGE_SHELL,
    LANGUAGE_EXECUTABLE /* a binary, or a script with a #! line */
} LanguageKind;

typedef struct Language {
    const char *name;
    const char *extensions;
    LanguageKind kind;
    bool needs_main;
} Language;

/* By the extension alone; NULL if it is not known. */
const Language *language_of(const char *path);
/* By the contents too. */
const Language *language_of_file(const HeldFile *file);

/* Both go by the first few bytes. */
bool is_script(const char *contents);
bool is_binary_program(const char *contents);

/* Whether the file looks like a test of the program, and not a part of it. */
bool is_test_file(const HeldFile *file);

/* The file where the program starts. If there is none, or it is in doubt, this returns NULL and a
 * reason for the student. */
const HeldFile *find_entry_point(const FileSet *set, ParlorError *reason);

/* The student's own main source file, which need not be a whole program; NULL if there is none. */
const HeldFile *find_students_file(const FileSet *set);

/* Whether C, C++ or Java code defines main(), outside comments and strings. */
bool code_has_main(const char *code);

/* The names in a Java file. Each is "" if the file has none. */
typedef struct JavaNames {
    FileName package;
    FileName public_type; /* the file must have this name */
    FileName main_type;   /* the outermost type around main() */
} JavaNames;

JavaNames code_java_names(const char *code);

#endif
