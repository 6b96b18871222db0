"""Makes the man page and the completions for odd_catalog.c, formats the page, and presses Tab in
each real shell. Usage: generated.py SOURCE GENERATOR"""

import os
import pathlib
import pty
import re
import select
import shutil
import signal
import subprocess
import sys
import tempfile
import unittest

from tools import needs

SOURCE, GENERATOR = (pathlib.Path(path).resolve() for path in sys.argv[1:3])
ODD_TEXT = ".SH it's \"$(touch ran)\" `touch ran` [a:b] \\fB 100% café \\"

# What is typed before Tab, and the line after it.
CASES = {
    "pl": "play ",
    "help so": "help solve ",
    "--seed 1 play od": "--seed 1 play odd-one ",
    "play pig hol": "play pig hold:",
    "play pig hold:": "play pig hold:",
    "play pig Ann=hum": "play pig Ann=human ",
    "play pig Ann=human hold:20 Bo=hol": "play pig Ann=human hold:20 Bo=hold:",
    "play pig 'Ann Lee=human' keep": "play pig 'Ann Lee=human' keep-pace ",
    "play pig Bo=exec:my": "play pig Bo=exec:my.parlor ",
    "play pig --record=my": "play pig --record=my.parlor ",
    "play pig --record my": "play pig --record my.parlor ",
    "play pig --record=two": "play pig --record=two\\ words ",
    "play --record tictactoe pig cau": "play --record tictactoe pig cautious ",
    "play pig --seed my": "play pig --seed my",
    "play pig --time fo": "play pig --time folder/",
    "play pig --time my": "play pig --time my",
    "play pig --jobs=cau": "play pig --jobs=cautious ",
    "play pig --games=ti": "play pig --games=tictactoe ",
    "play pig --record=~/my": "play pig --record=~/my.parlor ",
    "replay my": "replay my.parlor ",
    "replay fol": "replay folder/",
    "replay my.parlor my": "replay my.parlor my",
    "solve pig hum": "solve pig hum",
    "probe pig random hum": "probe pig random hum",
    "play odd-one --first-": "play odd-one --first-to ",
    "play odd-one --qui": "play odd-one --quick ",
    "play odd-one --walls wr": "play odd-one --walls wrap-round ",
    "play odd-one --walls=wr": "play odd-one --walls=wrap-round ",
    "play odd-one --walls it": "play odd-one --walls it\\'s ",
    "play odd-one --width ": "play odd-one --width 9 ",
    "play odd-one --misere dee": "play odd-one --misere deep:",
}


