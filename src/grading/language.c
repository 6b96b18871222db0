/* The languages that a submission may be in, and just enough reading of its code to find the file
 * where it starts. */
#include "grading/files.h"

#include <stdio.h>
#include <string.h>

static bool is_in_word(char c) {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9') || c == '_' ||
           c == '$' || c == '.' || (unsigned char)c >= 0x80;
}

static const char *past(const char *at, const char *end) {
    const char *found = strstr(at, end);
    return found != NULL ? found + strlen(end) : at + strlen(at);
}

/* A quote that is never closed ends with its line. */
static const char *past_literal(const char *at) {
    const char quote = *at++;
    while (*at != '\0' && *at != quote && *at != '\n') {
        at += at[0] == '\\' && at[1] != '\0' ? 2 : 1;
    }
    return *at == quote ? at + 1 : at;
}

static const char *past_comments_and_literals(const char *at) {
    for (;;) {
        at = pl_skip_spaces(at);
        if (strncmp(at, "//", 2) == 0) {
            at = past(at, "\n");
        } else if (strncmp(at, "/*", 2) == 0) {
            at = past(at + 2, "*/");
        } else if (strncmp(at, "\"\"\"", 3) == 0) {
            at = past(at + 3, "\"\"\"");
        } else if (*at == '"' || *at == '\'') {
            at = past_literal(at);
        } else {
            return at;
        }
    }
}

/* Start with `at` set, and the rest zero. */
typedef struct CodeReader {
    const char *at;
    FileName token; /* a word with any dots in it, or one other character */
    FileName previous;
} CodeReader;

static bool next_token(CodeReader *reader) {
    const char *start = past_comments_and_literals(reader->at);
    const char *end = start;
    while (is_in_word(*end)) {
        end++;
    }
    reader->at = end == start && *end != '\0' ? end + 1 : end;
    reader->previous = reader->token;
    snprintf(reader->token.text, NAME_SIZE, "%.*s", (int)(reader->at - start), start);
    return reader->at > start;
}

static bool is(const FileName *token, const char *text) {
    return strcmp(token->text, text) == 0;
}

static bool is_at_main(const CodeReader *reader) {
    return is(&reader->previous, "main") && is(&reader->token, "(");
}

bool code_has_main(const char *code) {
    for (CodeReader reader = {.at = code}; next_token(&reader);) {
        if (is_at_main(&reader)) {
            return true;
        }
    }
    return false;
}

JavaNames code_java_names(const char *code) {
    JavaNames names = {0};
    FileName type = {""};
    bool is_public = false;
    int depth = 0;
    for (CodeReader reader = {.at = code}; next_token(&reader);) {
        depth += is(&reader.token, "{") - is(&reader.token, "}");
        if (is_at_main(&reader)) {
            names.main_type = type;
        } else if (depth > 0) {
            continue;
        } else if (is(&reader.token, "public")) {
            is_public = true;
        } else if (is(&reader.previous, "package")) {
            names.package = reader.token;
        } else if (!is(&reader.previous, type.text) &&
                   word_is_in(reader.previous.text, "class interface enum record")) {
            type = reader.token;
            if (is_public) {
                names.public_type = type;
            }
            is_public = false;
        }
    }
    return names;
}

static const Language languages[] = {
    {"Python", "py py3", LANGUAGE_PYTHON, false},
    {"C", "c", LANGUAGE_C, true},
    {"C++", "cpp cc cxx c++", LANGUAGE_CPP, true},
    {"Java", "java", LANGUAGE_JAVA, true},
    {"JavaScript", "js mjs cjs", LANGUAGE_JAVASCRIPT, false},
    {"Java", "jar", LANGUAGE_JAR, false},
    {"shell", "sh bash", LANGUAGE_SHELL, false},
    {"executable", "", LANGUAGE_EXECUTABLE, false},
};

const Language *language_of(const char *path) {
    for (int i = 0; i < PL_COUNT(languages); i++) {
        if (word_is_in(extension_of(path), languages[i].extensions)) {
            return &languages[i];
        }
    }
    return NULL;
}

bool is_script(const char *contents) {
    return strncmp(contents, "#!", 2) == 0 || strncmp(contents, "\xef\xbb\xbf#!", 5) == 0;
}

bool is_binary_program(const char *contents) {
    /* Linux and the BSDs, macOS, and Windows. */
    return strncmp(contents, "\177ELF", 4) == 0 || strncmp(contents, "\xcf\xfa\xed\xfe", 4) == 0 ||
           strncmp(contents, "MZ\x90", 3) == 0;
}

const Language *language_of_file(const HeldFile *file) {
    const Language *language = language_of(file->path);
    const bool is_library = word_is_in(extension_of(file->path), "o so dll dylib");
    return language == NULL && !is_library &&
                   (is_script(file->data) || is_binary_program(file->data))
               ? &languages[LANGUAGE_EXECUTABLE]
               : language;
}

bool is_test_file(const HeldFile *file) {
    const FileName stem = stem_of(file->path);
    const char *suffix = strrchr(stem.text, '_');
    return word_is_in(stem.text, "test tests") || pl_text_after(stem.text, "test_") != NULL ||
           (suffix != NULL && word_is_in(suffix, "_test _tests")) ||
           word_is_in(extension_of(stem.text), "test spec") ||
           pl_text_after(file->path, "test/") != NULL ||
           pl_text_after(file->path, "tests/") != NULL || strstr(file->data, "org.junit") != NULL;
}

/* Each clue is true of a likelier entry point. */
typedef bool Clue(const FileSet *set, const HeldFile *file);

