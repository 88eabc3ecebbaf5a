"""A known answer, however it is dressed, comes back the same or is refused; a spoiled one fails."""

import os
from fractions import Fraction
from functools import cache
from random import Random

import numpy as np
import pytest

from damero import Board, InputError, knight, magic, queens
from damero.files.read.placements import ReadOptions
from damero.inputs import given_cells, handed_in
from damero.knight import files as tours
from damero.magic.inputs import clues as squares
from tests.files import dress
from tests.support import all_placements, are_moves, cells, is_magic, peaceful

FILES = int(os.environ.get("DAMERO_DRESSED_FILES", "250"))  # for each kind of answer


class Queens:
    by_columns = False

    @staticmethod
    @cache
    def right(side):
        return sorted(map(sorted, all_placements(Board(side), side)))

    def answers(self, rng, count):
        return rng.choices(self.right(rng.choice([4, 5, 6])), k=count)

    def spoiled(self, rng, answer):
        while peaceful(answer):
            answer = list(answer)
            one, other = rng.sample(range(len(answer)), 2)
            column = answer[other][1]
            if rng.randrange(2):  # the two change columns; else one joins the other's
                answer[other] = (other, answer[one][1])
            answer[one] = (one, column)
        return answer

    def dressed(self, rng, answer):
        way = rng.choice([dress.drawn, dress.listed])
        return way(rng, len(answer), answer)

    def read(self, path):
        opened = given_cells.opened(path, self.by_columns)
        found = given_cells.placed_from(opened, ReadOptions(by_columns=self.by_columns)).value
        assert [one.board for one in found] == [Board(len(one.cells)) for one in found]
        return [sorted(cells(one.cells)) for one in found]

    def check(self, path):
        return queens.check(path, columns=self.by_columns)


class Columns(Queens):
    by_columns = True

    def dressed(self, rng, answer):
        return dress.columns(rng, answer)


class Tours:
    @staticmethod
    @cache
    def right(size):
        return [cells(knight.tour(size, random=True, seed=seed).path) for seed in range(3)]

    def answers(self, rng, count):
        return rng.choices(self.right(rng.choice([(3, 4), (5, 5), (5, 4)])), k=count)

    def spoiled(self, rng, answer):
        while are_moves(answer):
            answer = list(answer)
            one, other = rng.sample(range(len(answer)), 2)
            answer[one], answer[other] = answer[other], answer[one]
        return answer

    def dressed(self, rng, answer):
        grid = np.zeros(np.max(answer, axis=0) + 1, int)
        if rng.randrange(2):
            return dress.listed(rng, len(grid), answer)
        grid[*np.transpose(answer)] = np.arange(len(answer)) + rng.randrange(2)
        return dress.table(rng, grid.tolist())

    def read(self, path):
        return [
            cells(one.cells)
            if isinstance(one, tours.GivenPath)
            else sorted(np.ndindex(one.numbers.shape), key=one.numbers.__getitem__)
            for one in tours.tours([handed_in.opened(path)], None, None).value
        ]

    check = staticmethod(knight.check)


class Squares:
    def answers(self, rng, count):
        square = magic.make(rng.choice([3, 4, 5])).square.astype(object)
        unit, first = (
            rng.choice([1, 1, Fraction(1, 12), Fraction(1, 20)]),
            rng.choice([0, -7]),
        )
        return [((np.rot90(square, turns) + first) * unit).tolist() for turns in range(count)]

    def spoiled(self, rng, answer):
        wrong = [list(row) for row in answer]
        rng.choice(wrong)[rng.randrange(len(wrong))] += 1
        assert not is_magic(wrong)
        return wrong

    def dressed(self, rng, answer):
        rows = [list(map(str, row)) for row in answer]
        if any(number.denominator == 20 for row in answer for number in row):
            rows = [[f"{float(number):.2f}" for number in row] for row in answer]
            if rng.randrange(3) == 0:
                return "\n".join(map(rng.choice("; \t").join, rows)).replace(".", ",")
        if rng.randrange(8) == 0:
            return " ".join(entry for row in rows for entry in row)
        return dress.table(rng, rows)

    def read(self, path):
        found = [one.numbers for one in squares.squares([handed_in.opened(path)], None).value]
        return [[list(map(one.scale.value, row)) for row in one.grid] for one in found]

    check = staticmethod(magic.check)


def write(kind, seed, answers, path):
    """All of a file's answers are in one form, as a program would print them."""
    path.write_bytes(
        dress.in_a_file(Random(f"file {seed}"), [kind.dressed(Random(seed), a) for a in answers])
    )


@pytest.mark.parametrize(
    "kind", [Queens(), Columns(), Tours(), Squares()], ids=lambda k: type(k).__name__
)
def test_a_dressed_answer(kind, tmp_path):
    path, refusals = tmp_path / "answer", []
    for seed in range(FILES):
        rng = Random(f"answers {seed}")
        answers = kind.answers(rng, rng.choice([1, 1, 2, 3]))
        write(kind, seed, answers, path)
        try:
            assert kind.read(path) == answers, path.read_bytes()
        except InputError as error:
            refusals.append((str(error), path.read_bytes()))

        wrong = rng.randrange(len(answers))
        answers[wrong] = kind.spoiled(rng, answers[wrong])
        write(kind, seed, answers, path)
        try:
            assert not kind.check(path), path.read_bytes()
        except InputError:
            continue
    # A reader that refused everything would be safe too, but of no use.
    assert len(refusals) <= FILES // 20, refusals[:3]
