"""The tree that a backtracking search goes through, kept in bounded memory."""

from dataclasses import dataclass, field

from damero.core.cell import Cell

_MOST_KEPT = 50_000  # nodes, which is far more than any picture shows


@dataclass(eq=False, slots=True)
class TreeNode:
    """One choice. What is `below` it is known once the search has left it."""

    cell: Cell | None  # None at the root
    children: list["TreeNode"] = field(default_factory=list)
    below: int = 0  # the nodes under it
    kept: int = 0  # how many of those are still in `children`, at any depth


class SearchTree:
    """Past a size, it keeps of each finished branch only how many nodes it had."""

    def __init__(self) -> None:
        self.path = [TreeNode(None)]  # from the root to where the search is
        self._kept = 0

    def enter(self, cell: Cell) -> None:
        node = TreeNode(cell)
        self.path[-1].children.append(node)
        self.path.append(node)
        self._kept += 1

    def leave(self) -> None:
        node = self.path.pop()
        if self._kept > _MOST_KEPT:
            self._kept -= node.kept
            node.children, node.kept = [], 0
        parent = self.path[-1]
        parent.below += 1 + node.below
        parent.kept += 1 + node.kept
