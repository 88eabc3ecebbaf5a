"""Check an argument against the rule alone, sharing no code with the search that made it."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction

from damero.magic import geometry
from damero.model.argument import Branching
from damero.model.notes import Faults, Note


def faults(order: int, numbers: Sequence[int], clues: Mapping[int, int], tree: Branching) -> Faults:
    """A fault for each point at which the argument does not hold. Cells are in reading order."""
    return Faults.of(_SquareAudit(order, numbers).faults(tree, dict(clues)))


def contradiction_faults(
    order: int, clues: Mapping[int, int], constant: int | None, times: Mapping[int, int]
) -> Faults:
    """A fault unless the lines, each taken so many `times`, cancel all but a false equation."""
    weights: Counter[int] = Counter()
    for line, count in times.items():
        cells = _cells_of(order, line)
        is_the_centre = line >= geometry.first_pair(order) and len(cells) == 1  # a pair by itself
        weights.update(dict.fromkeys(cells, 2 * count if is_the_centre else count))
    constants = Fraction(sum(weights.values()), order)  # each cell is worth this share of one
    given = sum(weight * clues.get(cell, 0) for cell, weight in weights.items())
    cancels = all(weight == 0 or cell in clues for cell, weight in weights.items())
    is_false = given != constants * (constant or 0) and (constant is not None or constants == 0)
    return Faults() if cancels and is_false else Faults.of([Note("flawed-argument")])


def _cells_of(order: int, line: int) -> list[int]:
    rows, cols = geometry.line_cells(order, line)
    return [row * order + col for row, col in zip(rows.tolist(), cols.tolist(), strict=True)]


class _SquareAudit:
    def __init__(self, order: int, numbers: Sequence[int]) -> None:
        self._order = order
        self._numbers = Counter(numbers)
        self._mean = Fraction(sum(numbers), len(numbers))

    def faults(self, tree: Branching, filled: dict[int, int]) -> Iterator[Note]:
        topic, cases = tree.split
        spare = sorted((self._numbers - Counter(filled.values())).elements())
        cell = getattr(topic, "cell", None)
        if cell is None:
            if cases or self._could_add_up(topic.lines, filled, spare):
                yield Note("flawed-argument")
            return
        for number in set(spare) - set(cases):
            rest = list(spare)
            rest.remove(number)
            if all(
                self._could_add_up([line], {**filled, cell: number}, rest) for line in topic.lines
            ):
                yield Note("flawed-argument")
        if cell in filled:
            yield Note("flawed-argument")
        for number, branch in tree.each_case():
            yield from self.faults(branch, {**filled, cell: number})

    def _could_add_up(
        self, lines: Sequence[int], filled: Mapping[int, int], spare: list[int]
    ) -> bool:
        """Whether spare numbers can fill these lines: exactly for one, by bounds for several."""
        weights = Counter(cell for line in lines for cell in _cells_of(self._order, line))
        need = sum(weight * (self._mean - filled.get(cell, 0)) for cell, weight in weights.items())
        empty = sorted(
            (weight for cell, weight in weights.items() if cell not in filled), reverse=True
        )
        if len(lines) == 1:
            return need == int(need) and _has_sum(spare, len(empty), int(need))
        least = sum(weight * number for weight, number in zip(empty, spare, strict=False))
        most = sum(weight * number for weight, number in zip(empty, spare[::-1], strict=False))
        return bool(least <= need <= most)


def _has_sum(rising: list[int], count: int, total: int) -> bool:
    if count == 0:
        return total == 0
    if count > len(rising) or not sum(rising[:count]) <= total <= sum(rising[-count:]):
        return False
    return any(
        _has_sum(rising[place + 1 :], count - 1, total - first)
        for place, first in enumerate(rising)
    )
