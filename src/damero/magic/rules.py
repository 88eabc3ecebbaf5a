"""The rule: all rows, columns and both diagonals have the same sum. Exact for any integers."""

from collections import Counter
from collections.abc import Collection, Container, Iterable, Iterator
from typing import NamedTuple

import numpy as np

from damero.backends import memory
from damero.backends.kernels import Kernel, can_compile, fast_view, read_only
from damero.backends.policy import prefers_compiled
from damero.magic.problem import Problem
from damero.model.cell import Array, Cell, as_cells, as_pairs
from damero.model.notes import Faults, Note
from damero.model.scale import WHOLE, Scale

PANDIAGONAL, ASSOCIATIVE = "pandiagonal", "associative"
CENTRE_ORDER, CENTRE = 3, 4  # the one order whose centre is fixed by its sum, and that cell

_BLOCK_CELLS = 2**16  # widened at a time, so that a large square is never copied whole
_COMPILED_CELLS = 2**23  # from here on, one compiled pass is worth loading
_NAMED_CELLS_ORDER = 100  # above this order, a wrong line's fault does not list its cells
_SAFE_IN_INT64 = 2**60  # four numbers below this size can be added without overflow
# Finding a repeat's cells takes a pass over the square, so only a few of a vast one's are found.
_REPEATS_WORK, _LEAST_REPEATS = 10**8, 6
_BITS_A_WORD = 32  # in the table of the numbers seen, which is of uint32
_FULL_WORD = 2**_BITS_A_WORD - 1


class Sums(NamedTuple):
    """What each line of a square adds up to."""

    rows: list[int]
    cols: list[int]
    descending: int
    rising: int

    def of_all_lines(self) -> list[int]:
        return [*self.rows, *self.cols, self.descending, self.rising]


def normal_constant(order: int) -> int:
    """What every line of a normal magic square adds up to."""
    return order * (order * order + 1) // 2


def line_numbers(order: int, required: Collection[str] = ()) -> Array:
    """The lines of a square with these properties.

    After the long diagonals come the broken ones, a descending and a rising one in turn. From
    `first_pair` on come the pairs, and last the centre of an odd order, which is its own opposite.
    """
    straight = first_pair(order) if PANDIAGONAL in required else 2 * order + 2
    pairs = (order * order + 1) // 2 if ASSOCIATIVE in required else 0
    every = [range(straight), range(first_pair(order), first_pair(order) + pairs)]
    return np.concatenate([np.arange(some.start, some.stop, dtype=np.int64) for some in every])


def first_pair(order: int) -> int:
    return 4 * order


def line_cells(order: int, line: int) -> tuple[Array, Array]:
    """The rows and the columns of a line's cells, which together index a square."""
    if line >= first_pair(order):
        cell = line - first_pair(order)
        return np.divmod(np.array(sorted({cell, order * order - 1 - cell}), np.int64), order)
    along = np.arange(order, dtype=np.int64)
    if line < order:
        return np.full(order, line, np.int64), along
    if line < 2 * order:
        return along, np.full(order, line - order, np.int64)
    shift, is_rising = divmod(line - 2 * order, 2)
    cols = (along + shift) % order
    return along, order - 1 - cols if is_rising else cols


def lines_through(order: int, cells: Array) -> set[int]:
    """The lines that have any of these cells."""
    rows, cols = cells[:, 0], cells[:, 1]
    lines = {*np.unique(rows).tolist(), *(np.unique(cols) + order).tolist()}
    if (rows == cols).any():
        lines.add(2 * order)
    if (rows + cols == order - 1).any():
        lines.add(2 * order + 1)
    return lines


def line_name(order: int, line: int, key: str = "line") -> Note:
    """What a sentence calls a line: "Row 3" at its start, or with the key "in-line", "row 3"."""
    if line < order:
        return Note(f"{key}.row", n=line + 1)
    if line < 2 * order:
        return Note(f"{key}.column", n=line - order + 1)
    if line < 2 * order + 2:
        return Note(f"{key}.descending" if line == 2 * order else f"{key}.rising")
    cells = as_cells(np.column_stack(line_cells(order, line)))
    if line < first_pair(order):
        return Note(f"{key}.broken", cells)
    return Note(f"{key}.pair" if len(cells) == 2 else f"{key}.centre", cells)


