"""Runs ./run on mock systems that lack packages, and reads its advice. Usage: packages.py SOURCE"""

import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

RUN = Path(sys.argv.pop(1)) / "run"

ADVICE = {
    "dnf": "dnf install gcc glibc-devel make cmake ncurses-devel pkgconf-pkg-config python3 "
           "procps-ng libcmocka-devel libvterm-devel bubblewrap gcc-c++ java-devel nodejs",
    "pacman": "pacman -S --needed gcc glibc make cmake ncurses pkgconf python procps-ng cmocka libvterm "
              "bubblewrap jdk-openjdk nodejs",
    "apk": "apk add gcc musl-dev make cmake ncurses-dev pkgconf python3 procps-ng cmocka-dev libvterm-dev "
           "bubblewrap g++ openjdk17-jdk nodejs",
    "zypper": "zypper install gcc glibc-devel make cmake ncurses-devel pkgconf-pkg-config python3 "
              "procps libcmocka-devel libvterm-devel bubblewrap gcc-c++ java-devel nodejs-default",
    "pkg": "pkg install cmake ncurses pkgconf python3 cmocka libvterm openjdk17 node",
    "pkgin": "pkgin install cmake ncurses pkgconf python313 cmocka libvterm03 openjdk17 nodejs",
}


def advice(commands, *arguments, kernel="Linux"):
    """What ./run says when PATH holds only these commands, each of which prints its call."""
    with tempfile.TemporaryDirectory() as folder:
        scripts = {name: f'echo "called {name} $*" >&2' for name in commands}
        scripts.update(uname=f"echo {kernel}", id="echo 1000")
        for name, script in scripts.items():
            Path(folder, name).write_text(f"#!/bin/sh\n{script}\n")
            Path(folder, name).chmod(0o755)
        Path(folder, "dirname").symlink_to(shutil.which("dirname"))
        result = subprocess.run([RUN, *arguments], env={"PATH": folder}, text=True, capture_output=True)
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

    def test_macos_with_or_without_homebrew(self):
        for commands in ([], ["brew"]):
            said = advice(commands, "test", kernel="Darwin")
            self.assertIn("xcode-select --install\n", said)
            self.assertIn(": brew install cmake ncurses pkgconf python cmocka libvterm openjdk node\n", said)
        self.assertEqual(advice(["cc", "make"], kernel="Darwin"),
                         "Packages are missing. Install them with Homebrew: brew install cmake\nThen try again.\n")

    def test_a_command_with_another_managers_name_misleads_nobody(self):
        self.assertIn("run: apt-get install cmake\n", advice(["apt-get", "pacman", "cc", "make"]))
        self.assertIn(": zypper install cmake\n", advice(["apt-get", "zypper", "cc", "make"]))

    def test_an_unknown_system_gets_debians_names(self):
        said = advice([])
        self.assertIn("libncurses-dev", said)
        self.assertIn("Debian's names", said)


unittest.main()
