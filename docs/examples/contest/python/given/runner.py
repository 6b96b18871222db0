"""Makes a Pig bot of a student's function choose(own, rival, turn_total), in a file of any name."""

import os
import runpy
import sys


def main() -> None:
    # The protocol gets private copies of the two streams, before any of the student's code runs.
    # Whatever that prints then goes to the log, and it cannot read a position by mistake.
    positions = os.fdopen(os.dup(0))
    moves = os.fdopen(os.dup(1), "w")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    sys.stdout = sys.stderr

    choose = runpy.run_path(os.environ["SUBMISSION"]).get("choose")
    if choose is None:
        sys.exit("The file has no function choose(own, rival, turn_total).")
    positions.readline()  # the header
    for line in positions:
        own, *rivals, turn_total = map(int, line.split())
        print(choose(own, max(rivals), turn_total), file=moves, flush=True)


if __name__ == "__main__":
    main()
