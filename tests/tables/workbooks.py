"""Writes workbooks with other libraries than ours, and reads ours back."""

import datetime
import json
import sys
import time
import zipfile
from pathlib import Path

import openpyxl
from odf import office, table, text
from odf.opendocument import OpenDocumentSpreadsheet


def write_xlsx(path: Path) -> None:
    book = openpyxl.Workbook()
    sheet = book.active
    sheet.title = "Rules & more"
    for row in (3, 4):
        sheet.cell(row, 1, "one\ntwo  three")
        for column, value in enumerate(
            ["same", "same", 1.1, True, datetime.date(2024, 1, 2)], 3
        ):
            sheet.cell(row, column, value)
    book.create_sheet("Empty")
    book.save(path)


def write_ods(path: Path, repeats: int) -> None:
    row = table.TableRow(numberrowsrepeated=repeats)
    cell = table.TableCell(valuetype="string", numbercolumnsspanned=2)
    comment = office.Annotation()
    comment.addElement(text.P(text="a comment"))
    second = text.P(text="two")
    second.addElement(text.S(c=2))
    second.addElement(text.Span(text="three"))
    for part in (comment, text.P(text="one"), second):
        cell.addElement(part)
    row.addElement(cell)
    row.addElement(table.CoveredTableCell())
    cells: list[tuple[str, dict[str, object]]] = [
        ("same", {"valuetype": "string", "numbercolumnsrepeated": 2}),
        ("1,10", {"valuetype": "float", "value": "1.1"}),
        ("WAHR", {"valuetype": "boolean", "booleanvalue": "true"}),
        ("02.01.24", {"valuetype": "date", "datevalue": "2024-01-02"}),
    ]
    for shown, stored in cells:
        cell = table.TableCell(**stored)
        cell.addElement(text.P(text=shown))
        row.addElement(cell)
    row.addElement(table.TableCell(numbercolumnsrepeated=16000))
    sheet = table.Table(name="Rules & more")
    for each in (
        table.TableRow(numberrowsrepeated=2),
        row,
        table.TableRow(numberrowsrepeated=1000000),
    ):
        sheet.addElement(each)
    book = OpenDocumentSpreadsheet()
    book.spreadsheet.addElement(sheet)
    book.spreadsheet.addElement(table.Table(name="Empty"))
    book.save(str(path))


def main(command: str, path: Path) -> None:
    if command == "read":
        rows = openpyxl.load_workbook(path).active.iter_rows(min_row=2)
        print(
            json.dumps(
                [[cell.data_type, cell.value] for row in rows for cell in row],
                separators=(",", ":"),
            )
        )
        return
    if command == "time":
        start = time.perf_counter()
        list(openpyxl.load_workbook(path, read_only=True).active.values)
        print((time.perf_counter() - start) * 1000)
        return
    write_xlsx(path / "book.xlsx")
    write_ods(path / "book.ods", 2)
    write_ods(path / "huge.ods", 1000000)
    with zipfile.ZipFile(path / "zeros.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("a", bytes(600000))
        archive.writestr("b", bytes(600000))


if __name__ == "__main__":
    main(sys.argv[1], Path(sys.argv[2]))
