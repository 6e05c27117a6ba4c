"""Reads pairs as nl2spec's evaluation does, and prints how many there are."""

import sys
from pathlib import Path

from ltlf2dfa.parser.ltlf import LTLfParser

if __name__ == "__main__":
    pairs = [
        line.split(";")
        for line in Path(sys.argv[1]).read_text(encoding="utf-8").splitlines()[1:]
    ]
    parse = LTLfParser()
    print(len([parse(formula) for _, formula in pairs]))
