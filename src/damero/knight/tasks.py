"""The knight's homework: do two cells of the chess board make a move?"""

from collections.abc import Iterator, Sequence
from itertools import product

from damero.judge.assignment import (
    UNANSWERED,
    Assignment,
    Case,
    CaseResult,
    Failure,
    FailureKind,
    Mistake,
    Output,
    of_kind,
    unreadable,
)
from damero.knight import rules
from damero.knight.problem import Problem
from damero.knight.results import of_move
from damero.knight.solvers.graph import reach
from damero.model.board import CHESS_SIDE, Board
from damero.model.cell import Cell, Notation
from damero.model.notes import Note

_BOARD = Board(CHESS_SIDE)
_CHESS = Notation(CHESS_SIDE)
_LAST = CHESS_SIDE - 1
_CELLS = [Cell(row, col) for row, col in product(range(CHESS_SIDE), repeat=2)]
_WITH_RIM = [Cell(row, col) for row, col in product(range(-1, CHESS_SIDE + 1), repeat=2)]
_CENTRES = (Cell(4, 3), Cell(3, 4))  # d4 and e5
_CORNERS = [Cell(row, col) for row, col in product((0, _LAST), repeat=2)]
_EDGE_MIDDLES = (Cell(0, 3), Cell(_LAST, 4), Cell(4, 0), Cell(3, _LAST))
_PAST_EDGES = (Cell(-1, 3), Cell(CHESS_SIDE, 4), Cell(4, -1), Cell(3, CHESS_SIDE))
_NEAR = 3  # every cell within so many rows and columns of the centre is tried
# What passes for a move if lengths are only compared, or if the board is taken to wrap round.
_FAR_MISSES = ("a1 c5", "a1 e3", "h8 f4", "h8 d6", "a1 h8", "a1 g2", "a1 b7", "h3 a6", "h4 b6")
_WEIGHTS = {"moves": 3, "edges": 2, "near-misses": 2, "staying": 1, "off-board": 2}


def _cases(is_all: bool) -> list[Case]:
    pairs = set(product(_CELLS, _WITH_RIM)) if is_all else set(_chosen_pairs())
    return sorted((_case(*pair) for pair in pairs), key=_size)


def _chosen_pairs() -> Iterator[tuple[Cell, Cell]]:
    for source in (*_CENTRES, *_CORNERS):
        yield source, source
        yield from ((source, cell) for cell in reach(source) if cell in _WITH_RIM)
    for destination in (*_CORNERS, *_EDGE_MIDDLES, *_PAST_EDGES):
        yield from ((cell, destination) for cell in reach(destination) if cell in _BOARD)
    centre = _CENTRES[0]
    for down, right in product(range(-_NEAR, _NEAR + 1), repeat=2):
        yield centre, Cell(centre.row + down, centre.col + right)
    for miss in _FAR_MISSES:
        source, destination = (_cell(name[0], name[1]) for name in miss.split())
        yield source, destination


def _case(source: Cell, destination: Cell) -> Case:
    if destination not in _BOARD:
        group = "off-board"
    elif source == destination:
        group = "staying"
    elif rules.move_faults(_BOARD, source, destination).total:
        group = "near-misses"
    else:
        group = "edges" if {0, _LAST} & {*source, *destination} else "moves"
    is_legal = group in ("edges", "moves")
    # The character before `a` is no letter, so it is bad input as much as it is off the board.
    return Case(
        (*_typed(source), *_typed(destination)), group, is_legal, may_refuse=destination.col < 0
    )


def _typed(cell: Cell) -> tuple[str, str]:
    return chr(ord("a") + cell.col), _CHESS.row(cell.row)


def _cell(letter: str, rank: str) -> Cell:
    return Cell(CHESS_SIDE - int(rank), ord(letter) - ord("a"))


def _ends(case: Case) -> tuple[Cell, Cell]:
    return _cell(*case.inputs[:2]), _cell(*case.inputs[2:])


def _size(case: Case) -> tuple[bool, tuple[str, ...]]:
    """A sort key that puts the plainest inputs first, starting from a1."""
    return case.may_refuse, case.inputs


def _failures(outputs: Sequence[Output]) -> Iterator[Failure | None]:
    return map(_failure, outputs)


