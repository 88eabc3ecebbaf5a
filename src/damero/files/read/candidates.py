"""A block that has been shown to the forms, and how such blocks compare in shape."""

from collections.abc import Iterable
from typing import Generic, NamedTuple, TypeVar

from damero.files.read import signs
from damero.files.read.blocks import Block, Layout
from damero.files.read.forms import Expected, Fit, Reading, recognised
from damero.files.read.origin import ContentError

T = TypeVar("T")
PAIR = 2  # entries in a row that is a cell, a count or a size, and no row of a grid
_LEAST_SHARE, _MOST_SHARE = 0.5, 1.5  # of a whole answer's entries, in one that has a slip


class Candidate(NamedTuple, Generic[T]):
    """A block, and its reading or else why it has none."""

    block: Block
    size: int  # the number of its entries
    outcome: Reading[T] | ContentError
    form: str = ""

    @property
    def fit(self) -> Fit | None:
        return None if isinstance(self.outcome, ContentError) else self.outcome.fit

    @property
    def is_whole(self) -> bool:
        return self.fit is Fit.WHOLE

    @property
    def reading(self) -> Reading[T]:
        """Its reading. If it has none, the file is refused for that reason."""
        if isinstance(self.outcome, ContentError):
            raise self.outcome
        return self.outcome

    def is_like(self, wholes: Iterable["Candidate[T]"]) -> bool:
        """Whether it is near enough in size to a whole answer to be one with a slip."""
        return any(
            _LEAST_SHARE * whole.size < self.size < _MOST_SHARE * whole.size
            and is_numbers(whole.block) == is_numbers(self.block)
            for whole in wholes
        )


def tried(block: Block, expected: Expected[T]) -> Candidate[T]:
    size = sum(len(row.entries) - row.entries.count("") for row in block.rows)
    try:
        form, reading = recognised(block, expected)
    except ContentError as error:
        return Candidate(block, size, error)
    return Candidate(block, size, reading, form)


def one_of_each_size(candidates: Iterable[Candidate[T]]) -> list[Candidate[T]]:
    """Enough of them to compare others with, since a file may have thousands."""
    return list({(one.block.layout, one.size): one for one in candidates}.values())


def is_numbers(block: Block) -> bool:
    """Whether a block starts with a row of numbers, rather than one of a board's signs."""
    first = next((row for row in block.rows if not row.is_empty), None)
    return first is not None and signs.are_numbers(first.entries)


def is_list(block: Block) -> bool:
    """Whether a block lists its cells or its columns, and does not show a whole board."""
    is_thin = block.height == 1 or (block.width == PAIR and is_numbers(block))
    return block.layout is Layout.CELLS or is_thin
