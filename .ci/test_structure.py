#!/usr/bin/env python3
"""Shows on small compiled trees that each check of structure.py can fail."""

import os
import subprocess
import tempfile
import unittest
from pathlib import Path
from unittest import mock

import structure


def function(name: str, *callees: str) -> str:
    declarations = "".join(f"void {callee}(void);\n" for callee in callees)
    return f"{declarations}void {name}(void) {{ {''.join(f'{c}();' for c in callees)} }}\n"


SOUND_TREE = {
    "include/parlor/pig.h": "void parlor_pig(void);",
    "include/parlor/internal/mixed.h": "void core(void); void arena(void);",
    "src/core/core.c": function("core") + '/* pig */ const char *spigot = "pig";',
    "src/core/core.h": "typedef struct Node { int a; } Node; typedef int (*Visit)(Node *);",
    "src/arena/arena.c": "#include <parlor/internal/mixed.h>\n" + function("arena", "core"),
    "src/games/pig/rules.c": function("parlor_pig", "arena"),
    "src/games/pig/pig.h": "",
    "src/games/tictactoe/board.h": "",
    "src/catalog.c": function("catalog", "parlor_pig"),
    "ui/games/view.h": "",
    "ui/games/list.c": function("list", "pig_view"),
    "ui/games/pig/view.c": '#include "src/games/pig/pig.h"\n#include "games/view.h"\n'
    + function("pig_view"),
    "ui/screens/a.c": function("a", "b"),
    "ui/screens/b.c": function("b", "c"),
    "ui/screens/c.c": function("c", "list"),
}


def breaches(changes: dict[str, str]) -> list[str]:
    with tempfile.TemporaryDirectory() as folder:
        root = Path(folder)
        files = SOUND_TREE | changes
        for path, text in files.items():
            (root / path).parent.mkdir(parents=True, exist_ok=True)
            (root / path).write_text(text)
        for path in (path for path in files if path.endswith(".c")):
            top, rest = path.split("/", 1)
            output = root / f"build/{top}/CMakeFiles/target.dir/{rest}.o"
            output.parent.mkdir(parents=True, exist_ok=True)
            command = [os.environ.get("CC", "cc"), "-I.", "-Iinclude", "-Isrc", "-Iui", "-c", path]
            subprocess.run([*command, "-o", str(output)], cwd=root, check=True)
        return structure.find_breaches(root, root / "build")


class StructureTest(unittest.TestCase):
    def test_a_sound_tree_passes(self) -> None:
        self.assertEqual(breaches({}), [])

    def test_each_breach_is_reported_once(self) -> None:
        cases = {
            "src/core/up.c": (function("up", "arena"), "may not use src/arena (uses arena)"),
            "src/core/up.h": ("#include <parlor/internal/mixed.h>", "may not use src/arena"),
            "ui/store/up.h": ('#include "../games/view.h"', "may not use ui/games"),
            "src/games/tictactoe/x.h": ('#include "games/pig/pig.h"', "not use src/games/pig"),
            "ui/games/tictactoe/x.c": (function("x", "pig_view"), "may not use ui/games/pig"),
            "ui/games/tictactoe/x.h": ('#include "src/games/pig/pig.h"', "private to src"),
            "ui/cli/private.h": ('#include "core/core.h"', "private to src"),
            "src/extra/x.h": ("", "unknown folder"),
            "ui/cli/name.h": ("int TicTacToeSize;", "names the game tictactoe"),
            "ui/cli/include.h": ("#include <parlor/pig.h>", "names the game pig"),
            "include/parlor/node.h": ("typedef struct { int b; } Node;", "type Node"),
            "include/parlor/visit.h": ("typedef void Visit(int);", "type Visit"),
        }
        found = breaches({path: text for path, (text, _) in cases.items()})
        for path, (_, expected) in cases.items():
            with self.subTest(path):
                self.assertIn(expected, "".join(b for b in found if b.startswith(f"{path}:")))
        self.assertEqual(len(found), len(cases))

    def test_a_listed_pair_of_games_passes(self) -> None:
        pair = ("src/games/tictactoe", "src/games/pig")
        with mock.patch.object(structure, "GAME_EXCEPTIONS", {pair}):
            self.assertTrue(structure.may_use(*pair))
            self.assertFalse(structure.may_use(*reversed(pair)))

    def test_a_circle_of_screens_fails(self) -> None:
        self.assertEqual(
            breaches({"ui/screens/c.c": function("c", "a")}),
            ["ui/screens/a.c: is in a circle of uses with ui/screens/b.c, ui/screens/c.c."],
        )


if __name__ == "__main__":
    unittest.main()
