"""What the queens functions return."""

from damero.api.answers import Found, Showing
from damero.core.cell import Array
from damero.formats.report import CellList


class Placement(Found):
    """Queens on a board, no two of them on one line. It converts to `queens`."""

    @property
    def queens(self) -> Array:
        """A K×2 array of rows and columns, counted from 0."""
        return self._numbers

    def _showing(self) -> Showing:
        cells = CellList(self.queens, self.board)
        scene = self._question.scene._replace(standing=self.queens)
        return Showing(scene, cells, lambda: {"queens": cells}, below=[cells])
