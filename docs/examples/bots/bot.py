"""A Pig bot: it holds at 20, unless a rival is about to win."""

import sys


def choose(own: int, rival: int, turn_total: int, goal: int) -> str:
    if goal - rival <= 15:
        return "roll"
    return "hold" if turn_total >= 20 else "roll"


def main() -> None:
    # The first line is like: parlor 1 pig goal=101 bust=6 players=2
    rules = dict(word.split("=") for word in sys.stdin.readline().split()[3:])
    for line in sys.stdin:
        own, *rivals, turn_total = map(int, line.split())
        # Without the flush, the answer would sit in a buffer and the bot would time out.
        print(choose(own, max(rivals), turn_total, int(rules["goal"])), flush=True)


if __name__ == "__main__":
    main()
