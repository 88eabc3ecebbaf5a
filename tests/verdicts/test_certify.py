"""A result that is spoiled on its way to the checker is never given as found."""

import numpy as np
import pytest

from damero import knight
from damero.knight.clues.search import ClueSearch
from damero.knight.counting import walk
from damero.knight.solvers import graph, played, route
from damero.knight.solvers import portfolio as touring
from damero.knight.teaching import textbook as knight_textbook
from damero.magic.any_numbers import choose
from damero.magic.constructions import baizi, numbers, pandiagonal, siamese
from damero.magic.counting import listing
from damero.magic.solvers import portfolio as complete
from damero.magic.teaching import supply
from damero.model.outcome import Solution
from damero.queens.counting import breadth
from damero.queens.solvers import construct, search
from damero.queens.solvers import portfolio as place
from damero.queens.teaching import textbook as queens_textbook
from damero.solving.deduction.units import Units


def exchanged(array):
    """The first and the last entry change places."""
    spoiled = np.array(array)
    spoiled.flat[0], spoiled.flat[-1] = spoiled.flat[-1], spoiled.flat[0]
    return spoiled


def in_one_column(queens):
    return np.asarray(queens) * (1, 0)


def of_solution(spoil):
    return lambda found: Solution(spoil(found.value), found.method)


