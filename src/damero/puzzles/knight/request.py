"""What is asked of a tour."""

from typing import NamedTuple

from damero.core.cell import Cell


class TourRequest(NamedTuple):
    closed: bool = False
    start: Cell | None = None
    end: Cell | None = None

    @property
    def is_cycle(self) -> bool:
        """Whether any closed tour will do. With both ends chosen, it is a path that is sought."""
        return self.closed and None in (self.start, self.end)

    @property
    def ends(self) -> list[Cell]:
        """The chosen cells that have just one link."""
        return [] if self.is_cycle else [cell for cell in (self.start, self.end) if cell]

    @property
    def loose_ends(self) -> int:
        return 0 if self.is_cycle else 2 - len(self.ends)
