"""Oracles for exercises with any numbers, which share no code with damero."""

import re
from fractions import Fraction
from itertools import combinations

from tests.verdicts.oracles import lines_of


def groups_of(order, pandiagonal=False, associative=False):
    """The sets of cells that must all have one mean."""
    groups = [list(line) for line in lines_of(order, pandiagonal)]
    if associative:
        cells = [(row, col) for row in range(order) for col in range(order)]
        groups += [[one, other] for one, other in zip(cells, reversed(cells), strict=True)]
    return groups


def holds(square, groups):
    means = {Fraction(sum(square[r][c] for r, c in group)) / len(group) for group in groups}
    return len(means) == 1


def freedom(grid, total=None, groups=None):
    """How many numbers can be chosen at will, or None if there is no solution. By Gauss."""
    order = len(grid)
    empty = [(r, c) for r in range(order) for c in range(order) if grid[r][c] is None]
    rows = [
        [
            *(Fraction(group.count(cell)) for cell in empty),
            Fraction(-len(group), order),
            Fraction(sum(grid[r][c] or 0 for r, c in group)),
        ]
        for group in (groups_of(order) if groups is None else groups)
    ]
    if total is not None:
        rows.append([*(Fraction(0) for _ in empty), Fraction(-1), Fraction(total)])
    free = 0
    for unknown in range(len(empty) + 1):
        pivot = next((row for row in rows if row[unknown]), None)
        if pivot is None:
            free += 1
            continue
        rows.remove(pivot)
        for row in rows:
            if times := row[unknown] / pivot[unknown]:
                row[:] = [one - times * other for one, other in zip(row, pivot, strict=True)]
    return None if any(row[-1] for row in rows) else free


def after_single_gaps(grid, total):
    """The grid and the sum, when full lines and lines with one gap have given all that they can."""
    grid = [list(row) for row in grid]
    for _ in range(len(grid) ** 2):
        for line in lines_of(len(grid)):
            gaps = [(r, c) for r, c in line if grid[r][c] is None]
            held = sum(grid[r][c] or 0 for r, c in line)
            if not gaps and total is None:
                total = held
            if len(gaps) == 1 and total is not None:
                grid[gaps[0][0]][gaps[0][1]] = total - held
    return grid, total


def is_full(grid):
    return all(number is not None for row in grid for number in row)


def yields_to_comparing(grid, total):
    """Whether it can be finished by never looking at more than three lines at once."""
    order = len(grid)
    while True:
        grid, total = after_single_gaps(grid, total)
        if is_full(grid):
            return True
        found = next(_compared(grid, total, list(map(list, lines_of(order)))), None)
        if found is None:
            return False
        (row, col), grid[row][col] = found


def _compared(grid, total, lines):
    for count in (2, 3):
        for chosen in combinations(lines, count):
            for taken_away in chosen:
                signs = [-1 if line is taken_away else 1 for line in chosen]
                times, held = {}, 0
                for sign, line in zip(signs, chosen, strict=True):
                    for r, c in line:
                        if grid[r][c] is None:
                            times[r, c] = times.get((r, c), 0) + sign
                        else:
                            held += sign * grid[r][c]
                left = [(cell, factor) for cell, factor in times.items() if factor]
                if len(left) == 1 and (sum(signs) == 0 or total is not None):
                    ((cell, factor),) = left
                    yield cell, Fraction(sum(signs) * (total or 0) - held) / factor


def value_of(written):
    """What a pupil's `3 × (-1/2) − 1 1/4` comes to."""
    exact = re.sub(r"(\d+) (\d+/\d+)", r"(\1+\2)", written)
    exact = re.sub(r"\d+/\d+|\d+(?:\.\d+)?", lambda number: f"F('{number[0]}')", exact)
    return eval(exact.translate(str.maketrans("−×÷", "-*/")), {"F": Fraction})


def assert_shows_its_arithmetic(steps):
    """Each equation is true, and each number that is deduced is the end of one."""
    for step in steps[1:]:
        sentence = re.sub(r"\(\d+,\d+\)|3×3|(row|column) \d+", "@", step.note.message, flags=re.I)
        chains = re.findall(r"[-(]*\d[-\d./ ()+−×÷]* = [-\d./ ()+−×÷=]*[\d)]", sentence)
        ends = set()
        for chain in chains:
            (end,) = set(map(value_of, chain.split(" = ")))
            ends.add(end)
        is_deduced = not re.search("Nothing fixes|unused numbers", sentence)
        if is_deduced and chains:
            assert {value_of(str(number)) for _, number in step.changes} <= ends, sentence
        elif is_deduced and step.changes:  # only a number that is simply copied needs none
            assert re.search(r"(is|:) -?[\d/]+\.$", sentence), sentence
