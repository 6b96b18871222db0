#include "grading/working_copy.h"

#include "base/support.h"
#include "grading/language.h"
#include "grading/source_code.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static FileSet empty_set(void) {
    return (FileSet){.most_bytes = 32 << 20, .most_files = 2000, .leaves_out = name_is_clutter};
}

static bool read_folder(FileSet *files, const char *path, ParlorError *error) {
    Path real;
    if (realpath(path, real.text) == NULL) {
        return file_fail(error, "read", path);
    }
    const int fd = file_open(real.text, error);
    if (fd < 0) {
        return false;
    }
    files->real_path = real.text;
    const bool done = file_set_read(files, fd, error);
    files->real_path = NULL;
    close(fd);
    return done;
}

/* The length of the "folder/" that holds everything but documents; 0 if there is none. */
static size_t common_folder(const FileSet *files, const char **example) {
    size_t length = 0;
    for (int i = 0; i < files->count; i++) {
        const char *path = files->files[i].path;
        const char *slash = strchr(path, '/');
        if (name_is_document(name_of(path)) || name_is_archive(path)) {
            continue;
        }
        if (slash == NULL || (length > 0 && strncmp(path, *example, length) != 0)) {
            return 0;
        }
        *example = path;
        length = (size_t)(slash - path) + 1;
    }
    return length;
}

static void unwrap_single_folders(FileSet *files) {
    const char *example = NULL;
    for (size_t length = 0; (length = common_folder(files, &example)) > 0;) {
        Path folder;
        snprintf(folder.text, sizeof folder.text, "%.*s", (int)length, example);
        for (int i = 0; i < files->count; i++) {
            char *path = files->files[i].path;
            if (strncmp(path, folder.text, length) == 0) {
                memmove(path, path + length, strlen(path + length) + 1);
            }
        }
    }
}

/* A byte-order mark stops javac and hides a #! line, and sh takes a CR for part of a word. */
static void undo_windows_habits(HeldFile *file, const Language *language) {
    const bool is_binary = language->kind == LANGUAGE_JAR || is_binary_program(file->data);
    const bool needs_lf = language->kind == LANGUAGE_SHELL || language->kind == LANGUAGE_EXECUTABLE;
    if (is_binary) {
        return;
    }
    size_t kept = 0;
    for (size_t i = strncmp(file->data, "\xef\xbb\xbf", 3) == 0 ? 3 : 0; i < file->size; i++) {
        if (!needs_lf || file->data[i] != '\r' || file->data[i + 1] != '\n') {
            file->data[kept++] = file->data[i];
        }
    }
    file->data[kept] = '\0';
    file->size = kept;
}

/* javac wants a public class in a file of its name, which a course site has often changed. */
static bool name_after_class(FileSet *files, HeldFile *file, ParlorError *error) {
    const FileName type = code_java_names(file->data).public_type;
    Path path;
    snprintf(path.text, sizeof path.text, "%.*s%s.java", (int)(name_of(file->path) - file->path),
             file->path, type.text);
    const bool is_usable = type.text[0] != '\0' && strpbrk(type.text, "./") == NULL &&
                           strlen(name_of(path.text)) < NAME_SIZE;
    return !is_usable || file_set_find(files, path.text) != NULL ||
           held_file_rename(file, path.text, error);
}

static bool tidy(FileSet *files, ParlorError *error) {
    for (int i = 0; i < files->count; i++) {
        HeldFile *file = &files->files[i];
        const Language *language = language_of_file(file);
        if (language == NULL) {
            continue;
        }
        undo_windows_habits(file, language);
        /* Archives and course sites lose this bit. */
        file->is_executable = is_script(file->data) || is_binary_program(file->data) ||
                              language->kind == LANGUAGE_SHELL;
        if (language->kind == LANGUAGE_JAVA && !name_after_class(files, file, error)) {
            return false;
        }
    }
    return true;
}

static bool has_content(const FileSet *files, ParlorError *reason) {
    const char *archive = NULL;
    bool has_other = false;
    for (int i = 0; i < files->count; i++) {
        const HeldFile *file = &files->files[i];
        if (language_of_file(file) != NULL && file->size > 0) {
            return true;
        }
        archive = name_is_archive(file->path) ? file->path : archive;
        has_other = has_other || (file->size > 0 && !name_is_document(name_of(file->path)));
    }
    if (archive != NULL) {
        return parlor_fail(reason, "'%s' is an archive, which must be unpacked first.",
                           pl_excerpt(archive).text);
    }
    return has_other ||
           parlor_fail(reason, "%s",
                       files->links_left_out > 0
                           ? "It holds no program, and its symbolic links are not followed."
                       : files->bytes > 0 ? "It holds only documents, and no program."
                                          : "It is empty.");
}

static bool read_submission(FileSet *files, const char *source, ParlorError *error) {
    struct stat status;
    if (lstat(source, &status) != 0) {
        return file_fail(error, "read", name_of(source));
    }
    if (!S_ISDIR(status.st_mode)) {
        return file_set_read_one(files, source, name_as_handed_in(name_of(source)).text, error);
    }
    if (!read_folder(files, source, error)) {
        return false;
    }
    unwrap_single_folders(files);
    return true;
}

static bool add_instructors_files(FileSet *files, const char *with, ParlorError *error) {
    FileSet given = empty_set();
    bool done = read_folder(&given, with, error) ||
                pl_error_prefix(error, "The folder given to --with cannot be used. ");
    for (int i = 0; i < given.count; i++) {
        given.files[i].is_instructors = true;
    }
    /* The instructor's files win, but must not replace all that the student handed in. */
    if (done && files->count == 1 && file_set_find(&given, files->files[0].path) != NULL) {
        FileName name;
        snprintf(name.text, sizeof name.text, "submitted_%s", name_of(files->files[0].path));
        done = held_file_rename(&files->files[0], name.text, error);
    }
    done = done && file_set_merge(files, &given, error);
    file_set_free(&given);
    return done;
}

IntakeOutcome working_copy_read(FileSet *files, const char *source, const char *with,
                                ParlorError *error) {
    *files = empty_set();
    if (!read_submission(files, source, error) || !has_content(files, error) ||
        !tidy(files, error)) {
        return error->lacks_resources ? INTAKE_FAILED : INTAKE_BROKEN;
    }
    return with == NULL || add_instructors_files(files, with, error) ? INTAKE_READY : INTAKE_FAILED;
}