static bool can_start(const FileSet *set, const HeldFile *file) {
    (void)set;
    const Language *language = language_of_file(file);
    return language != NULL && strstr(file->path, "node_modules/") == NULL &&
           (!language->needs_main || code_has_main(file->data));
}

static bool is_run_script(const FileSet *set, const HeldFile *file) {
    (void)set;
    return strcmp(file->path, "run.sh") == 0 ||
           (strcmp(file->path, "run") == 0 && is_script(file->data));
}

static bool is_source(const FileSet *set, const HeldFile *file) {
    (void)set;
    const Language *language = language_of(file->path);
    return language != NULL && language->kind <= LANGUAGE_JAVASCRIPT;
}

static bool is_not_a_test(const FileSet *set, const HeldFile *file) {
    (void)set;
    return !is_test_file(file);
}

static bool is_not_imported(const FileSet *set, const HeldFile *file) {
    static const char *const forms[][2] = {{"import ", "\n"}, {"import ", "\r"}, {"import ", " "},
                                           {"import ", ","},  {"from ", " "},    {"./", "'"},
                                           {"./", "\""},      {"./", "."}};
    for (int form = 0; form < PL_COUNT(forms); form++) {
        char mention[2 * NAME_SIZE];
        snprintf(mention, sizeof mention, "%s%s%s", forms[form][0], stem_of(file->path).text,
                 forms[form][1]);
        for (int i = 0; i < set->count; i++) {
            const HeldFile *other = &set->files[i];
            if (other != file && is_source(set, other) && strstr(other->data, mention) != NULL &&
                !is_test_file(other)) {
                return false;
            }
        }
    }
    return true;
}

static bool reads_input(const FileSet *set, const HeldFile *file) {
    (void)set;
    static const char *const signs[] = {"stdin", "input(",    "scanf",         "getchar",
                                        "cin",   "System.in", "readFileSync(0"};
    for (int i = 0; i < PL_COUNT(signs); i++) {
        if (strstr(file->data, signs[i]) != NULL) {
            return true;
        }
    }
    return false;
}

static bool is_named_main(const FileSet *set, const HeldFile *file) {
    (void)set;
    return word_is_in(stem_of(file->path).text, "main __main__");
}

static bool is_named_bot(const FileSet *set, const HeldFile *file) {
    (void)set;
    return word_is_in(stem_of(file->path).text, "bot index");
}

static bool is_at_top(const FileSet *set, const HeldFile *file) {
    (void)set;
    return strchr(file->path, '/') == NULL;
}

/* The instructor may give a program that calls the student's code, or only a library for it. */
static bool is_instructors_program(const FileSet *set, const HeldFile *file) {
    return file->is_instructors && is_not_imported(set, file) &&
           (code_has_main(file->data) || reads_input(set, file) || is_named_main(set, file) ||
            is_run_script(set, file));
}

static bool is_students(const FileSet *set, const HeldFile *file) {
    (void)set;
    return !file->is_instructors;
}

enum { MOST_CANDIDATES = 256 };

typedef struct Candidates {
    const HeldFile *files[MOST_CANDIDATES];
    int count;
} Candidates;

/* Keeps those that fit the clue, unless none does. */
static void narrow(Candidates *candidates, const FileSet *set, Clue *clue) {
    int kept = 0;
    for (int i = 0; candidates->count > 1 && i < candidates->count; i++) {
        if (clue(set, candidates->files[i])) {
            candidates->files[kept++] = candidates->files[i];
        }
    }
    candidates->count = kept > 0 ? kept : candidates->count;
}

static Candidates find_candidates(const FileSet *set, Clue *required) {
    static Clue *const clues[] = {
        is_instructors_program, is_students,     is_run_script, is_source,    is_not_a_test,
        is_named_main,          is_not_imported, reads_input,   is_named_bot, is_at_top};
    Candidates candidates = {.count = 0};
    for (int i = 0; i < set->count && candidates.count < MOST_CANDIDATES; i++) {
        if (required(set, &set->files[i])) {
            candidates.files[candidates.count++] = &set->files[i];
        }
    }
    for (int i = 0; i < PL_COUNT(clues); i++) {
        narrow(&candidates, set, clues[i]);
    }
    return candidates;
}

static void explain_no_entry(const FileSet *set, ParlorError *reason) {
    parlor_fail(
        reason,
        "It holds no program in Python, C, C++, Java or JavaScript, and nothing executable.");
    for (int i = 0; i < set->count; i++) {
        const char *path = set->files[i].path;
        if (language_of(path) != NULL) {
            parlor_fail(reason,
                        "'%s' has no main function. A bot is a whole program, which reads "
                        "positions and prints moves.",
                        pl_excerpt(path).text);
            return;
        }
    }
}

const HeldFile *find_entry_point(const FileSet *set, ParlorError *reason) {
    const Candidates found = find_candidates(set, can_start);
    if (found.count == 1) {
        return found.files[0];
    }
    if (found.count == 0) {
        explain_no_entry(set, reason);
    } else {
        parlor_fail(
            reason,
            "It could start from '%s' or '%s'%s. Remove all but one, or name one of them main.",
            pl_excerpt(found.files[0]->path).text, pl_excerpt(found.files[1]->path).text,
            found.count > 2 ? ", among others" : "");
    }
    return NULL;
}

static bool is_students_code(const FileSet *set, const HeldFile *file) {
    return is_students(set, file) && !name_is_document(name_of(file->path));
}

const HeldFile *find_students_file(const FileSet *set) {
    const Candidates found = find_candidates(set, is_students_code);
    return found.count > 0 ? found.files[0] : NULL;
}