def _failure(output: Output) -> Failure | None:
    if output.said is None:
        return unreadable(output, Note("expected.yes-or-no"))
    source, destination = _ends(output.case)
    faults = rules.move_faults(_BOARD, source, destination)
    is_legal = faults.total == 0
    if output.said.is_yes == is_legal:
        return None
    start, end = "".join(_typed(source)), "".join(_typed(destination))
    if is_legal:
        notes = [Note("wrong-no.move", source=start, destination=end)]
    elif destination in _BOARD:
        notes = [Note("wrong-yes.move"), *faults.first]
    else:
        notes = [Note("wrong-yes.off-board", destination=end)]
    kind = FailureKind.WRONG_NO if is_legal else FailureKind.WRONG_YES
    from_source = Problem(_BOARD, start=source, notation=_CHESS)
    return Failure(kind, notes, of_move(from_source, destination, faults).scene)


def _mistakes(results: Sequence[CaseResult]) -> Iterator[Mistake]:
    legal = [result for result in results if result.case.is_possible]
    refusals, claims = (
        of_kind(results, FailureKind.WRONG_NO),
        of_kind(results, FailureKind.WRONG_YES),
    )
    if len(refusals) == len(legal):
        yield Mistake("no-move-at-all", refusals, "knight example c", is_no_attempt=True)
    if len(claims) == len(results) - len(legal):
        yield Mistake("any-move", claims, _lesson(claims), is_no_attempt=True)
    yield from _about_refusals(refusals, legal)
    yield from _about_claims(claims)
    unanswered = of_kind(results, *UNANSWERED)
    if len(_in_groups(unanswered, "off-board")) == len(unanswered):
        yield Mistake("no-answer-off-board", unanswered)


def _about_refusals(refusals: list[CaseResult], legal: list[CaseResult]) -> Iterator[Mistake]:
    accepted = {_offset(result) for result in legal if result.kind is not FailureKind.WRONG_NO}
    missing = [result for result in refusals if _offset(result) not in accepted]
    name = "move-missing" if len(set(map(_offset, missing))) == 1 else "moves-missing"
    yield Mistake(name, missing, _lesson(missing))
    others = [result for result in refusals if _offset(result) in accepted]
    if len(_in_groups(others, "edges")) == len(others):
        yield Mistake("edge-refused", others, _lesson(others))


def _about_claims(claims: list[CaseResult]) -> Iterator[Mistake]:
    leaps_off = [result for result in claims if _is_a_leap(result)]
    sides = {side for result in leaps_off for side in _only_side_passed(result)}
    name = f"past-{sides.pop()}" if len(sides) == 1 else "off-board"
    yield Mistake(name, leaps_off, _lesson(leaps_off))
    if near_misses := _in_groups(claims, "near-misses"):
        lengths = {tuple(sorted(map(abs, _offset(result)))) for result in near_misses}
        name = "three-straight" if lengths == {(0, 3)} else "other-shapes"
        yield Mistake(name, claims, _lesson(near_misses))
    staying = _in_groups(claims, "staying")
    yield Mistake("stays-put", staying, _lesson(staying))


def _in_groups(results: Sequence[CaseResult], *groups: str) -> list[CaseResult]:
    return [result for result in results if result.case.group in groups]


def _offset(result: CaseResult) -> tuple[int, int]:
    source, destination = _ends(result.case)
    return destination.row - source.row, destination.col - source.col


def _is_a_leap(result: CaseResult) -> bool:
    source, destination = _ends(result.case)
    return destination in reach(source)


def _only_side_passed(result: CaseResult) -> list[str]:
    """The edge that the destination is past; or none, if it is past a corner."""
    _, (row, col) = _ends(result.case)
    passed = {"top": row < 0, "bottom": row > _LAST, "left": col < 0, "right": col > _LAST}
    sides = [side for side, is_passed in passed.items() if is_passed]
    return sides if len(sides) == 1 else []


def _lesson(results: Sequence[CaseResult]) -> str | None:
    """The command that works the rule out for the first of these that can be typed."""
    for result in results:
        if not result.case.may_refuse:
            source, destination = map(_CHESS.cell, _ends(result.case))
            return f"knight move {source} {destination} --steps"
    return None


ASSIGNMENT = Assignment("knight", _WEIGHTS, _cases, _failures, _mistakes, _CHESS)
