"""Decide which of a file's blocks are answers, by their shape alone.

A block is cut if it is more than one answer and its parts are whole ones. It is set aside only if
it is plainly something else, such as a size or a log, and a note then says so. Any other block is
an answer or is refused, so that a wrong answer never drops out of sight.
"""

from collections.abc import Callable, Sequence
from typing import Generic, NamedTuple, TypeVar

from damero.core.notes import Note, gist, quoted
from damero.reading import signs, split
from damero.reading.blocks import Block, Layout
from damero.reading.cuts import cuts
from damero.reading.forms import Expected, Fit, Reading, recognised
from damero.reading.origin import ContentError
from damero.reading.source import Source

T = TypeVar("T")
_NARROW = 2  # entries in a row that is no row of a grid, but a count or a size
_NOTED_ASIDES = 3
_FIRST_PARTS = 20  # of a cut; if none of them is a whole answer, the rest are not tried


class _Tried(NamedTuple, Generic[T]):
    """A block, and its reading or else why it has none."""

    block: Block
    outcome: Reading[T] | ContentError
    size: int  # the number of its entries

    @property
    def fit(self) -> Fit | None:
        return None if isinstance(self.outcome, ContentError) else self.outcome.fit

    @property
    def reading(self) -> Reading[T]:
        if isinstance(self.outcome, ContentError):
            raise self.outcome
        return self.outcome


def answers(source: Source, expected: Expected[T]) -> Reading[list[T]]:
    """Every answer in a text, a sheet or JSON, of which there is at least one."""
    with source.blamed():
        blocks, notes = split.parts(source, expected.with_cells)
        blocks = [block for block in blocks if not block.is_empty] or blocks[:1]
        tried = [piece for block in blocks for piece in _pieces(block, expected)]
        if not tried:
            raise ContentError(expected.lacking)
        kept, asides = _without_asides(tried)
        retold: list[_Tried[T]] = []
        if expected.retells:
            kept, retold = _without_retellings(kept, expected.retells)
        _require_whole(kept)
        readings = [piece.reading for piece in kept]
    notes += tuple(note for reading in readings for note in reading.notes)
    notes += tuple(Note("read-aside", line=piece.block.line) for piece in asides[:_NOTED_ASIDES])
    notes += tuple(Note("read-retold", line=piece.block.line) for piece in retold[:1])
    return Reading([reading.value for reading in readings], once_each(notes))


def only_one(source: Source, expected: Expected[T]) -> Reading[T]:
    """What a file holds, where several would not do."""
    found, notes, _ = answers(source, expected)
    if len(found) > 1:
        raise source.error("several", count=len(found))
    return Reading(found[0], notes)


def once_each(notes: Sequence[Note]) -> tuple[Note, ...]:
    """The notes without repeats, of which several answers in one form give many."""
    return tuple({gist(note): note for note in notes}.values())


def _tried(block: Block, expected: Expected[T]) -> _Tried[T]:
    size = sum(len(row.entries) - row.entries.count("") for row in block.rows)
    try:
        return _Tried(block, recognised(block, expected), size)
    except ContentError as error:
        return _Tried(block, error, size)


def _pieces(block: Block, expected: Expected[T]) -> list[_Tried[T]]:
    """The block as one answer if it can be; else the first cut that gives whole ones, if any."""
    as_one = _tried(block, expected)
    if as_one.fit in (Fit.WHOLE, Fit.PART):
        return [as_one]
    for parts in cuts(block):
        pieces = [piece for part in parts[:_FIRST_PARTS] for piece in _pieces(part, expected)]
        if all(piece.fit is not Fit.WHOLE for piece in pieces):
            continue
        pieces += [piece for part in parts[_FIRST_PARTS:] for piece in _pieces(part, expected)]
        wholes = _kinds([piece for piece in pieces if piece.fit is Fit.WHOLE])
        others = [piece for piece in pieces if piece.fit is not Fit.WHOLE]
        if all(_is_like(p, wholes) or _is_lesser(p, wholes) for p in others):
            return pieces
    return [as_one]


def _kinds(pieces: list[_Tried[T]]) -> list[_Tried[T]]:
    """One piece of each layout and size, to compare the others with."""
    return list({(piece.block.layout, piece.size): piece for piece in pieces}.values())


def _is_like(piece: _Tried[T], wholes: list[_Tried[T]]) -> bool:
    """Whether a block is near enough in size to a whole answer to be one with a slip."""
    return any(
        whole.size < 2 * piece.size < 3 * whole.size
        and _is_numbers(whole.block) == _is_numbers(piece.block)
        for whole in wholes
    )


def _is_numbers(block: Block) -> bool:
    first = next((row for row in block.rows if not row.is_empty), None)
    return first is not None and all(signs.has_digit(entry) for entry in first.entries if entry)


def _is_lesser(piece: _Tried[T], wholes: list[_Tried[T]]) -> bool:
    """Whether a block is plainly no answer: a number or two, or a list of numbers by a drawing."""
    block = piece.block.filled()
    if block.layout is Layout.CELLS:
        is_remark = piece.size <= _NARROW or _are_headings(block)
        return is_remark and not any(_is_listed(whole.block) for whole in wholes)
    if block.height != 1 or not _is_numbers(block):
        return False
    if all(_is_drawn(whole.block) for whole in wholes):
        return True
    is_short = block.width <= _NARROW
    return is_short and not any(_could_go_on(whole.block, block) for whole in wholes)


