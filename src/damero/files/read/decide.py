"""Decide which of a file's blocks are answers, by their shape alone.

A block is cut if it is more than one answer and its parts are whole ones. It is skipped as an
*extra*, with a note, only if it is plainly something else, such as a size or a log. Extras are told
by comparing them with the *references*, the blocks that are surest to be answers. Any other block
is an answer or is refused, so that a wrong answer never drops out of sight.
"""

import re
from collections.abc import Callable, Iterable, Sequence
from itertools import zip_longest
from typing import Generic, NamedTuple, TypeVar

from damero.files.read import signs, split, tables
from damero.files.read.blocks import Block, Layout
from damero.files.read.cuts import at_widest_gaps, cuts, numbered_lines
from damero.files.read.forms import Expected, Fit, Reading, recognised
from damero.files.read.origin import ContentError
from damero.files.read.source import Source
from damero.model.notes import Note, gist, quoted

T = TypeVar("T")
_PAIR = 2  # entries in a row that is a cell, a count or a size, and no row of a grid
_LEAST_SHARE, _MOST_SHARE = 0.5, 1.5  # of a whole answer's entries, in one that has a slip


class _Candidate(NamedTuple, Generic[T]):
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
        """The block's reading. If it has none, the error is raised."""
        if isinstance(self.outcome, ContentError):
            raise self.outcome
        return self.outcome

    def is_like(self, wholes: Iterable["_Candidate[T]"]) -> bool:
        """Whether the block is near enough in size to a whole answer to be one with a slip."""
        return any(
            _LEAST_SHARE * whole.size < self.size < _MOST_SHARE * whole.size
            and _is_numbers(whole.block) == _is_numbers(self.block)
            for whole in wholes
        )


def _candidate(block: Block, expected: Expected[T]) -> _Candidate[T]:
    """The block, tried against each of the expected forms."""
    size = sum(len(row.entries) - row.entries.count("") for row in block.rows)
    try:
        form, reading = recognised(block, expected)
    except ContentError as error:
        return _Candidate(block, size, error)
    return _Candidate(block, size, reading, form)


def _one_of_each_size(candidates: Iterable[_Candidate[T]]) -> list[_Candidate[T]]:
    """One candidate of each size, to compare others with. A file may have thousands."""
    return list({(one.block.layout, one.size): one for one in candidates}.values())


def _is_numbers(block: Block) -> bool:
    """Whether a block starts with a row of numbers, rather than one of a board's signs."""
    first = next((row for row in block.rows if not row.is_empty), None)
    return first is not None and signs.are_numbers(first.entries)


def _is_list(block: Block) -> bool:
    """Whether a block lists its cells or its columns, and does not show a whole board."""
    is_thin = block.height == 1 or (block.width == _PAIR and _is_numbers(block))
    return block.layout is Layout.CELLS or is_thin


_SOLUTION = re.compile(r"(?:soluci[oó]n|solution|answer|respuesta)\W*(?:\d|$)", re.IGNORECASE)


def _answers_and_extras(
    every: list[_Candidate[T]],
) -> tuple[list[_Candidate[T]], list[_Candidate[T]]]:
    """The blocks that are answers or must be refused, and those that are something else."""
    references = _references(every)
    identities = {id(reference) for reference in references}
    references = _one_of_each_size(references)
    kept, extras = [], []
    for one in every:
        if id(one) not in identities and _is_extra(one, references):
            extras.append(one)
        else:
            kept.append(one)
    return kept, extras


def _without_first_blanks(
    kept: list[_Candidate[T]], is_blank: Callable[[T], bool]
) -> tuple[list[_Candidate[T]], list[_Candidate[T]]]:
    """The answers, and the empty boards of a program that prints one before it sets to work.

    Such a file starts with one. In any other, or where it is called a solution, it is an answer.
    """

    def is_empty_board(one: _Candidate[T]) -> bool:
        is_named = _SOLUTION.search(one.block.header.text)
        return one.fit is not None and is_blank(one.reading.value) and not is_named

    if not is_empty_board(kept[0]):
        return kept, []
    answers, blanks = [], []
    for one, following in zip_longest(kept, kept[1:]):
        if is_empty_board(one) and following is not None and not is_empty_board(following):
            blanks.append(one)
        else:
            answers.append(one)
    return answers, blanks


def _references(every: list[_Candidate[T]]) -> list[_Candidate[T]]:
    """The whole blocks that stand by themselves; else any whole ones; else the likeliest block."""
    wholes = [one for one in every if one.is_whole and not _is_table_of_figures(one.block)]
    plain = [one for one in wholes if not one.block.is_worded]
    readable = [one for one in every if one.fit is not None]
    return plain or wholes or [max(readable or every, key=_likelihood)]


