"""Runs ./run on mock systems that lack packages, and reads its advice. Usage: packages.py SOURCE"""

import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

SOURCE = Path(sys.argv.pop(1))

ADVICE = {
    "dnf": "dnf install gcc glibc-devel make cmake ncurses-devel sqlite-devel ninja-build pkgconf-pkg-config "
           "python3 procps-ng libcmocka-devel libvterm-devel bubblewrap gcc-c++ java-devel nodejs",
    "pacman": "pacman -S --needed gcc glibc make cmake ncurses sqlite ninja pkgconf python procps-ng cmocka "
              "libvterm bubblewrap jdk-openjdk nodejs",
    "apk": "apk add gcc musl-dev make cmake ncurses-dev sqlite-dev samurai pkgconf python3 procps-ng cmocka-dev "
           "libvterm-dev bubblewrap g++ openjdk17-jdk nodejs",
    "zypper": "zypper install gcc glibc-devel make cmake ncurses-devel sqlite3-devel ninja pkgconf-pkg-config "
              "python3 procps libcmocka-devel libvterm-devel bubblewrap gcc-c++ java-devel nodejs-default",
    "pkg": "pkg install cmake ncurses sqlite3 ninja pkgconf python3 cmocka libvterm openjdk17 node",
    "pkgin": "pkgin install cmake ncurses sqlite3 ninja-build pkgconf python313 cmocka libvterm03 openjdk17 nodejs",
}

# A compiler that finds every header but SQLite's, until the file "sqlite" exists.
CC_WITHOUT_SQLITE = 'read -r line; [ "$line" != "#include <sqlite3.h>" ] || [ -e sqlite ]'


def run_on_mock_system(folder, scripts, *arguments):
    """Runs a copy of ./run in `folder`, with little on PATH but these shell scripts, by name."""
    shutil.copytree(SOURCE / ".ci", Path(folder, ".ci"), dirs_exist_ok=True)
    shutil.copy(SOURCE / "run", folder)
    commands = Path(tempfile.mkdtemp(dir=folder))
    for name, script in {"uname": "echo Linux", "id": "echo 1000", **scripts}.items():
        (commands / name).write_text(f"#!/bin/sh\n{script}\n")
        (commands / name).chmod(0o755)
    for name in ("cat", "chmod", "dirname", "env", "mkdir"):
        (commands / name).symlink_to(shutil.which(name))
    return subprocess.run(["./run", *arguments], cwd=folder, env={"PATH": commands}, text=True, capture_output=True)


def advice(commands, *arguments, kernel="Linux", **scripts):
    """What ./run says when the system has only these commands, each of which prints its call."""
    scripts |= {name: f'echo "called {name} $*" >&2' for name in commands}
    with tempfile.TemporaryDirectory() as folder:
        result = run_on_mock_system(folder, {"uname": f"echo {kernel}", **scripts}, *arguments)
    assert (result.returncode, result.stdout) == (1, ""), result
    return result.stderr


class Advice(unittest.TestCase):
    def test_each_manager_gets_its_own_names_and_is_not_run(self):
        for manager, command in ADVICE.items():
            with self.subTest(manager):
                said = advice([manager], "test", kernel="BSD" if manager.startswith("pkg") else "Linux")
                self.assertIn(f"as root: {command}\n", said)
                self.assertNotIn("called", said)

    def test_only_what_is_missing_is_named(self):
        self.assertIn(": dnf install cmake\n", advice(["dnf", "cc", "make"]))

    def test_only_a_sandboxed_contest_needs_bubblewrap(self):
        tools = ["dnf", "cc", "make"]
        self.assertIn(": dnf install cmake bubblewrap\n", advice(tools, "contest", "pig", "class"))
        self.assertIn(": dnf install cmake\n", advice(tools, "contest", "pig", "class", "--no-sandbox"))

    def test_only_a_contest_needs_sqlite(self):
        def said(*arguments):
            return advice(["dnf", "make"], *arguments, cc=CC_WITHOUT_SQLITE)

        self.assertIn(": dnf install cmake\n", said("play", "pig"))
        self.assertIn(": dnf install cmake\n", said("contest", "--help"))
        self.assertIn(": dnf install cmake sqlite-devel\n", said("contest", "pig", "class", "--no-sandbox"))

    def test_macos_with_or_without_homebrew(self):
        for commands in ([], ["brew"]):
            said = advice(commands, "test", kernel="Darwin")
            self.assertIn("xcode-select --install\n", said)
            self.assertIn(": brew install cmake ncurses sqlite ninja pkgconf python cmocka libvterm openjdk node\n", said)
        self.assertEqual(advice(["cc", "make"], kernel="Darwin"),
                         "Packages are missing. Install them with Homebrew: brew install cmake\nThen try again.\n")

    def test_a_command_with_another_managers_name_misleads_nobody(self):
        self.assertIn("run: apt-get install cmake\n", advice(["apt-get", "pacman", "cc", "make"]))
        self.assertIn(": zypper install cmake\n", advice(["apt-get", "zypper", "cc", "make"]))

    def test_an_unknown_system_gets_debians_names(self):
        said = advice([])
        self.assertIn("libncurses-dev", said)
        self.assertIn("Debian's names", said)


class WithoutSqlite(unittest.TestCase):
    def setUp(self):
        self.folder = Path(tempfile.mkdtemp())
        self.addCleanup(shutil.rmtree, self.folder)

    def play(self, **scripts):
        """Returns the option that the game was built with. The mock CMake's program prints it."""
        cmake = '[ "$1" != -S ] || { echo "echo $5" >"$4/parlor" && chmod +x "$4/parlor"; }'
        result = run_on_mock_system(self.folder, {"cc": CC_WITHOUT_SQLITE, "make": "", "cmake": cmake, **scripts})
        self.assertEqual(result.returncode, 0, result.stderr)
        return result.stdout.strip()

    def test_it_is_installed_where_that_is_possible(self):
        apt = {"id": "echo 0", "apt-get": '[ "$1" != install ] || : >sqlite'}
        self.assertEqual(self.play(**apt), "-DPARLOR_GRADING=AUTO")

    def test_a_failed_install_is_not_tried_again(self):
        apt = {"id": "echo 0", "apt-get": 'echo "$1" >>calls; exit 100'}
        for _ in range(2):
            self.assertEqual(self.play(**apt), "-DPARLOR_GRADING=OFF")
        self.assertEqual((self.folder / "calls").read_text(), "update\ninstall\n")

    def test_no_password_is_asked_for_it(self):
        apt = {"apt-get": "", "sudo": 'echo "$*" >>calls; exit 1'}
        self.assertEqual(self.play(**apt), "-DPARLOR_GRADING=OFF")
        self.assertEqual((self.folder / "calls").read_text(), "-n true\n")

    def test_it_is_taken_up_once_it_is_there(self):
        self.assertEqual(self.play(dnf=""), "-DPARLOR_GRADING=OFF")
        (self.folder / "sqlite").touch()
        self.assertEqual(self.play(dnf=""), "-DPARLOR_GRADING=AUTO")


unittest.main()
