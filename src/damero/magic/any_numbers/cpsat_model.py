"""Different numbers above 0 for a small exercise whose constant is fixed, from the exact solver."""

from damero.backends import cpsat
from damero.magic.any_numbers.latitude import Latitude
from damero.model.budget import Budget

_MOST_EMPTY = 36
_MOST_CONSTANT = 10_000  # a larger one leaves room enough for the other ways
_SECONDS = 1.0  # of the solver's own deterministic time


def solution(latitude: Latitude, budget: Budget) -> list[int] | None:
    order, clues, constant, *_ = latitude.exercise
    empty = latitude.exercise.empty()
    if constant is None or not 0 < constant <= _MOST_CONSTANT or len(empty) > _MOST_EMPTY:
        return None
    if latitude.has_ties or latitude.reach > _MOST_CONSTANT or not cpsat.is_available():
        return None
    most = constant - order * min([0, *latitude.taken])
    model = cpsat.Model()
    allowed = [number for number in range(1, most + 1) if number not in latitude.taken]
    if len(allowed) < len(empty):
        return None
    variable_of = dict(zip(empty, model.different(len(empty), allowed), strict=True))
    for cells in latitude.exercise.lines().values():
        need = constant * len(cells) // order - sum(clues.get(cell, 0) for cell in cells)
        model.add_up([variable_of[cell] for cell in cells if cell in variable_of], need)
    ruling = model.solve(list(variable_of.values()), budget, 0, _SECONDS)
    if not ruling.values:
        return None
    numbers = {**clues, **dict(zip(empty, ruling.values, strict=True))}
    return [numbers[cell] for cell in range(order * order)]