def _likelihood(one: _Candidate[T]) -> tuple[bool, bool, int]:
    return not _is_table_of_figures(one.block), not one.block.is_worded, one.size


def _is_extra(one: _Candidate[T], references: list[_Candidate[T]]) -> bool:
    if one.block.is_worded:
        return _is_remark(one, references)
    return _is_size_or_count(one, references) or _is_log(one, references)


def _is_remark(one: _Candidate[T], references: list[_Candidate[T]]) -> bool:
    """Whether words and then entries are such as `Diagonal: 8 5 2`, not `Solution 2: 3 1 4 2`."""
    block = one.block
    is_in_their_form = _is_list(block) and any(
        one.form == reference.form and _is_list(reference.block) for reference in references
    )
    if block.is_titled and (one.size > _PAIR or is_in_their_form):
        return False
    is_like = one.is_like(references)
    if is_like and (
        one.fit is not Fit.PART or any(reference.block.is_worded for reference in references)
    ):
        return one.size <= _PAIR and one.fit is not Fit.WHOLE
    is_too_narrow = block.width <= _PAIR and block.layout is not Layout.CELLS
    return not one.is_whole or is_too_narrow


def _is_size_or_count(one: _Candidate[T], references: list[_Candidate[T]]) -> bool:
    """Whether a block is a number or two, as a size is; or a cell or two beside a whole board."""
    block = one.block.filled()
    if block.layout is Layout.CELLS:
        return one.size <= _PAIR and not any(_is_list(reference.block) for reference in references)
    is_short = block.height == 1 and block.width <= _PAIR and _is_numbers(block)
    is_unread = one.fit is None or one.fit is Fit.PART
    return (
        is_short
        and is_unread
        and not any(_could_go_on(reference.block, block) for reference in references)
    )


def _could_go_on(answer: Block, row: Block) -> bool:
    """Whether a short row might be one more row of an answer."""
    if answer.layout is Layout.CELLS:
        return row.width == _PAIR
    if not _is_numbers(answer):
        return False
    last = answer.filled().rows[-1].entries
    if len(last) == row.width == 1:  # a column of numbers, or strings of digits
        return abs(len(last[0]) - len(row.rows[0].entries[0])) <= 1
    return len(last) == row.width


def _is_log(one: _Candidate[T], references: list[_Candidate[T]]) -> bool:
    """Whether a block is a table such as `| pass | left |` heads, and has no answer's shape."""
    if tables.holds_figures(one.block):
        return True
    if not _is_headed_table(one.block):
        return False
    is_another_width = all(one.block.width != reference.block.width for reference in references)
    return is_another_width or (one.block.width <= _PAIR and not one.is_like(references))


def _is_headed_table(block: Block) -> bool:
    """Whether the block is a table of numbers with a word above each column."""
    names = [name for name in block.header.entries if name]
    if block.layout is Layout.CELLS:
        return False
    is_headed = len(names) == block.width > 1 and not signs.is_title(block.header.text)
    return is_headed and block.is_even and _is_numbers(block)


def _is_table_of_figures(block: Block) -> bool:
    return tables.holds_figures(block) or (block.width <= _PAIR and _is_headed_table(block))


_NOTED_EXTRAS = 3
_FIRST_PARTS = 20  # of a cut; if none of them is a whole answer, the rest are not tried


def answers(source: Source, expected: Expected[T]) -> Reading[list[T]]:
    """Every answer in a text, a sheet or JSON, of which there is at least one."""
    with source.naming_errors():
        blocks, notes, is_partial = split.parts(source, expected.with_cells)
        blocks = [block for block in blocks if not block.is_empty] or blocks[:1]
        kept = [piece for block in blocks for piece in _pieces(block, expected)]
        if not kept:
            raise ContentError(expected.lacking)
        if len(kept) > 1:
            kept, more_notes = _among_several(kept, expected)
            notes += more_notes
            is_partial |= bool(more_notes)
        if figures := [piece.block for piece in kept if tables.holds_figures(piece.block)]:
            header = figures[0].header
            raise ContentError("figures", header.line, given=quoted(header.text))
        readings = [piece.reading for piece in kept]
        if expected.is_fragment and len(readings) == 1:
            (only,) = readings
            if (is_partial or only.notes) and expected.is_fragment(only.value):
                raise ContentError("extent")
    notes += tuple(note for reading in readings for note in reading.notes)
    return Reading([reading.value for reading in readings], once_each(notes))


def only_one(source: Source, expected: Expected[T]) -> Reading[T]:
    """The one answer in a file. A file with several is refused."""
    found, notes, _ = answers(source, expected)
    return Reading(source.only(found), notes)


def together(readings: Iterable[Reading[list[T]]]) -> Reading[list[T]]:
    """One reading with all the answers and notes of several."""
    found: list[T] = []
    notes: list[Note] = []
    for reading in readings:
        found += reading.value
        notes += reading.notes
    return Reading(found, once_each(notes))


