"""Prints the text of a table's column or of a ReqIF or FRET file, read without Countersign."""

import csv
import json
import sys
from pathlib import Path
from xml.etree import ElementTree

import openpyxl


def texts(path: Path, column: str) -> list[str]:
    if path.suffix == ".csv":
        with path.open(encoding="utf-8-sig", newline="") as file:
            return [row[column] or "" for row in csv.DictReader(file)]
    if path.suffix == ".xlsx":
        header, *rows = openpyxl.load_workbook(path).worksheets[0].values
        return [str(row[header.index(column)]) for row in rows]
    if path.suffix == ".json":
        requirements = json.loads(path.read_text())["requirements"]
        return [each[key] for each in requirements for key in ("fulltext", "rationale")]
    return [
        node.get("THE-VALUE")
        or "".join(node.itertext() if node.tag.endswith("}THE-VALUE") else [])
        for each in ElementTree.parse(path).findall(".//{*}SPEC-OBJECT")
        for node in each.iter()
    ]


if __name__ == "__main__":
    print("\n\n".join(texts(Path(sys.argv[1]), sys.argv[2])))
