"""Times one peer on one CSV file, for monitorbench.

Usage: peerbench.py PEER FILE BOUND. Prints the processor seconds from file to verdict,
those on loaded data, and the first row that violates G(x > 90 -> F[0,BOUND] y > 50),
or -1.
"""

import sys
import time
from collections.abc import Callable

import numpy

Check = Callable[[], int]


def with_reelay(xs: list[float], ys: list[float], bound: int) -> Check:
    import reelay

    rows = [{"x": x, "y": y} for x, y in zip(xs, ys)]
    # It has only past operators, so the deadline looks back at its trigger.
    pattern = f"once[{bound}:{bound}]{{x > 90}} -> once[0:{bound}]{{y > 50}}"

    def check() -> int:
        update = reelay.discrete_timed_monitor(pattern=pattern).update
        failures = [
            change["time"] - bound
            for change in map(update, rows)
            if change and not change["value"]
        ]
        return failures[0] if failures else -1

    return check


def with_mstlo(xs: list[float], ys: list[float], bound: int) -> Check:
    import mstlo_python as mstlo

    steps = [
        step
        for row, (x, y) in enumerate(zip(xs, ys))
        for step in (("x", x, float(row)), ("y", y, float(row)))
    ]

    def check() -> int:
        formula = mstlo.parse_formula(f"(x > 90) -> (F[0, {bound}](y > 50))")
        monitor = mstlo.Monitor(formula, semantics="DelayedQualitative")
        verdicts = monitor.update_batch(steps).verdicts()
        return next((round(at) for at, holds in verdicts if not holds), -1)

    return check


def with_rtamt(xs: list[float], ys: list[float], bound: int) -> Check:
    import rtamt

    data = {"time": list(range(len(xs))), "x": xs, "y": ys}

    def check() -> int:
        spec = rtamt.StlDiscreteTimeOfflineSpecification()
        spec.declare_var("x", "float")
        spec.declare_var("y", "float")
        spec.spec = f"(x > 90) -> eventually[0:{bound}](y > 50)"
        spec.parse()
        return next((at for at, value in spec.evaluate(data) if value < 0), -1)

    return check


def main() -> None:
    peer, path, bound = sys.argv[1:]
    prepare = {"Reelay": with_reelay, "mstlo": with_mstlo, "RTAMT": with_rtamt}[peer]
    prepare([0.0], [0.0], 1)  # Importing is not timed.
    start = time.process_time()
    xs, ys = numpy.loadtxt(path, delimiter=",", skiprows=1, usecols=(1, 2)).T.tolist()
    check = prepare(xs, ys, int(bound))
    loaded = time.process_time()
    row = check()
    end = time.process_time()
    print(end - start, end - loaded, row)


if __name__ == "__main__":
    main()
