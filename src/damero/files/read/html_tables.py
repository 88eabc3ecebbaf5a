"""The tables of an HTML page, and its other text."""

import re
from html.parser import HTMLParser

from damero.files.read import signs
from damero.files.read.blocks import Row
from damero.files.read.origin import ContentError

_HIDDEN_ELEMENTS = ("script", "style", "title", "caption")
_UNSEEN = re.compile(r"display: ?none|visibility: ?hidden")
_LINE_ELEMENTS = ("br", "p", "div", "li")


class TableParser(HTMLParser):
    """Collects a page's tables, and its other text line by line."""

    def __init__(self) -> None:
        super().__init__()
        self.tables: list[list[Row]] = []
        self.outside: list[str] = []
        self._rows: list[Row] | None = None  # of the table that is open
        self._in_cell = False
        self._is_hidden = False
        self._line = 1  # that `outside` has reached

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        is_unseen = any(name == "hidden" or _UNSEEN.search(value or "") for name, value in attrs)
        if tag == "table" and is_unseen:
            self._is_hidden = True
        elif self._is_hidden:
            return
        elif tag in ("tbody", "tr", "td") and is_unseen:
            raise ContentError("hidden-part", self.getpos()[0])
        elif tag == "table" or (tag == "tr" and self._rows is None):
            self._in_cell = False
            self.handle_data(signs.PLACEHOLDER)
            self._rows = []
            self.tables.append(self._rows)
        if tag == "tr" and self._rows is not None:
            self._rows.append(Row(self.getpos()[0], []))
            self._in_cell = False
        elif tag in ("td", "th") and self._rows:
            self._rows[-1].entries.append("")
            self._in_cell = True
        elif tag == "img" and self._in_cell:  # such a cell must not pass for an empty one
            self.handle_data("<img>")
        elif tag in _HIDDEN_ELEMENTS:
            self._is_hidden = True
        elif tag in _LINE_ELEMENTS:
            self.handle_data("\n")

    def handle_endtag(self, tag: str) -> None:
        if tag == "table":
            self._rows = None
        if tag in ("table", "tr", "td", "th"):
            self._in_cell = False
        if tag == "table" or tag in _HIDDEN_ELEMENTS:
            self._is_hidden = False

    def handle_data(self, data: str) -> None:
        if self._is_hidden:
            return
        if self._in_cell and self._rows:
            self._rows[-1].entries[-1] += data
        elif self._rows is None:
            skipped = max(0, self.getpos()[0] - self._line)
            self.outside += ["\n" * skipped, data]
            self._line += skipped + data.count("\n")
