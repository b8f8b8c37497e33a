"""Reads an .xlsx file, without the library that wrote it."""

import io
import re
from xml.etree import ElementTree
from zipfile import ZipFile

PARTS = "sharedStrings", "worksheets/sheet1"


def cells_in(workbook):
    """Gives the first sheet's rows, with text as `str`, numbers as `float` and an empty cell as None."""
    with ZipFile(io.BytesIO(workbook)) as parts:
        shared, sheet = (ElementTree.fromstring(parts.read(f"xl/{name}.xml")) for name in PARTS)
    assert sheet.find(".//{*}f") is None, "A cell holds a formula."
    texts, rows = ["".join(each.itertext()) for each in shared], []
    for row in sheet.iterfind(".//{*}row"):
        cells = {re.sub(r"\d", "", cell.get("r")): (cell.get("t"), cell.findtext("{*}v")) for cell in row}
        rows.append({at: texts[int(value)] if kind == "s" else float(value) for at, (kind, value) in cells.items()})
    return [[row.get(column) for column in rows[0]] for row in rows]
