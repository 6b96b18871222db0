"""A tic-tac-toe bot for any board: it takes the empty square nearest the centre."""

import sys


def choose(rows: list[str]) -> int:
    height, width = len(rows), len(rows[0])
    empty = [(y, x) for y in range(height) for x in range(width) if rows[y][x] == "."]
    y, x = min(empty, key=lambda at: (2 * at[0] + 1 - height) ** 2 + (2 * at[1] + 1 - width) ** 2)
    return y * width + x + 1


def main() -> None:
    sys.stdin.readline()  # parlor 1 tictactoe width=3 height=3 line=3
    for line in sys.stdin:  # XXO/OX./O.. X
        print(choose(line.split()[0].split("/")), flush=True)


if __name__ == "__main__":
    main()
