#!/usr/bin/env python3
"""Checks the layers, the game names, the type names and the screens of a built tree.

Usage: .ci/structure.py BUILD_FOLDER
"""

from __future__ import annotations

import re
import subprocess
import sys
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

# Bottom to top. A star stands for each game's folder.
LAYERS = [
    "src/core",
    "src/search",
    "src/players",
    "src/record",
    "src/puzzles",
    "src/arena",
    "src/contest",
    "src/games/*",
    "src/catalog.c",
    "ui/store",
    "ui/room",
    "ui/report",
    "ui/site",
    "ui/contest",
    "ui/terminal",
    "ui/widgets",
    "ui/games/*",
    "ui/screens",
    "ui/plain",
    "ui/cli",
    "ui/manual",
    "ui/main.c",
]

# The interface and the list of the games' folders. It uses them, and they use it.
GAME_INTERFACE = "ui/games"

# Pairs of games' folders in which the first may use the second.
GAME_EXCEPTIONS: set[tuple[str, str]] = {
    ("src/games/two_dice", "src/games/pig"),
    ("ui/games/two_dice", "ui/games/pig"),
}

# The two lists of games, and the header that includes every public header.
GAME_LISTS = {"src/catalog.c", "ui/games/list.c", "include/parlor/parlor.h"}

INCLUDE = re.compile(r'^[ \t]*#[ \t]*include[ \t]*["<]([^">]+)[">]', re.MULTILINE)
COMMENT_OR_LITERAL = re.compile(
    r"""/\*.*?\*/|//[^\n]*|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'""", re.DOTALL
)


@dataclass
class Source:
    includes: list[str]  # as written
    code: str  # without includes, comments and literals


@dataclass
class Project:
    """Every path is relative to the project's root."""

    sources: dict[str, Source]
    definers: dict[str, str]  # by symbol: the file that defines it
    undefined: dict[str, list[str]]  # by file: the symbols that it takes from others

    def symbol_uses(self) -> Iterator[tuple[str, str, str]]:
        """Each file, a symbol that it uses, and the file that defines the symbol."""
        for path, symbols in self.undefined.items():
            for symbol in symbols:
                if symbol in self.definers:
                    yield path, symbol, self.definers[symbol]


def read_source(file: Path) -> Source:
    text = file.read_text(encoding="utf-8")
    text = COMMENT_OR_LITERAL.sub(lambda found: " " if found[0][0] == "/" else found[0], text)
    return Source(INCLUDE.findall(text), COMMENT_OR_LITERAL.sub(" ", INCLUDE.sub("", text)))


def read_symbols(build: Path, path: str) -> Iterator[tuple[str, bool]]:
    """Each external symbol of a source's object file, and whether it is defined there."""
    objects = [
        file
        for folder in Path(path).parents  # any of them may have a CMakeLists.txt
        for file in (build / folder).glob(f"CMakeFiles/*.dir/{Path(path).relative_to(folder)}.o")
    ]
    if not objects:
        sys.exit(f"{build} has no object file for {path}. Build it first.")
    newest = max(objects, key=lambda file: file.stat().st_mtime)
    listing = subprocess.check_output(["nm", "-gP", str(newest)], text=True)
    for line in listing.splitlines():
        name, kind = line.split()[:2]
        yield name.removeprefix("_" if sys.platform == "darwin" else ""), kind != "U"


def read_project(root: Path, build: Path) -> Project:
    project = Project({}, {}, defaultdict(list))
    for top in ("include", "src", "ui"):
        for file in sorted((root / top).rglob("*.[ch]")):
            path = file.relative_to(root).as_posix()
            project.sources[path] = read_source(file)
            for symbol, defined in read_symbols(build, path) if file.suffix == ".c" else ():
                if defined:
                    project.definers[symbol] = path
                else:
                    project.undefined[path].append(symbol)
    return project


def folder_of(path: str) -> str:
    parts = path.split("/")
    if parts[1] == "games":
        return "/".join(parts[:3] if len(parts) > 3 else parts[:2])
    return "/".join(parts[:2])


def layer_of(folder: str) -> int | None:
    name = "ui/games/*" if folder == GAME_INTERFACE else re.sub("/games/.+", "/games/*", folder)
    return LAYERS.index(name) if name in LAYERS else None


def may_use(user: str, used: str) -> bool:
    user_layer, used_layer = layer_of(user), layer_of(used)
    if user_layer is None or used_layer is None:
        return True  # reported as an unknown folder
    if user_layer != used_layer:
        return user_layer > used_layer
    return user == used or GAME_INTERFACE in (user, used) or (user, used) in GAME_EXCEPTIONS


def without_braces(code: str) -> str:
    count = 1
    while count > 0:
        code, count = re.subn(r"\{[^{}]*\}", " ", code)
    return code


def owner_of(project: Project, path: str) -> str | None:
    """The folder that a file counts as part of. A public header has none."""
    if not path.startswith("include/"):
        return folder_of(path)
    if not path.startswith("include/parlor/internal/"):
        return None
    functions = re.findall(r"(\w+)\s*\(", without_braces(project.sources[path].code))
    folders = [folder_of(project.definers[name]) for name in functions if name in project.definers]
    return max(folders, key=lambda folder: layer_of(folder) or 0, default=LAYERS[0])


