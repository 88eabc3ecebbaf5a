"""A turn between two lists of live patterns. A long board repeats a few of these *stages*."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, TypeVar

from damero.knight.counting.sweep.turns import Turn
from damero.model.cell import Array

T = TypeVar("T")

_REMEMBERED_PATTERNS = 2**15  # with more, preparing a stage costs little beside counting it
_REMEMBERED_STAGES = 32  # the stages repeat every two rows


@dataclass(frozen=True, eq=False)
class Stage:
    """Stages that are alike are one object."""

    turn: Turn
    before: Array
    after: Array

    @property
    def is_small(self) -> bool:
        return len(self.after) <= _REMEMBERED_PATTERNS


def of(turns: list[Turn], patterns: list[Array]) -> list[Stage]:
    known: dict[tuple[Turn, int, int], Stage] = {}
    stages = []
    for turn, before, after in zip(turns, patterns[:-1], patterns[1:], strict=True):
        stages.append(known.setdefault((turn, id(before), id(after)), Stage(turn, before, after)))
    return stages


def remembering(prepare: Callable[..., T]) -> Callable[..., T]:
    """A function of a stage and more, made to keep its results for the latest small stages."""
    remembered = lru_cache(_REMEMBERED_STAGES)(prepare)

    def prepared(stage: Stage, *more: Any) -> T:
        return remembered(stage, *more) if stage.is_small else prepare(stage, *more)

    return prepared