class Generated(unittest.TestCase):
    def setUp(self):
        self.folder = pathlib.Path(tempfile.mkdtemp())
        self.addCleanup(shutil.rmtree, self.folder)
        self.environment = {"HOME": str(self.folder), "PATH": f"{self.folder}/bin:{os.environ['PATH']}",
                            "TERM": "xterm", "LC_ALL": "C.UTF-8", "COLUMNS": "200", "LINES": "50"}
        for template in (SOURCE / "ui/manual/templates").glob("*.in"):
            subprocess.run([GENERATOR, template, self.folder / template.stem], check=True)
        # Three flags stand in for those whose value is a folder, a player or a game.
        for script in (self.folder / name for name in ("parlor.bash", "_parlor", "parlor.fish")):
            for flag, kind in {"time": "folder", "jobs": "player", "games": "game"}.items():
                script.write_text(re.sub(f"('value --{flag}'[^']*)'nothing'", rf"\1'{kind}'", script.read_text()))
        # Without the last folder, fish would start to index every man page.
        for name in ("folder", "bin", ".local/share/fish/generated_completions"):
            (self.folder / name).mkdir(parents=True)
        for name in ("my.parlor", "two words", "bin/parlor"):
            (self.folder / name).touch(0o755)

    def output(self, *words):
        result = subprocess.run(words, cwd=self.folder, env=self.environment, text=True, capture_output=True)
        self.assertEqual((result.returncode, result.stderr), (0, ""), result.stdout)
        return result.stdout

    def press_tab(self, *command):
        """The shell must prompt with "ready", and at Ctrl-T print <<its line>> and clear it.
        Returns a function that types keys and waits for a pattern."""
        child, terminal = pty.fork()
        if child == 0:
            os.chdir(self.folder)
            os.execvpe(command[0], command, self.environment)
        self.addCleanup(os.close, terminal)
        self.addCleanup(os.waitpid, child, 0)
        self.addCleanup(os.kill, child, signal.SIGKILL)

        def send(keys, pattern):
            os.write(terminal, keys.encode())
            seen = b""
            while not (found := re.search(pattern, seen.decode(errors="replace"), re.S)):
                self.assertTrue(select.select([terminal], [], [], 30)[0], seen)
                chunk = os.read(terminal, 4096)
                if b"\x1b[0c" in chunk:  # fish 4 waits for the terminal to name itself
                    os.write(terminal, b"\x1b[?6c")
                seen += chunk
            return found

        send("", "ready")
        for typed, expected in CASES.items():
            with self.subTest(typed=typed):
                self.assertEqual(send(f"parlor {typed}\t\x14", "<<parlor (.*?)>>.*ready")[1], expected)
        self.assertFalse((self.folder / "ran").exists())
        return send

    def test_bash(self):
        (self.folder / "rc").write_text(r"""PS1=ready; . ./parlor.bash
            show() { echo "<<$READLINE_LINE>>"; READLINE_LINE=; }; bind -x '"\C-t": show'""")
        self.press_tab("bash", "--rcfile", "rc", "-i")

    @needs("zsh")
    def test_zsh(self):
        (self.folder / ".zshrc").write_text("""PS1=ready; fpath=(~ $fpath); autoload compinit; compinit -u -D
            show() { print -r "<<$BUFFER>>"; BUFFER=; zle reset-prompt }
            zle -N show; bindkey -e; bindkey '^T' show""")
        send = self.press_tab("zsh", "-di")
        send("parlor play odd-one --\t", re.escape(ODD_TEXT))

    @needs("fish")
    def test_fish(self):
        self.press_tab("fish", "--no-config", "-iC", r"""source parlor.fish; set fish_autosuggestion_enabled 0
            function fish_prompt; echo ready; end
            function show; echo "<<"(commandline)">>ready"; commandline ''; end
            bind \t complete; bind \ct show""")
        offered = self.output("fish", "--no-config", "-c", "source parlor.fish; complete -C 'parlor play od'")
        self.assertEqual(offered, f"odd-one\t{ODD_TEXT}\n")

    @needs("mandoc")
    def test_mandoc_has_no_complaint(self):
        self.assertEqual(self.output("mandoc", "-T", "lint", "parlor.6"), "")

    @needs("man")
    def test_man_shows_text_as_it_is(self):
        page = " ".join(self.output("man", "--warnings", "-l", "parlor.6").split())
        for text in (f"odd-one {ODD_TEXT} For 2 players.", f"--first-to 1..3 {ODD_TEXT}", f"--quick {ODD_TEXT}",
                     f"deep:N {ODD_TEXT}", "--walls none|wrap-round|it's What", "--misere A line loses."):
            self.assertIn(text, page)
        self.assertRegex(page, r"Parlor [\d.]+ \d{4}-\d\d-\d\d")

    def test_unknown_placeholder_leaves_no_file(self):
        (self.folder / "bad.in").write_text("@flgas@\n")
        result = subprocess.run([GENERATOR, "bad.in", "bad"], cwd=self.folder, text=True, capture_output=True)
        self.assertEqual(result.returncode, 1)
        self.assertIn("There is no placeholder '@flgas@'", result.stderr)
        self.assertFalse((self.folder / "bad").exists())


unittest.main(argv=sys.argv[:1])
