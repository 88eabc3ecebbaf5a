"""Fold a search's tree until it fits a picture, and save it."""

from collections import deque
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from damero.draw import tree as drawing
from damero.draw.tree import DrawnNode, NodeKind
from damero.files import write
from damero.files.report import Report, Status
from damero.model.cell import Notation
from damero.model.notes import Note, worded
from damero.results import Question, Totals
from damero.solving.work import SearchTree, TreeNode

_PICTURE_LEAVES, _DOT_LEAVES = 48, 1000  # beyond those that the path itself needs
_MOST_LEVELS = 70
_LAST_LEVELS = 20  # of a path that is longer than that


class _Fold(NamedTuple):
    """Sibling nodes that are drawn as one twig, the first child of `parent`."""

    parent: DrawnNode
    nodes: list[TreeNode]
    depth: int


def save(tree: SearchTree, question: Question, is_solved: bool, totals: Totals, file: Path) -> None:
    title = worded(Note("tree.title", subject=question.subject), question.notation)
    if write.extension_of(file) == "dot":
        root = folded(tree, question.notation, _DOT_LEAVES)
        write.verbatim(drawing.dot(root, title), file)
        return
    root = folded(tree, question.notation, _PICTURE_LEAVES)
    key = {
        NodeKind.PATH: Note("tree.solution" if is_solved else "tree.path").message,
        NodeKind.DEAD_END: Note("tree.dead-end").message,
        NodeKind.FOLDED: Note("tree.folded").message,
    }
    sentences = [totals.with_method.message, Note("tree.nodes").message]
    picture = drawing.picture(root, key, title, sentences)
    write.write(Report(Status.SHOWN, drawing=lambda: picture), file)


def folded(tree: SearchTree, notation: Notation, most_leaves: int) -> DrawnNode:
    """The search's last path, and as much of the rest as fits, from the top level down."""
    root, folds = _along_the_path(tree, notation)
    leaves = 1 + len(folds)
    while folds:
        parent, nodes, depth = folds.popleft()
        more_leaves = len(nodes) - 1
        if depth >= _MOST_LEVELS or (more_leaves > 0 and leaves + more_leaves > most_leaves):
            continue
        leaves += more_leaves
        twigs = [_tried(node, notation) for node in nodes]
        parent.children[:1] = twigs
        opened = zip(twigs, nodes, strict=True)
        folds += (_Fold(twig, node.children, depth + 1) for twig, node in opened if node.children)
    return root


def _along_the_path(tree: SearchTree, notation: Notation) -> tuple[DrawnNode, deque[_Fold]]:
    """The path with one fold beside each of its nodes, for all that failed there."""
    path = tree.path
    hidden = range(_MOST_LEVELS - _LAST_LEVELS, len(path) - _LAST_LEVELS)
    twigs: list[DrawnNode] = []
    folds: deque[_Fold] = deque()
    for level, node in enumerate(path):
        if level in hidden:
            if level == hidden.start:
                count = sum(1 + path[inside].below for inside in hidden)
                twigs.append(_fold_of(count))
            continue
        twig = DrawnNode(_name(node, notation), NodeKind.PATH if len(path) > 1 else NodeKind.TRIED)
        failed = node.children if node is path[-1] else node.children[:-1]
        if failed:
            twig.children.append(_fold_of(node.below))
            folds.append(_Fold(twig, failed, len(twigs) + 1))
        twigs.append(twig)
    for upper, lower in pairwise(twigs):
        upper.children.append(lower)
    return twigs[0], folds


def _tried(node: TreeNode, notation: Notation) -> DrawnNode:
    if node.below == 0:
        return DrawnNode(_name(node, notation), NodeKind.DEAD_END)
    return DrawnNode(_name(node, notation), NodeKind.TRIED, [_fold_of(node.below)])


def _fold_of(count: int) -> DrawnNode:
    return DrawnNode(f"+{count}", NodeKind.FOLDED)


def _name(node: TreeNode, notation: Notation) -> str:
    return "•" if node.cell is None else notation.cell(node.cell).strip("()")
