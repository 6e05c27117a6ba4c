"""Prints a workbook as openpyxl reads it: for each sheet, its rows. A cell that would be computed is an error."""

import json
import sys

import openpyxl


def main() -> None:
    sheets = {}
    for sheet in openpyxl.load_workbook(sys.argv[1]):
        if any(cell.data_type == "f" for row in sheet.rows for cell in row):
            sys.exit(f"Sheet {sheet.title} has a formula cell")
        sheets[sheet.title] = list(sheet.values)
    print(json.dumps(sheets))


if __name__ == "__main__":
    main()
