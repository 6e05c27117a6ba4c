"""Evaluates formulas with RTAMT and Reelay, for monitororacletest.

Reads {"x": [...], "y": [...], "formulas": [[peer, text], ...]}, and prints a line of
0 and 1 for each formula: its value at each sample.
"""

import json
import sys

import reelay
import rtamt


def with_rtamt(text: str, xs: list[float], ys: list[float]) -> list[bool]:
    spec = rtamt.StlDiscreteTimeOfflineSpecification()
    spec.declare_var("x", "float")
    spec.declare_var("y", "float")
    spec.spec = text
    spec.parse()
    values = spec.evaluate({"time": list(range(len(xs))), "x": xs, "y": ys})
    return [robustness > 0 for _, robustness in values]


def with_reelay(text: str, xs: list[float], ys: list[float]) -> list[bool]:
    monitor = reelay.discrete_timed_monitor(pattern=text, condense=False)
    return [monitor.update({"x": x, "y": y})["value"] for x, y in zip(xs, ys)]


def main() -> None:
    task = json.load(sys.stdin)
    for peer, text in task["formulas"]:
        evaluate = with_rtamt if peer == "rtamt" else with_reelay
        values = evaluate(text, task["x"], task["y"])
        print("".join(str(int(value)) for value in values))


if __name__ == "__main__":
    main()
