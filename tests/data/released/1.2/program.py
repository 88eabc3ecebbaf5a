"""A program written against release 1.2. It must run unchanged on every later one."""

import math
import tempfile
from pathlib import Path

import damero
from damero import knight, magic, queens, regions

assert queens.check([".Q..", "...Q", "Q...", "..Q."])
assert queens.check([(0, 0), (1, 2)], board=8, partial=True) and not queens.check([(0, 0)], board=8)
assert queens.check(list(queens.solutions(6)), all=True).answers == 4
assert queens.check([[1, 3, 0, 2]], columns=True, all=True).faults[0].code == "missing-answer"
assert not knight.check(knight.tour(5, start="a1"), start="c3")
assert not magic.check([[1, 1], [1, 1]]) and magic.check([[1, 1], [1, 1]], repeats=True)
assert magic.check([[12, 1, 18], [9, 6, 4], [2, 36, 3]], multiplication=True).constant == 216
assert magic.check("8 1 6 3 5 7 4 9 2")

guess = queens.estimate(10, precision=0.05, seed=1)
assert isinstance(guess, damero.Estimate)
assert abs(guess.log10 - math.log10(724)) < 0.2 and guess.relative_error <= 0.05

to_finish = queens.puzzle(7, level="medium", seed=1)
assert isinstance(to_finish, queens.QueensPuzzle) and to_finish.level == "medium"
assert queens.count(to_finish.board) == 1 and len(queens.hint(to_finish.board).steps) == 1
numbered = knight.puzzle(5, seed=1)
assert isinstance(numbered, knight.TourPuzzle) and knight.tour(numbered).unique
assert knight.tour(numbered).path.tolist() == numbered.path.tolist()

tried = queens.compare(
    6, methods=["hill-climbing"], settings={"sideways": 10}, trials=3, seed=1, timeout=60
)
(row,) = tried.results
assert row.trials == row.successes == 3 and row.evaluations_quartiles[0] <= row.evaluations
assert queens.place(4, method="backtracking").evaluations > 0

sheets = [
    queens.sheet(6, count=2, versions=2, paper="a5", seed=1),
    knight.sheet(5, count=2, book=True, paper="6x9in", seed=1),
    magic.sheet(count=2, max_sum=30, kind="spot", outline=True, seed=1),
    regions.sheet(5, count=2, per_page=1, show_levels=True, seed=1),
]
assert len(sheets[0].versions) == 2
with tempfile.TemporaryDirectory() as folder:
    for sheet in sheets:
        damero.write(sheet, Path(folder, "sheet.txt"))
    homework = queens.homework(task="one", sizes="4-5", seconds=30)
    assert homework.statement and "task.toml" in homework.files
    week = Path(folder, "week")
    damero.write(homework, week)
    marks = queens.judge(week / "model.py", task=week / "task.toml", trust=True)
    assert marks and marks.score == marks.points == 10
    assert "def solve" in knight.example(task="tour", function="solve").source
