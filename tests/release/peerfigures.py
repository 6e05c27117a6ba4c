"""Agreement figures by scikit-learn, statsmodels and krippendorff.

Reads a JSON list of cases, each a list of raters' labels with null for a missing one, and prints their figures
and how long the libraries took.
"""

import json
import math
import sys
import time
import warnings

import krippendorff
import numpy as np
from sklearn.metrics import cohen_kappa_score, confusion_matrix
from statsmodels.stats.inter_rater import cohens_kappa


def defined(figure: float) -> float | None:
    return float(figure) if math.isfinite(figure) else None


def figures(labels: list[list[int | None]]) -> dict[str, float | None]:
    data = np.array(labels, dtype=float)
    found: dict[str, float | None] = {}
    try:
        found["alpha"] = defined(
            krippendorff.alpha(data, level_of_measurement="nominal")
        )
    except ValueError:  # There is one label only, or no item with two.
        found["alpha"] = None
    first, second, *_ = data[:, ~np.isnan(data).any(axis=0)]
    if len(labels) == 2 and len(first) > 0:
        found["observed"] = float(np.mean(first == second))
        found["kappa"] = defined(cohen_kappa_score(first, second))
        result = cohens_kappa(confusion_matrix(first, second))
        found["low"] = defined(result.kappa_low)
        found["high"] = defined(result.kappa_upp)
    return found


def main() -> None:
    warnings.simplefilter("ignore")
    cases = json.load(sys.stdin)
    start = time.process_time()
    found = [figures(case) for case in cases]
    print(json.dumps({"cases": found, "seconds": time.process_time() - start}))


if __name__ == "__main__":
    main()