def _are_headings(block: Block) -> bool:
    """Whether some chess names are rather the names of columns, as R's `V1 V2 V3` are."""
    letter, *other_letters = {name[0] for name in block.entries()}
    return block.height == 1 and letter.isalpha() and not other_letters


def _is_drawn(block: Block) -> bool:
    return block.layout is not Layout.CELLS and not all(map(signs.has_digit, block.entries()))


def _could_go_on(answer: Block, row: Block) -> bool:
    """Whether a short row might be one more row of an answer."""
    if answer.layout is Layout.CELLS:
        return row.width == 2
    last = answer.filled().rows[-1].entries
    if len(last) == row.width == 1:  # a column of numbers, or strings of digits
        return abs(len(last[0]) - len(row.rows[0].entries[0])) <= 1
    return len(last) == row.width


def _without_asides(tried: list[_Tried[T]]) -> tuple[list[_Tried[T]], list[_Tried[T]]]:
    """The blocks that are answers or must be refused, and those that are something else."""
    if len(tried) == 1:
        return tried, []
    models = _models(tried)
    is_model = {id(piece) for piece in models}
    kinds = _kinds(models)
    kept, asides = [], []
    for piece in tried:
        if id(piece) not in is_model and _is_aside(piece, kinds):
            asides.append(piece)
        else:
            kept.append(piece)
    return kept, asides


def _models(tried: list[_Tried[T]]) -> list[_Tried[T]]:
    """The blocks that are surest to be answers: whole ones that stand by themselves, if any do."""
    wholes = [piece for piece in tried if piece.fit is Fit.WHOLE and not _is_log(piece.block)]
    plain = [piece for piece in wholes if not piece.block.is_worded]
    readable = [piece for piece in tried if piece.fit is not None]
    return plain or wholes or [max(readable or tried, key=_weight)]


def _weight(piece: _Tried[T]) -> tuple[bool, bool, int]:
    return not _is_log(piece.block), not piece.block.is_worded, piece.size


def _is_headed_table(block: Block) -> bool:
    """Whether this is a table of numbers with a word above each column, other than row and col."""
    names = [name for name in block.header.entries if name]
    if block.layout is Layout.CELLS or block.is_titled or signs.name_row_and_column(names):
        return False
    return len(names) == block.width > 1 and block.is_even and _is_numbers(block)


def _is_log(block: Block) -> bool:
    """Whether this is such a table that is too narrow for a grid, as a solver's progress is."""
    return block.width <= _NARROW and _is_headed_table(block)


def _is_aside(piece: _Tried[T], models: list[_Tried[T]]) -> bool:
    block = piece.block
    if block.is_worded:
        if any(model.block.is_worded for model in models) and _is_like(piece, models):
            return False
        if block.is_titled and piece.size > _NARROW and piece.fit is not None:
            return False
        is_narrow = block.width <= _NARROW and not _is_like(piece, models)
        return piece.fit is not Fit.WHOLE or (is_narrow and block.layout is not Layout.CELLS)
    if _is_lesser(piece, models):
        return True
    if _is_log(block) and not _is_like(piece, models):
        return True
    return _is_headed_table(block) and all(block.width != model.block.width for model in models)


def _without_retellings(
    kept: list[_Tried[T]], retells: Callable[[T, T], bool]
) -> tuple[list[_Tried[T]], list[_Tried[T]]]:
    """The answers, and the lists that tell again the board just before or after them."""
    told: list[_Tried[T]] = []
    retold: list[_Tried[T]] = []
    waiting: _Tried[T] | None = None
    for piece in kept:
        if waiting is not None and _is_listed(waiting.block) != _is_listed(piece.block):
            board, listed = (piece, waiting) if _is_listed(waiting.block) else (waiting, piece)
            if retells(board.reading.value, listed.reading.value):
                told[-1] = board
                retold.append(listed)
                waiting = None
                continue
        told.append(piece)
        waiting = piece
    return told, retold


def _is_listed(block: Block) -> bool:
    """Whether a block lists its cells or its columns, and does not show a whole board."""
    is_thin = block.height == 1 or (block.width == _NARROW and _is_numbers(block))
    return block.layout is Layout.CELLS or is_thin


def _require_whole(kept: list[_Tried[T]]) -> None:
    """Refuse several blocks of which one may be only a part of the next."""
    if len(kept) == 1:
        return
    wholes = _kinds([piece for piece in kept if piece.fit is Fit.WHOLE])
    for place, piece in enumerate(kept):
        is_slip = isinstance(piece.outcome, ContentError) and piece.outcome.line > 0
        if piece.fit is Fit.WHOLE or piece.block.is_titled or is_slip or _is_like(piece, wholes):
            continue
        # Words that stand between two such blocks are the likelier slip.
        between = kept[max(place, 1)].block.header
        stray = between if between.entries and not wholes else piece.block.filled().rows[0]
        raise ContentError("stray", stray.line, given=quoted(stray.text))
