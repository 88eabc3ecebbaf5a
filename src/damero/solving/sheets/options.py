"""What every puzzle's `sheet` and `puzzle` take."""

import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any, NamedTuple

from damero.draw.paper import NAMED_SIZES, POINTS_A_UNIT, PageSize, PaperStyle, usual_size
from damero.files import write
from damero.inputs import arguments
from damero.model import limits
from damero.model.board import Board
from damero.model.levels import EASY, LEVELS
from damero.model.notes import OptionError, printable, quoted

_LENGTH = r"([0-9]{1,6}(?:[.,][0-9]{1,6})?)"
_PAGE_SIZE = rf"{_LENGTH}(mm|in)?[x×]{_LENGTH}(mm|in)"
_OTHER_NAMES = {"carta": "letter"}
_LEAST_MILLIMETRES = 70


class SheetOptions(NamedTuple):
    """How many exercises to make and of what level, and how to print them."""

    length: int  # of each version, in exercises
    level: str | None  # with none, they rise
    versions: int | None
    is_blank: bool
    title: str | None
    key_file: Path | None
    with_steps: bool
    shows_levels: bool
    style: PaperStyle
    asks_for_paper: bool  # an option was given that only a whole page can show

    @classmethod
    def of_sheet(cls, given: Mapping[str, Any]) -> "SheetOptions":
        """The options among the arguments of a `sheet`."""
        arguments.exclusive(book=bool(given["book"]), versions=given["versions"])
        for name in ("key", "level", "versions", "steps"):
            arguments.exclusive(blank=bool(given["blank"]), **{name: given[name] or None})
        options = cls._of(given, arguments.file_to_write(given["key"], write.PAPER_FORMATS))
        count = _amount(given["count"], "count", limits.EXERCISES)
        versions = per_page = None
        if given["versions"] is not None:
            versions = _amount(given["versions"], "versions", limits.VERSIONS)
            limits.ALL_EXERCISES.enforce(count * versions)
        if given["per_page"] is not None:
            per_page = _amount(given["per_page"], "per-page", limits.PER_PAGE)
        style = options.style._replace(per_page=per_page, is_book=bool(given["book"]))
        is_blank = bool(given["blank"])
        return options._replace(length=count, versions=versions, is_blank=is_blank, style=style)

    @classmethod
    def of_puzzle(cls, given: Mapping[str, Any]) -> "SheetOptions":
        """The options among the arguments of a `puzzle`, which is easy unless they say."""
        options = cls._of(given, arguments.file_to_write(given["key"], write.FORMATS))
        return options._replace(level=options.level or EASY)

    @classmethod
    def _of(cls, given: Mapping[str, Any], key_file: Path | None) -> "SheetOptions":
        level, title, paper = given["level"], given["title"], given["paper"]
        if title is not None:
            title = " ".join(printable(str(title)).split())
            limits.TITLE.enforce(len(title))
        size = usual_size() if paper is None else _page_size(paper)
        return cls(
            length=1,
            level=None if level is None else arguments.called(level, "level", LEVELS),
            versions=None,
            is_blank=False,
            title=title,
            key_file=key_file,
            with_steps=bool(given["steps"]),
            shows_levels=bool(given["show_levels"]),
            style=PaperStyle(size, is_outline=bool(given["outline"])),
            asks_for_paper=bool(title or paper or given["show_levels"]),
        )


def _amount(value: object, what: str, limit: limits.Limit) -> int:
    amount = arguments.whole(value, what)
    limit.enforce(amount)
    return amount


def _page_size(value: object) -> PageSize:
    """A paper by its name, or by a width and a height such as `6x9in` or `148mmx210mm`."""
    text = "".join(str(value).lower().split())
    if named := NAMED_SIZES.get(_OTHER_NAMES.get(text, text)):
        return named
    match = re.fullmatch(_PAGE_SIZE, text)
    if match is None:
        raise OptionError("bad-paper", given=quoted(value))
    width, its_unit, height, unit = match.groups()
    sides = [
        arguments.real(width) * POINTS_A_UNIT[its_unit or unit],
        arguments.real(height) * POINTS_A_UNIT[unit],
    ]
    shorter, longer = (round(side / POINTS_A_UNIT["mm"]) for side in sorted(sides))
    limits.PAPER_SIDE.enforce(longer)
    if shorter < _LEAST_MILLIMETRES:
        raise OptionError("bad-paper.small", given=quoted(value), least=_LEAST_MILLIMETRES)
    return PageSize(*map(round, sides))


def squares(value: object, sides: range, options: SheetOptions, refusal: str) -> list[Board]:
    """The square boards of some sizes. Any that is not blank must have one of these sides."""
    boards = []
    for size in arguments.sizes(value) or [value]:
        side = arguments.whole(size.strip() if isinstance(size, str) else size, "size", least=None)
        if side not in sides and not options.is_blank:
            raise OptionError(refusal, given=quoted(side), least=sides[0], most=sides[-1])
        boards.append(Board(side))
    return boards
