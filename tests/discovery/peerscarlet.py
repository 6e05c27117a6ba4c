"""Runs Scarlet on one .trace file for up to some seconds.

Prints the seconds until its first formula and until it ended, with null for what did not happen. Starting Python and
reading the file are not counted.
"""

import contextlib
import csv
import json
import signal
import sys
import tempfile
import time
from types import FrameType

from Scarlet.inferLTL import inferLTL
from Scarlet.sample import Sample


def give_up(_number: int, _frame: FrameType | None) -> None:
    raise KeyboardInterrupt


def main() -> None:
    sample = Sample(positive=[], negative=[])
    sample.readFromFile(sys.argv[1])
    ended = None
    with (
        tempfile.NamedTemporaryFile("r") as table,
        contextlib.redirect_stdout(sys.stderr),
    ):
        # Its own clock is made to count processor time, as ours does.
        time.time = time.process_time
        signal.signal(signal.SIGPROF, give_up)
        signal.setitimer(signal.ITIMER_PROF, float(sys.argv[2]))
        start = time.process_time()
        with contextlib.suppress(KeyboardInterrupt):
            # It fails with a KeyError on some instances, which counts in its favour as an answer.
            with contextlib.suppress(KeyError):
                inferLTL(sample, table.name, ["F", "G", "X", "&", "|", "!"])
            ended = time.process_time() - start
        signal.setitimer(signal.ITIMER_PROF, 0)
        rows = list(csv.reader(table))[1:]
    print(json.dumps({"first": float(rows[0][0]) if rows else ended, "ended": ended}))


if __name__ == "__main__":
    main()