def every_number_the_same(square):
    return np.full_like(square, square[0].sum() // len(square))


def last_spoiled(squares):
    return np.concatenate([squares[:-1], [exchanged(squares[-1])]])


def spoiled_stock(stock):
    return stock and stock._replace(units=exchanged(stock.units))


MAP = "ABBB/AACB/DCCC/DDDC"
NINE = "--numbers 7,10,13,17,20,23,27,30,33"
SPOILED = [
    ("queens place", construct, "staircases", in_one_column),
    ("queens place", construct, "staircases", lambda queens: queens[1:]),
    ("queens place", construct, "staircases", lambda queens: queens + 1),
    ("queens place --pin 1,1", place, "_by_portfolio", of_solution(in_one_column)),
    ("queens place --pin 1,1", place, "_searched", lambda _: Solution(construct.staircases(8), "")),
    ("queens place 4 --block 1,2", place, "_searched", of_solution(lambda q: q[:, ::-1])),
    ("queens place 5 --steps", queens_textbook, "as_pairs", in_one_column),
    ("queens place 5 --method min-conflicts", queens_textbook, "as_pairs", in_one_column),
    ("knight tour 5 --method warnsdorff", knight_textbook, "as_pairs", lambda path: path[1:]),
    ("queens list 6 --out list.csv", breadth, "placements", lambda ways: map(in_one_column, ways)),
    ("queens list 21 --limit 2 --out list.csv", search.Search, "advance", in_one_column),
    ("knight tour", graph, "numbered", exchanged),
    ("knight tour --start 1,1", graph, "numbered", lambda grid: grid[::-1].copy()),
    ("knight tour 6 --start 1,1 --end 1,2", graph, "numbered", lambda grid: grid.T.copy()),
    (
        "knight tour 5 --played 'a1 b3'",
        played,
        "finish",
        of_solution(lambda g: g[::-1, ::-1].T.copy()),
    ),
    ("knight list 3x4 --out list.csv", walk.TourWalk, "advance", lambda tours: tours[:, ::-1] // 2),
    (f"regions place {MAP}", Units, "pairs", in_one_column),
    (f"regions list {MAP} --out list.csv", Units, "pairs", in_one_column),
    ("regions sheet 5 --count 1 --seed 1 --out sheet.txt", Units, "pairs", in_one_column),
    ("queens sheet 6 --count 1 --seed 1 --out sheet.txt", Units, "pairs", in_one_column),
    ("knight tour 5 --pin a1=1 --pin c3=25", ClueSearch, "advance", lambda tours: tours[:, ::-1]),
    (
        "knight list 5 --pin a1=1 --out list.csv",
        ClueSearch,
        "advance",
        lambda tours: tours[:, ::-1],
    ),
    ("magic sheet --seed 1 --out sheet.txt", supply, "_lucas", exchanged),
    (
        "magic sheet --kind multiplication --seed 1 --out sheet.txt",
        supply,
        "_multiplying",
        spoiled_stock,
    ),
    ("knight tour 1024", graph, "numbered", exchanged),
    ("knight path a1 h8", route, "_on_open_board", lambda path: np.delete(path, 2, axis=0)),
    ("knight path a1 h8", route, "_on_open_board", lambda path: path[:-1]),
    ("knight path a1 h8", route, "_on_open_board", lambda path: path + 1),
    ("knight path a1", route, "distances", lambda grid: np.minimum(grid, 5)),
    ("magic make 5", siamese, "build", exchanged),
    ("magic make 5", siamese, "build", lambda _: np.array([[8, 1, 6], [3, 5, 7], [4, 9, 2]])),
    ("magic make 5", siamese, "build", every_number_the_same),
    ("magic make 2897", siamese, "build", exchanged),
    ("magic make 5 --pandiagonal", pandiagonal, "build", lambda _: siamese.build(5)),
    ("magic make 5 --first 3", numbers, "progression", exchanged),
    ("magic make 5 --first 3", numbers, "progression", every_number_the_same),
    ("magic make 4 --sum 35", numbers, "with_remainder", exchanged),
    ("magic complete 4 --pin 1,2=3", complete, "from_grid", of_solution(exchanged)),
    ("magic complete 4 --pin 1,2=3", complete, "from_grid", of_solution(np.transpose)),
    ("magic complete 3 --first 5", complete, "from_grid", of_solution(exchanged)),
    (f"magic make 3 {NINE}", complete, "from_grid", of_solution(exchanged)),
    (f"magic make 3 {NINE}", complete, "from_grid", of_solution(every_number_the_same)),
    (
        "magic complete 5 --pandiagonal",
        complete,
        "from_grid",
        of_solution(lambda _: siamese.build(5)),
    ),
    ("magic list 3 --out list.csv", listing, "searched", lambda found: map(last_spoiled, found)),
    ("magic solve 3 --pin 1,2=4", choose, "positive", lambda numbers: exchanged(numbers).tolist()),
    ("magic solve 3 --pin 1,2=4", choose, "positive", lambda numbers: numbers[::-1]),
    ("magic solve 3 --sum 30", choose, "positive", lambda numbers: [2 * one for one in numbers]),
    ("magic birthday 22/12/1887", choose, "positive", lambda numbers: [*numbers[:-1], 999]),
    ("magic puzzle 4 --seed 1", complete, "from_grid", of_solution(exchanged)),
]


def assert_stopped(done):
    assert (done.code, done.json["status"], done.json["code"]) == (4, "error", "internal")
    assert "failed its own check" in done.json["message"]


@pytest.mark.sample
@pytest.mark.compile
@pytest.mark.parametrize(("line", "owner", "name", "spoil"), SPOILED, ids=[c[0] for c in SPOILED])
def test_a_spoiled_result(run, monkeypatch, line, owner, name, spoil):
    assert run(f"{line} --out whole.npy" if "--out" not in line else line).code == 0
    honest = getattr(owner, name)
    monkeypatch.setattr(owner, name, lambda *arguments: spoil(honest(*arguments)))
    assert_stopped(run(f"{line} --json"))


def test_an_open_tour_is_not_passed_off_as_closed(run, monkeypatch):
    open_tour = Solution(knight.tour(6, start=(0, 0), end=(0, 1)).grid, "search")
    monkeypatch.setattr(touring, "_constructed", lambda *_: open_tour)
    assert_stopped(run("knight tour 6 --closed --json"))


def test_a_slip_in_the_monument(run, monkeypatch):
    monkeypatch.setattr(baizi, "_ROWS", exchanged(baizi._ROWS))
    assert_stopped(run("magic baizi --json"))
