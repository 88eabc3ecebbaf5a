"""Decide which of a file's blocks are answers, by their shape alone.

A block is cut if it is more than one answer and its parts are whole ones. It is set aside only if
it is plainly something else, such as a size or a log, and a note then says so. Any other block is
an answer or is refused, so that a wrong answer never drops out of sight.
"""

from collections.abc import Callable, Iterable, Sequence
from typing import TypeVar

from damero.files.read import asides, split, tables
from damero.files.read.blocks import Block
from damero.files.read.candidates import Candidate, is_list, one_of_each_size, tried
from damero.files.read.cuts import at_widest_gaps, cuts, numbered_lines
from damero.files.read.forms import Expected, Fit, Reading
from damero.files.read.origin import ContentError
from damero.files.read.source import Source
from damero.model.notes import Note, gist, quoted

T = TypeVar("T")
_NOTED_ASIDES = 3
_FIRST_PARTS = 20  # of a cut; if none of them is a whole answer, the rest are not tried


def answers(source: Source, expected: Expected[T]) -> Reading[list[T]]:
    """Every answer in a text, a sheet or JSON, of which there is at least one."""
    with source.blamed():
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
    """What a file holds, where several would not do."""
    found, notes, _ = answers(source, expected)
    return Reading(source.only(found), notes)


def together(readings: Iterable[Reading[list[T]]]) -> Reading[list[T]]:
    """Several readings of some answers each, as one of them all."""
    found: list[T] = []
    notes: list[Note] = []
    for reading in readings:
        found += reading.value
        notes += reading.notes
    return Reading(found, once_each(notes))


def once_each(notes: Sequence[Note]) -> tuple[Note, ...]:
    """The notes without repeats, of which several answers in one form give many."""
    return tuple({gist(note): note for note in notes}.values())


def _pieces(block: Block, expected: Expected[T]) -> list[Candidate[T]]:
    """The block as one answer if it can be; else the first cut that gives whole ones, if any."""
    if tables.answer_column(block) is not None and (lines := numbered_lines(block)):
        return [tried(line, expected) for line in lines]
    if parts := _after_a_blank(block, expected):
        return [piece for part in parts for piece in _pieces(part, expected)]
    as_one = tried(block, expected)
    if as_one.fit in (Fit.WHOLE, Fit.PART) or tables.holds_figures(block):
        return [as_one]
    for parts in cuts(block):
        pieces = [piece for part in parts[:_FIRST_PARTS] for piece in _pieces(part, expected)]
        if not any(piece.is_whole for piece in pieces):
            continue
        pieces += [piece for part in parts[_FIRST_PARTS:] for piece in _pieces(part, expected)]
        wholes = one_of_each_size(piece for piece in pieces if piece.is_whole)
        if all(_stands_by(piece, wholes) for piece in pieces):
            return pieces
    return [as_one]


def _after_a_blank(block: Block, expected: Expected[T]) -> list[Block]:
    """The parts of a block that starts with an empty board and a gap; else none."""
    parts = at_widest_gaps(block)
    if not expected.is_blank or len(parts) < 2 or not parts[0].height == parts[1].height > 1:
        return []
    first = tried(parts[0], expected)
    return parts if first.fit is not None and expected.is_blank(first.reading.value) else []


def _stands_by(piece: Candidate[T], wholes: list[Candidate[T]]) -> bool:
    """Whether a piece makes sense beside some whole answers, so that the cut was a right one."""
    if piece.is_whole or piece.is_like(wholes) or asides.is_trifle(piece, wholes):
        return True
    return piece.fit is not None and all(piece.form != whole.form for whole in wholes)


def _among_several(
    every: list[Candidate[T]], expected: Expected[T]
) -> tuple[list[Candidate[T]], tuple[Note, ...]]:
    """The answers among several blocks, and notes on the others."""
    kept, others = asides.set_aside(every)
    if expected.is_blank:
        kept, blanks = asides.without_first_blanks(kept, expected.is_blank)
        others += blanks
    notes = [Note("read-aside", line=piece.block.line) for piece in others[:_NOTED_ASIDES]]
    if expected.retells:
        kept, retold = _without_retellings(kept, expected.retells)
        notes += [Note("read-retold", line=piece.block.line) for piece in retold[:1]]
    if len(kept) > 1:
        _require_whole(kept)
    return kept, tuple(notes)


def _without_retellings(
    kept: list[Candidate[T]], retells: Callable[[T, T], bool]
) -> tuple[list[Candidate[T]], list[Candidate[T]]]:
    """The answers, and the lists that tell again, in another form, the answer beside them."""
    told = kept[:1]
    retold: list[Candidate[T]] = []
    forms_so_far = {kept[0].form}  # in which the last answer has been told
    for piece in kept[1:]:
        last = told[-1]
        is_plainer = is_list(last.block) and (not is_list(piece.block) or last.form == "columns")
        board, listed = (piece, last) if is_plainer else (last, piece)
        is_another_form = piece.form not in forms_so_far and is_list(listed.block)
        if is_another_form and retells(board.reading.value, listed.reading.value):
            told[-1] = board
            retold.append(listed)
            forms_so_far.add(piece.form)
        else:
            told.append(piece)
            forms_so_far = {piece.form}
    return told, retold


def _require_whole(kept: list[Candidate[T]]) -> None:
    """Refuse several blocks of which one may be only a part of the next."""
    wholes = one_of_each_size(piece for piece in kept if piece.is_whole)
    for piece in kept:
        has_a_slip = isinstance(piece.outcome, ContentError) and piece.outcome.line > 0
        if piece.is_whole or piece.block.is_titled or has_a_slip or piece.is_like(wholes):
            if isinstance(piece.outcome, ContentError) and not has_a_slip:
                piece.outcome.line = piece.block.line  # which tells which answer is meant
            continue
        # Between two blocks that are neither whole, the words are the likelier slip.
        later = kept[1] if piece is kept[0] else piece
        words = later.block.header
        stray = words if words.entries and not wholes else piece.block.used_rows()[0]
        raise ContentError("stray", stray.line, given=quoted(stray.text))
