"""Tell whether a file is one that damero wrote, so that replacing it loses nobody's work.

The content decides, in any language. A file that cannot be read, or is in any doubt, is not ours.
"""

import csv
import io
import json
import re
import zlib
from collections.abc import Sequence
from pathlib import Path
from string import Formatter

from damero import locale
from damero.files import write
from damero.files.report import MARKS_STAMP, Status
from damero.model import limits

# The headers of a check's faults, of a batch's rows and of a class's marks start with these.
_FIRST_COLUMNS = (("code", "fault"), ("file", "status"), ("student", "id"), ("student", "file"))
_HEADLINES = (
    *("headline.valid", "headline.invalid", "marks", "marks.invalid", "marks.error"),
    *("looks-like", "looks-like.class"),
)
_BETWEEN_COLUMNS = re.compile(r" {2,}")
_SEAL = "[damero "
_VPL_START = "Comment :=>>"
_GRADESCOPE_FIELDS = {"score", "tests"}


def is_table_of_marks(path: Path) -> bool:
    """Whether the file holds the faults or the marks that a check, a batch or a judge saved."""
    kind = write.extension_of(path)
    if kind == "xlsx":
        return _is_header(_first_row_of_ours(path) or ())
    if kind in write.PICTURE_FORMATS:
        return MARKS_STAMP.encode() in _content(path)
    if kind not in write.TABLE_FORMATS:
        return False
    try:
        text = _content(path).decode("utf-8-sig")
        return _is_csv_of_marks(text) if kind == "csv" else _is_text_of_marks(text)
    except (ValueError, RecursionError, csv.Error):
        return False


def sealed(feedback: str) -> str:
    """A student's feedback with a last line that shows whether anybody has edited it since."""
    return f"{feedback}\n{_SEAL}{zlib.crc32(feedback.encode(errors='replace')):08x}]\n"


def is_unedited_feedback(path: Path) -> bool:
    text = _content(path).decode(errors="replace")
    return text == sealed(text.rpartition(f"\n{_SEAL}")[0])


def is_own_workbook(path: Path) -> bool:
    """Whether damero wrote the workbook, and nobody has since saved it again or added a sheet."""
    return _first_row_of_ours(path) is not None


def _content(path: Path) -> bytes:
    """The bytes of a file, or none if it cannot be read or is larger than any table."""
    try:
        if path.is_file() and path.stat().st_size <= limits.TEXT_BYTES.most:
            return path.read_bytes()
    except OSError:
        pass
    return b""


def _wordings(key: str) -> list[str]:
    return [locale.template(spoken, key) for spoken in locale.languages()]


def _is_header(cells: Sequence[object]) -> bool:
    """Whether the cells head one of damero's tables, to which nobody has added a column."""
    for spoken in locale.languages():
        words = locale.catalogue(spoken)
        known = [word for key, word in words.items() if key.startswith("column.")]
        starts = [[words[f"column.{name}"] for name in names] for names in _FIRST_COLUMNS]
        if list(cells[:2]) in starts and all(cell in known for cell in cells):
            return True
    return False


def _is_csv_of_marks(text: str) -> bool:
    """Whether a CSV has our header, and no row of a teacher's own, such as an average."""
    header, *rows = csv.reader(io.StringIO(text, newline=""))
    if not _is_header(header):
        return False
    # An id is optional.
    filled = slice(2, 4) if header[0] in _wordings("column.student") else slice(2)
    return all(len(row) == len(header) and all(row[filled]) for row in rows)


def _is_text_of_marks(text: str) -> bool:
    """A grader's report may be saved as `txt` or as `json`, so the two are taken together."""
    if text.startswith("{"):
        return _is_json_of_marks(json.loads(text))
    line = text.partition("\n")[0].rstrip()
    if line.startswith(_VPL_START) or _is_header(_BETWEEN_COLUMNS.split(line)):
        return True
    return any(_fits(line, template) for key in _HEADLINES for template in _wordings(key))


def _fits(line: str, template: str) -> bool:
    """Whether the line starts and ends as the template's sentences do."""
    fixed = [text for text, *_ in Formatter().parse(template)]
    return line.startswith(fixed[0]) and line.endswith(fixed[-1])


def _is_json_of_marks(fields: dict[str, object]) -> bool:
    if fields.keys() >= _GRADESCOPE_FIELDS:
        return True
    rows = fields.get("results")
    if isinstance(rows, list) and rows:
        return all(isinstance(row, dict) and row.keys() >= {"file", "status"} for row in rows)
    return fields.get("status") in (Status.VALID, Status.INVALID) and "faults" in fields


def _first_row_of_ours(path: Path) -> Sequence[object] | None:
    from damero.files.write import to_xlsx  # openpyxl is slow to import

    return to_xlsx.first_row_if_ours(path, _wordings("paper.working"))
