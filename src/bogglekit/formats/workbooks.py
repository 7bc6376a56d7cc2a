"""Reads an Excel workbook (.xlsx) as text: a line for each row, with tabs between its cells.

openpyxl reads the file. A few kilobytes of zip can stand for gigabytes, so the limits are checked
before it starts, and again at each row.
"""

import io
import re
import warnings
import zipfile
from typing import Any

from bogglekit.errors import BoggleError
from bogglekit.support import limits
from bogglekit.support.messages import counted, listed, quoted

_MAX_PARTS = 2000  # files in the zip
_MAX_TAGS = 3_000_000  # of XML, which take the time. A row of one word has ten
_MAX_NAMED_SHEETS = 4
# A formula with neither a value nor a type, as scripts write them. openpyxl gives an empty cell.
_UNCALCULATED = rb'<c r="\w++"(?: s="\d++")?><f>[^<]*+</f>(?:<v ?/>|<v></v>)?</c>'

_Rows = list[list[str]]


def workbook_text(data: bytes, name: str, limit: int, what: str) -> str:
    """Return the one visible sheet that is not empty. `limit` and `what` are as for a text file."""
    try:
        with warnings.catch_warnings(action="ignore"):  # about styles and charts that it skips
            sheets = _filled_sheets(_unpacked(data, name), name, limit, what)
    except BoggleError:
        raise
    except Exception:  # openpyxl has no error of its own, and bad files raise any kind
        raise BoggleError(f"{name} is a damaged workbook or zip archive") from None
    if len(sheets) > 1:
        titles = list(map(quoted, sheets))
        if len(titles) > _MAX_NAMED_SHEETS:
            titles[_MAX_NAMED_SHEETS - 1 :] = ["others"]
        raise BoggleError(
            f"{name} has {counted(len(sheets), 'sheet')} with something on them "
            f"({listed(titles)}): hide all but one, or save that one as CSV"
        )
    rows = next(iter(sheets.values()), [])
    columns = [column for row in rows for column, text in enumerate(row) if text]
    left, right = min(columns, default=0), max(columns, default=0) + 1
    _check_cells(len(rows) * (right - left), name)
    return "".join(
        "\t".join(row[left:] + [""] * (right - max(left, len(row)))) + "\n" for row in rows
    )


def _unpacked(data: bytes, name: str) -> io.BytesIO:
    """Return an uncompressed copy of the workbook without its pictures, if it is small enough.

    The sizes that a zip states may be false, so the copy has only the bytes that were counted.
    """
    if data.count(b"PK\1\2") > _MAX_PARTS:
        raise _too_large(name)
    copy, size, tags = io.BytesIO(), 0, 0
    with zipfile.ZipFile(io.BytesIO(data)) as packed, zipfile.ZipFile(copy, "w") as plain:
        if "xl/workbook.xml" not in packed.namelist():
            raise BoggleError(
                f"{name} is not text but a zip archive, or a document that is not an Excel "
                "workbook: save it as .xlsx, CSV or plain text"
            )
        for part in packed.infolist():
            # Excel uses no other compression, and zipfile cannot unpack the others bit by bit.
            is_usual = part.compress_type in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
            if part.filename.endswith((".xml", ".rels")):
                if not is_usual:
                    raise zipfile.BadZipFile
                with packed.open(part) as file:
                    content = file.read(limits.WORKBOOK_BYTES + 1 - size)
                size, tags = size + len(content), tags + content.count(b"<")
                if size > limits.WORKBOOK_BYTES or tags > _MAX_TAGS:
                    raise _too_large(name)
                if re.search(_UNCALCULATED, content):
                    raise BoggleError(
                        f"{name} has a formula that was never worked out: "
                        "open it in a spreadsheet, and save it again"
                    )
                plain.writestr(part.filename, content)
    return copy


def _filled_sheets(file: io.BytesIO, name: str, limit: int, what: str) -> dict[str, _Rows]:
    """Return the rows of each visible sheet that has any, by its title."""
    from openpyxl import load_workbook

    sheets: dict[str, _Rows] = {}
    cells = length = 0
    for sheet in load_workbook(file, read_only=True, data_only=True, keep_links=False).worksheets:
        if sheet.sheet_state != "visible":
            continue
        sheet.reset_dimensions()  # some programs state a wrong size, which would drop cells
        for number, values in enumerate(sheet.iter_rows(values_only=True)):
            cells += len(values) or 1
            length += sum(len(value) for value in values if isinstance(value, str))
            _check_cells(cells, name)
            if length > limit:
                raise limits.too_large(name, limit, what)
            if any(row := list(map(_cell_text, values))):
                rows = sheets.setdefault(sheet.title, [])
                rows += [*[[]] * (number - len(rows)), row]
    return sheets


def _cell_text(value: Any) -> str:
    if isinstance(value, bool):  # what a spreadsheet makes of the words "true" and "false"
        return str(value).lower()
    return "" if value is None else " ".join(str(value).split())


def _check_cells(cells: int, name: str) -> None:
    if cells > limits.WORKBOOK_CELLS:
        raise _too_large(name)


def _too_large(name: str) -> BoggleError:
    return BoggleError(
        f"{name} holds more than the limit for a workbook, which is "
        f"{limits.WORKBOOK_BYTES // limits.MEGABYTE} MB unpacked and "
        f"{limits.WORKBOOK_CELLS // 10**6} million cells: save it as CSV"
    )