def resolve(project: Project, path: str, include: str) -> str | None:
    """The project's file that an include names, if any."""
    for base in (Path(path).parent, path.split("/")[0], "include", ".", "src", "ui"):
        found = Path("/", base, include).resolve().as_posix().removeprefix("/")
        if found in project.sources:
            return found
    return None


def may_include_from_src(path: str, include: str) -> bool:
    game = re.match(r"ui/games/([^/]+)/", path)
    return game is not None and include.startswith(f"src/games/{game[1]}/") and ".." not in include


def check_layers(project: Project) -> Iterator[str]:
    owners = {path: owner_of(project, path) for path in project.sources}
    for path, source in project.sources.items():
        user = owners[path]
        if user is None:
            continue
        if layer_of(user) is None:
            yield f"{path}: {user} is an unknown folder. Add it to LAYERS."
        for include in source.includes:
            header = resolve(project, path, include)
            if header is None or (used := owners[header]) is None:
                continue
            if path.startswith("ui/") and header.startswith("src/"):
                if not may_include_from_src(path, include):
                    yield f"{path}: includes {include}, which is private to src."
            elif not may_use(user, used):
                yield f"{path}: {user} may not use {used} (includes {include})."
    for path, symbol, definer in project.symbol_uses():
        if not may_use(folder_of(path), folder_of(definer)):
            yield f"{path}: {folder_of(path)} may not use {folder_of(definer)} (uses {symbol})."


def names_game(name: str, game: str) -> bool:
    """Whether whole words of `name` spell `game`: PigTurn and PIG_FACES do, spigot does not."""
    words = [word.lower() for word in re.findall(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+|\d+", name)]
    return any(
        "".join(words[first:end]) == game.replace("_", "")
        for first in range(len(words))
        for end in range(first + 1, len(words) + 1)
    )


def check_game_names(project: Project) -> Iterator[str]:
    folders = {folder_of(path) for path in project.sources}
    games = sorted(folder.split("/")[2] for folder in folders if folder.startswith("src/games/"))
    own = tuple(
        place
        for game in games
        for place in (f"src/games/{game}/", f"ui/games/{game}/", f"include/parlor/{game}.h")
    )
    for path, source in project.sources.items():
        if path in GAME_LISTS or path.startswith(own):
            continue
        names = sorted({*re.findall(r"[A-Za-z_]\w*", source.code), *source.includes})
        for game in games:
            if found := [name for name in names if names_game(name, game)]:
                yield f"{path}: names the game {game} ({', '.join(found)})."


def typedef_names(code: str) -> Iterator[str]:
    for keyword in re.finditer(r"\btypedef\b", code):
        text = without_braces(code[keyword.end() :]).split(";")[0]
        text = re.sub(r"__attribute__\s*\(\(.*\)\)|\[[^\]]*\]", " ", text)
        if function := re.search(r"\(\s*\*\s*(\w+)\s*\)\s*\(", text) or re.search(
            r"(\w+)\s*\(", text
        ):
            yield function[1]
        else:
            yield from re.findall(r"(\w+)\s*(?:,|$)", text)


def check_typedefs(project: Project) -> Iterator[str]:
    places: dict[str, list[str]] = defaultdict(list)
    for path, source in project.sources.items():
        for name in typedef_names(source.code):
            places[name].append(path)
    for name, paths in sorted(places.items()):
        if len(paths) > 1:
            yield f"{paths[0]}: the type {name} is also defined in {', '.join(paths[1:])}."


def reachable(uses: dict[str, set[str]], start: str) -> set[str]:
    found: set[str] = set()
    pending = [start]
    while pending:
        new = uses.get(pending.pop(), set()) - found
        found |= new
        pending.extend(new)
    return found


def check_screens(project: Project) -> Iterator[str]:
    uses: dict[str, set[str]] = defaultdict(set)
    for path, _, definer in project.symbol_uses():
        if folder_of(path) == folder_of(definer) == "ui/screens":
            uses[path].add(definer)
    reach = {path: reachable(uses, path) for path in uses}
    for path in sorted(reach):
        circle = sorted(other for other in reach[path] if path in reach.get(other, ()))
        if circle and circle[0] == path:
            yield f"{path}: is in a circle of uses with {', '.join(circle[1:])}."


def find_breaches(root: Path, build: Path) -> list[str]:
    project = read_project(root, build)
    checks = (check_layers, check_game_names, check_typedefs, check_screens)
    return [breach for check in checks for breach in check(project)]


def main() -> int:
    if len(sys.argv) != 2:
        print(__doc__, file=sys.stderr)
        return 2
    breaches = find_breaches(Path(__file__).resolve().parent.parent, Path(sys.argv[1]))
    for breach in breaches:
        print(breach)
    return 1 if breaches else 0


if __name__ == "__main__":
    sys.exit(main())
