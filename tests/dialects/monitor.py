"""Loads a specification into RTAMT, and prints for each trace the robustness of each assertion at its first step."""

import json
import sys
from pathlib import Path

import rtamt


def main(text: str, period_ms: int, traces: list[dict[str, list[float]]]) -> None:
    specification = rtamt.StlDiscreteTimeOfflineSpecification()
    specification.spec = text
    specification.set_sampling_period(period_ms, "ms", 0.1)
    specification.parse()
    for trace in traces:
        steps = len(next(iter(trace.values())))
        specification.evaluate(
            {"time": [step * period_ms / 1000 for step in range(steps)], **trace}
        )
        values = [
            specification.ast.offline_results[node][0]
            for node in specification.ast.specs
        ]
        print(
            "".join("+" if value > 0 else "-" if value < 0 else "0" for value in values)
        )


if __name__ == "__main__":
    main(
        Path(sys.argv[1]).read_text(encoding="utf-8"),
        int(sys.argv[2]),
        json.loads(sys.argv[3]),
    )
