#include "grading/sandbox_view.h"

#include "grading/file_names.h"

#include <glob.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* All of the machine that a bot sees, apart from its tools. */
static const char *const system_folders[] = {"/usr",   "/bin",   "/sbin",     "/lib",
                                             "/lib32", "/lib64", "/nix/store"};
static const char *const system_settings[] = {"/etc/alternatives", "/etc/ld.so.*", "/etc/ld-musl*",
                                              "/etc/java*", "/etc/crypto-policies"};

bool path_is_within(const char *path, const char *folder) {
    const size_t length = strlen(folder);
    return length > 0 && strncmp(path, folder, length) == 0 &&
           (path[length] == '/' || path[length] == '\0' || length == 1);
}

static bool is_in_system(const char *path) {
    for (int i = 0; i < PL_COUNT(system_folders); i++) {
        if (path_is_within(path, system_folders[i])) {
            return true;
        }
    }
    return false;
}

/* Left to itself, bubblewrap makes folders that only their owner can enter. */
static void make_way_to(ShellText *script, const char *path) {
    Path parent;
    snprintf(parent.text, PATH_SIZE, "%.*s", (int)(name_of(path) - path - 1), path);
    shell_add(script, " \\\n   ");
    if (parent.text[0] != '\0') {
        shell_add_word(script, "--dir ", parent.text);
    }
}

static void show(ShellText *script, const char *path) {
    make_way_to(script, path);
    shell_add_word(script, "--ro-bind-try ", path);
    shell_add_word(script, "", path);
}

static void show_system(ShellText *script) {
    for (int i = 0; i < PL_COUNT(system_folders); i++) {
        Path target = {""};
        if (readlink(system_folders[i], target.text, PATH_SIZE - 1) > 0) {
            shell_add_word(script, "\\\n    --symlink ", target.text);
            shell_add_word(script, "", system_folders[i]);
        } else if (access(system_folders[i], F_OK) == 0) {
            show(script, system_folders[i]);
        }
    }
    for (int i = 0; i < PL_COUNT(system_settings); i++) {
        glob_t found = {0};
        if (glob(system_settings[i], 0, NULL, &found) == 0) {
            for (size_t j = 0; j < found.gl_pathc; j++) {
                show(script, found.gl_pathv[j]);
            }
        }
        globfree(&found);
    }
}

/* A course may be kept in a place such as /usr/src, which would otherwise be seen. */
static void for_each_exposed_folder(const Sandbox *sandbox, ShellText *script, const char *flag) {
    for (int i = 0; i < PRIVATE_FOLDERS; i++) {
        const char *folder = sandbox->private_folders[i].text;
        bool is_covered = !is_in_system(folder) || strchr(folder + 1, '/') == NULL;
        for (int j = 0; j < PRIVATE_FOLDERS; j++) {
            const char *other = sandbox->private_folders[j].text;
            is_covered = is_covered || (is_in_system(other) && path_is_within(folder, other) &&
                                        (j < i || strcmp(folder, other) != 0));
        }
        if (!is_covered) {
            shell_add_word(script, flag, folder);
        }
    }
}

/* A folder such as ~ or ~/.local holds much more than a tool, so only the tool's parts are shown.
 */
static void show_installation(const Sandbox *sandbox, ShellText *script, const char *folder) {
    static const char *const parts[] = {"bin", "lib", "lib64", "libexec", "include", "pyvenv.cfg"};
    bool holds_more = strcmp(name_of(folder), ".local") == 0;
    bool is_hidden = !is_in_system(folder);
    for (int i = 0; i < PRIVATE_FOLDERS; i++) {
        holds_more = holds_more || path_is_within(sandbox->private_folders[i].text, folder);
        is_hidden = is_hidden || (is_in_system(sandbox->private_folders[i].text) &&
                                  path_is_within(folder, sandbox->private_folders[i].text));
    }
    if (folder[0] == '\0' || !is_hidden) {
        return;
    }
    if (!holds_more) {
        show(script, folder);
    }
    for (int i = 0; holds_more && i < PL_COUNT(parts); i++) {
        Path part;
        if (path_join(&part, folder, parts[i], NULL)) {
            show(script, part.text);
        }
    }
}

static void show_tool(const Sandbox *sandbox, ShellText *script, const Tool *tool) {
    bool shows_program = is_in_system(tool->program.text);
    for (int i = 0; i < TOOL_FOLDERS; i++) {
        const char *folder = tool->folders[i].text;
        if (i == 0 || strcmp(folder, tool->folders[i - 1].text) != 0) {
            show_installation(sandbox, script, folder);
        }
        shows_program = shows_program || path_is_within(tool->program.text, folder);
    }
    Path real;
    if (!shows_program && realpath(tool->program.text, real.text) != NULL) {
        make_way_to(script, tool->program.text);
        shell_add_word(script, "--symlink ", real.text);
        shell_add_word(script, "", tool->program.text);
    }
}

void sandbox_add_view(const Sandbox *sandbox, const Recipe *recipe, ShellText *script) {
    show_system(script);
    for_each_exposed_folder(sandbox, script, "--tmpfs ");
    for (int i = 0; i < recipe->tool_count; i++) {
        show_tool(sandbox, script, recipe->tools[i]);
    }
    for_each_exposed_folder(sandbox, script, "--remount-ro ");
}