def once_each(notes: Sequence[Note]) -> tuple[Note, ...]:
    """The notes without repeats, of which several answers in one form give many."""
    return tuple({gist(note): note for note in notes}.values())


def _pieces(block: Block, expected: Expected[T]) -> list[_Candidate[T]]:
    """The block as one answer if it can be; else the first cut that gives whole ones, if any."""
    if tables.answer_column(block) is not None and (lines := numbered_lines(block)):
        return [_candidate(line, expected) for line in lines]
    if parts := _after_a_blank(block, expected):
        return [piece for part in parts for piece in _pieces(part, expected)]
    as_one = _candidate(block, expected)
    if as_one.fit in (Fit.WHOLE, Fit.PART) or tables.holds_figures(block):
        return [as_one]
    for parts in cuts(block):
        pieces = [piece for part in parts[:_FIRST_PARTS] for piece in _pieces(part, expected)]
        if not any(piece.is_whole for piece in pieces):
            continue
        pieces += [piece for part in parts[_FIRST_PARTS:] for piece in _pieces(part, expected)]
        wholes = _one_of_each_size(piece for piece in pieces if piece.is_whole)
        if all(_supports_cut(piece, wholes) for piece in pieces):
            return pieces
    return [as_one]


def _after_a_blank(block: Block, expected: Expected[T]) -> list[Block]:
    """The parts of a block that starts with an empty board and a gap; else none."""
    parts = at_widest_gaps(block)
    if not expected.is_blank or len(parts) < 2 or not parts[0].height == parts[1].height > 1:
        return []
    first = _candidate(parts[0], expected)
    return parts if first.fit is not None and expected.is_blank(first.reading.value) else []


def _supports_cut(piece: _Candidate[T], wholes: list[_Candidate[T]]) -> bool:
    """Whether a piece makes sense beside some whole answers, so that the cut was a right one."""
    if piece.is_whole or piece.is_like(wholes) or _is_size_or_count(piece, wholes):
        return True
    return piece.fit is not None and all(piece.form != whole.form for whole in wholes)


def _among_several(
    every: list[_Candidate[T]], expected: Expected[T]
) -> tuple[list[_Candidate[T]], tuple[Note, ...]]:
    """The answers among several blocks, and notes on the others."""
    kept, others = _answers_and_extras(every)
    if expected.is_blank:
        kept, blanks = _without_first_blanks(kept, expected.is_blank)
        others += blanks
    notes = [Note("read-aside", line=piece.block.line) for piece in others[:_NOTED_EXTRAS]]
    if expected.is_repeat:
        kept, repeats = _without_repeats(kept, expected.is_repeat)
        notes += [Note("read-retold", line=piece.block.line) for piece in repeats[:1]]
    if len(kept) > 1:
        _require_whole(kept)
    return kept, tuple(notes)


def _without_repeats(
    kept: list[_Candidate[T]], is_repeat: Callable[[T, T], bool]
) -> tuple[list[_Candidate[T]], list[_Candidate[T]]]:
    """The answers, and the lists that repeat in another form the answer beside them."""
    distinct = kept[:1]
    repeats: list[_Candidate[T]] = []
    forms_so_far = {kept[0].form}  # in which the last answer has been told
    for piece in kept[1:]:
        last = distinct[-1]
        is_plainer = _is_list(last.block) and (not _is_list(piece.block) or last.form == "columns")
        board, listed = (piece, last) if is_plainer else (last, piece)
        is_another_form = piece.form not in forms_so_far and _is_list(listed.block)
        if is_another_form and is_repeat(board.reading.value, listed.reading.value):
            distinct[-1] = board
            repeats.append(listed)
            forms_so_far.add(piece.form)
        else:
            distinct.append(piece)
            forms_so_far = {piece.form}
    return distinct, repeats


def _require_whole(kept: list[_Candidate[T]]) -> None:
    """Refuse several blocks of which one may be only a part of the next."""
    wholes = _one_of_each_size(piece for piece in kept if piece.is_whole)
    for piece in kept:
        has_own_line = isinstance(piece.outcome, ContentError) and piece.outcome.line > 0
        if piece.is_whole or piece.block.is_titled or has_own_line or piece.is_like(wholes):
            if isinstance(piece.outcome, ContentError) and not has_own_line:
                piece.outcome.line = piece.block.line  # which tells which answer is meant
            continue
        # Between two blocks that are neither whole, the words are the likelier slip.
        later = kept[1] if piece is kept[0] else piece
        words = later.block.header
        stray = words if words.entries and not wholes else piece.block.used_rows()[0]
        raise ContentError("stray", stray.line, given=quoted(stray.text))