def blocks(square: Array) -> Iterator[Array]:
    """The square, a few rows at a time, in a type in which no sum of four lines can overflow."""
    height = max(1, _BLOCK_CELLS // len(square))
    for top in range(0, len(square), height):
        block = square[top : top + height]
        if _sums_fit_int64(block, len(square)):
            yield block.astype(np.int64, copy=False)
        else:
            yield block.astype(object)


def _sums_fit_int64(block: Array, order: int) -> bool:
    if block.dtype != object and block.itemsize <= np.dtype(np.int32).itemsize:
        return True
    largest = max(-int(block.min()), int(block.max()))
    return largest * order < _SAFE_IN_INT64


def line_sums(square: Array) -> Sums:
    rows: list[int] = []
    cols: Array = np.zeros(len(square), np.int64)
    for block in blocks(square):
        rows += block.sum(axis=1).tolist()
        cols = cols + block.sum(axis=0)  # not in place, as the type may have to widen
    return Sums(rows, cols.tolist(), *_diagonal_sums(square))


def _diagonal_sums(square: Array) -> tuple[int, int]:
    return sum(square.diagonal().tolist()), sum(square[::-1].diagonal().tolist())


def is_normal(square: Array) -> bool:
    """Whether the square holds each number from 1 to order²."""
    if square.min() != 1 or square.max() != square.size:
        return False
    seen = np.zeros(square.size + 1, bool)
    for block in blocks(square):
        seen[block] = True
    return bool(seen[1:].all())


def survey(square: Array) -> tuple[Sums, bool]:
    """The line sums, and whether the square is normal."""
    is_large = prefers_compiled(square.size, _COMPILED_CELLS)
    if not is_large or square.dtype != np.int32 or not can_compile():
        return line_sums(square), is_normal(square)
    rows, cols, normal = _tally(read_only(square))
    return Sums(rows.tolist(), cols.tolist(), *_diagonal_sums(square)), normal


@Kernel
def _tally(square: Array) -> tuple[Array, Array, bool]:
    """The sums of the rows and of the columns, and whether the square is normal."""
    order = len(square)
    last = square.size
    row_sums = np.zeros(order, np.int64)
    col_sums = np.zeros(order, np.int64)
    seen = np.zeros(last // _BITS_A_WORD + 1, np.uint32)  # bit k stands for the number k + 1
    square = fast_view(square)
    in_range = True
    for row in range(order):
        total = 0
        least = most = square[row, 0]
        for col in range(order):
            number = square[row, col]
            total += number
            col_sums[col] += number
            least = min(least, number)
            most = max(most, number)
        row_sums[row] = total
        if least < 1 or most > last:
            in_range = False
        if in_range:  # any other number has no bit in the table
            for col in range(order):
                bit = np.uint32(square[row, col] - 1)
                seen[bit // _BITS_A_WORD] |= np.uint32(1) << (bit % _BITS_A_WORD)
    last_word = (1 << (last % _BITS_A_WORD)) - 1
    all_seen = (seen[:-1] == _FULL_WORD).all() and seen[-1] == last_word
    return row_sums, col_sums, in_range and all_seen


def intended_constant(sums: Sums, normal: bool) -> int:
    """The sum to hold the lines to: the only possible one, or else the one that most lines have."""
    if normal:
        return normal_constant(len(sums.rows))
    commonest, _ = Counter(sums.of_all_lines()).most_common(1)[0]
    return commonest


def faults(problem: Problem, square: Array, scale: Scale) -> Faults:
    """All that keeps a full square, in the units of the scale, from being a solution."""
    order, cells, clues, clue_scale = problem.clues
    if square.shape != (order, order):
        return Faults.of([Note("wrong-order.asked", order=len(square), wanted=order)])
    held = None if problem.numbers is None else problem.conditions.numbers
    if held is None:
        found = _faults_of_any_numbers(problem, square, scale)
    elif held.uneven is not None:
        found = set_faults(square, held.uneven)
    elif held.least == held.step == 1:
        found = normal_faults(square)
    else:
        found = progression_faults(square, held.least, held.step)
    kept = clue_faults(square, cells, clues, scale, clue_scale)
    return found.plus(kept, property_faults(square, problem.required))


def _faults_of_any_numbers(problem: Problem, square: Array, scale: Scale) -> Faults:
    sums = line_sums(square)
    constant = sums.rows[0]
    if problem.constant is not None:
        constant = problem.constant * scale.denominator // problem.clues.scale.denominator
    found = sum_faults(sums, constant, scale)
    if not problem.allows_repeats and repeats(square, as_pairs(())):
        return found.plus(Faults.of([Note("repeats")]))
    return found


def batch_faults(problem: Problem, squares: Array) -> Faults:
    """A fault if any of a stack of small squares, in the problem's units, is no solution."""
    _, cells, clues, scale = problem.clues
    held = np.sort(squares.reshape(len(squares), -1))
    are_like_the_first = (held == held[0]).all() and (squares[:, *cells.T] == clues).all()
    if are_like_the_first and are_all_magic(squares, problem.required):
        return faults(problem, squares[0], scale)
    return Faults.of([Note("other-numbers")])


def sum_faults(sums: Sums, constant: int, scale: Scale = WHOLE, but: Container[int] = ()) -> Faults:
    """A fault for each line that does not add up to the constant, `but` for some."""
    order = len(sums.rows)
    lines = enumerate(sums.of_all_lines())
    wrong = [(line, total) for line, total in lines if total != constant and line not in but]
    notes = (_line_fault(order, line, total, constant, scale) for line, total in wrong)
    return Faults.of(notes, len(wrong))


def _line_fault(order: int, line: int, total: int, constant: int, scale: Scale) -> Note:
    if line < order:
        key = "row-sum"
    elif line < 2 * order:
        key = "column-sum"
    elif line == 2 * order:
        key = "diagonal-sum.descending"
    else:
        key = "diagonal-sum.rising"
    cells: tuple[Cell, ...] = ()
    if order <= _NAMED_CELLS_ORDER:
        cells = as_cells(np.column_stack(line_cells(order, line)))
    off = ("+" if total > constant else "") + scale.text(total - constant)
    has, wanted = scale.text(total), scale.text(constant)
    return Note(key, cells, line=line % order + 1, sum=has, wanted=wanted, off=off)


def normal_faults(square: Array) -> Faults:
    """What stands between this square and a normal magic one."""
    sums, normal = survey(square)
    found = sum_faults(sums, normal_constant(len(square)))
    if normal:
        return found
    return found.plus(Faults.of([Note("not-normal", last=square.size)]))


def progression_faults(square: Array, first: int, increment: int) -> Faults:
    """What stands between this square and a magic one of `first`, `first + increment` and so on."""
    order = len(square)
    constant = order * first + increment * (normal_constant(order) - order)
    found = sum_faults(line_sums(square), constant)
    if _is_progression(square, first, increment):
        return found
    return found.plus(Faults.of([Note("repeats")]))


def _is_progression(square: Array, first: int, increment: int) -> bool:
    last = first + increment * (square.size - 1)
    if square.min() != min(first, last) or square.max() != max(first, last):
        return False
    beyond_int64 = max(abs(first), abs(increment)) >= _SAFE_IN_INT64
    seen = np.zeros(square.size, bool)
    for block in blocks(square):
        numbers = block.astype(object) if beyond_int64 else block
        offsets = numbers - first
        if increment == 1:  # the usual case, which is spared a slow division
            places = offsets
        else:
            places = offsets // increment
            if (places * increment != offsets).any():
                return False
        seen[places.astype(np.int64, copy=False)] = True
    return bool(seen.all())


def set_faults(square: Array, numbers: Array) -> Faults:
    """What stands between this square and a magic one of just these numbers, in rising order."""
    sums = line_sums(square)
    found = sum_faults(sums, sums.rows[0])
    if np.array_equal(np.sort(square, axis=None), numbers):
        return found
    return found.plus(Faults.of([Note("other-numbers")]))


def are_all_magic(squares: Array, required: Collection[str]) -> bool:
    """Whether each of a stack of small squares is magic, and has the required properties."""
    order = squares.shape[1]
    if not _sums_fit_int64(squares, order**2):
        squares = squares.astype(object)
    constants = squares[:, 0].sum(axis=1, dtype=object if squares.dtype == object else np.int64)
    for line in line_numbers(order, required).tolist():
        rows, cols = line_cells(order, line)
        totals = squares[:, rows, cols].sum(axis=1, dtype=constants.dtype)
        if (totals * order != constants * len(rows)).any():
            return False
    return True


def repeats(square: Array, empty: Array) -> list[Array]:
    """The cells of each number that comes twice or more, for the least of those numbers."""
    if not len(empty) and _is_run_of_different(square):
        return []
    memory.require((square.itemsize + 3) * square.size)  # a sorted copy, and some grids of truths
    is_filled = np.ones(square.shape, bool)
    is_filled[*empty.T] = False
    ranked = square[is_filled]
    ranked.sort()
    repeated = np.unique(ranked[1:][ranked[1:] == ranked[:-1]])
    most = max(_LEAST_REPEATS, _REPEATS_WORK // square.size)
    return [np.argwhere((square == number) & is_filled) for number in repeated[:most]]


def _is_run_of_different(square: Array) -> bool:
    """Whether the square holds each number of a run once, which is seen with no sorting."""
    least = int(square.min())
    if int(square.max()) - least + 1 != square.size:
        return False
    return _is_progression(square, least, 1)


def clue_faults(
    square: Array, cells: Array, clues: Array, scale: Scale = WHOLE, clue_scale: Scale = WHOLE
) -> Faults:
    """A fault for each of the cells in which the square does not hold its clue."""
    held = square[*cells.T]
    if scale.denominator == clue_scale.denominator:
        differ = held != clues
    else:
        wide_held, wide_clues = held.astype(object), clues.astype(object)
        differ = wide_held * clue_scale.denominator != wide_clues * scale.denominator
    changed = np.flatnonzero(differ)
    notes = (
        Note(
            "changed-clue",
            as_cells(cells[[index]]),
            clue=clue_scale.text(clues[index]),
            number=scale.text(held[index]),
        )
        for index in changed
    )
    return Faults.of(notes, len(changed))


def property_faults(square: Array, required: Iterable[str]) -> Faults:
    """A fault for each that a magic square lacks, of "pandiagonal" and "associative"."""
    checks = {PANDIAGONAL: is_pandiagonal, ASSOCIATIVE: is_associative}
    constant = sum(square[0].tolist())
    lacked = [name for name in required if not checks[name](square, constant)]
    return Faults.of(Note("missing-property", name=Note(f"property.{name}")) for name in lacked)


def always_add_up(parts: list[Array], constant: int, order: int) -> bool:
    """Whether these parts of a square, laid on one another, add up to the same in every cell.

    That sum must be their share of the constant: `constant / order` for each part.
    """
    share, remainder = divmod(len(parts) * constant, order)
    if remainder:
        return False
    matching_blocks = zip(*(blocks(part) for part in parts), strict=True)
    return all(np.all(sum(matching) == share) for matching in matching_blocks)


def is_associative(square: Array, constant: int) -> bool:
    """Whether every two cells that are opposite through the centre have the same sum."""
    return always_add_up([square, square[::-1, ::-1]], constant, len(square))


def is_pandiagonal(square: Array, constant: int) -> bool:
    """Whether all the diagonals, with those that wrap round the edges, add up to the constant."""
    upside_down = square[::-1]
    return all(np.all(_descending_sums(way) == constant) for way in (square, upside_down))


def _descending_sums(square: Array) -> Array:
    """The sum of the diagonal that descends from each cell of the top row, wrapping round."""
    totals: Array = np.zeros(len(square), np.int64)
    rows = (row for block in blocks(square) for row in block)
    for depth, row in enumerate(rows):
        totals = totals + np.roll(row, -depth)  # not in place, as the type may have to widen
    return totals
