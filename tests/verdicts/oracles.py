"""Slow and simple ways to decide each puzzle. They share no code with damero."""

from itertools import combinations, permutations

import networkx as nx
import numpy as np

from tests.support import all_of_order_four, is_magic, knight_graph


def has_tour(board, closed=False, start=None, end=None):
    """A path is a cycle through one more node. Chosen ends are links that the cycle must use."""
    graph = knight_graph(board)
    if any(cell is not None and cell not in graph for cell in (start, end)):
        return False
    if len(graph) == 1 or (start and start == end):
        return len(graph) == 1 and not closed
    if closed and not (start and end):
        return len(graph) > 2 and has_cycle(graph, [])
    if closed and not graph.has_edge(start, end):
        return False
    graph.add_edges_from([("hub", cell) for cell in graph])
    return has_cycle(graph, [("hub", cell) for cell in (start, end) if cell])


def has_cycle(graph, links):
    """Give two links to every node, the one with the fewest choices first."""
    used = nx.Graph(links)
    used.add_nodes_from(graph)
    if any(degree > 2 for _, degree in used.degree):
        return False
    if len(links) == len(graph) or not nx.is_forest(used):
        return nx.is_connected(used) and len(links) == len(graph)
    lacking = {node: 2 - degree for node, degree in used.degree if degree < 2}
    choices = {
        node: [other for other in graph[node] if other in lacking and other not in used[node]]
        for node in lacking
    }
    node = min(lacking, key=lambda node: len(choices[node]) - lacking[node])
    return any(
        has_cycle(graph, [*links, *((node, other) for other in others)])
        for others in combinations(choices[node], lacking[node])
    )


def rows_that_can_have_a_queen(board):
    """The largest matching of rows to columns by cells that are free and that no pin attacks."""
    free = np.ones((board.rows, board.cols), bool)
    free[*board.blocked.T] = False
    rows, cols = np.indices(free.shape)
    for row, col in board.pins.tolist():
        free &= (rows != row) & (cols != col) & (abs(rows - row) != abs(cols - col))
        free[row, col] = True
    if min(free.any(axis=0).sum(), free.any(axis=1).sum()) < min(free.shape):
        return int(min(free.any(axis=0).sum(), free.any(axis=1).sum()))  # no matching is larger
    graph = nx.Graph((row, -1 - col) for row, col in np.argwhere(free).tolist())
    return len(nx.bipartite.maximum_matching(graph, range(board.rows))) // 2


def all_squares(order):
    if order == 4:
        return all_of_order_four()
    grids = (np.reshape(numbers, (order, order)) for numbers in rows_that_add_up(order))
    return np.array([grid for grid in grids if is_magic(grid)]).reshape(-1, order, order)


def rows_that_add_up(order):
    constant = order * (order * order + 1) // 2
    every = permutations(range(1, order * order + 1))
    return (
        numbers for numbers in every if sum(numbers[:order]) == constant == sum(numbers[-order:])
    )


def three_rows_alike(numbers):
    """Each way to lay nine numbers in three rows with one sum."""
    total = sum(numbers)
    for laid in permutations(numbers):
        if 3 * sum(laid[:3]) == total == 3 * sum(laid[3:6]):
            yield laid[:3], laid[3:6], laid[6:]


def can_fill_rows(grid, rows):
    """Whether these rows alone can reach the constant with the numbers that are left."""
    constant = len(grid) * (grid.size + 1) // 2
    spare = set(range(1, grid.size + 1)) - set(grid.ravel().tolist())

    def filled(rows, spare):
        if not rows:
            return True
        row = grid[rows[0]]
        return any(
            sum(more) + row.sum() == constant and filled(rows[1:], spare - set(more))
            for more in combinations(spare, int((row == 0).sum()))
        )

    return filled(rows, spare)


def lines_of(order, broken=False):
    rows = [[(row, col) for col in range(order)] for row in range(order)]
    shifts = range(order if broken else 1)
    descending = [[(k, (k + shift) % order) for k in range(order)] for shift in shifts]
    rising = [[(k, (-1 - k - shift) % order) for k in range(order)] for shift in shifts]
    return [*rows, *zip(*rows, strict=True), *descending, *rising]


def has_whole_solution(order, sums):
    """Whether any integers at all give these (cells, total) sums: Euclid, on the columns."""
    columns = [[int(cell in cells) for cells, _ in sums] for cell in np.ndindex(order, order)]
    rest = [total for _, total in sums]
    for row in range(len(sums)):
        while len(live := sorted((c for c in columns if c[row]), key=lambda c: abs(c[row]))) > 1:
            times = live[1][row] // live[0][row]
            live[1][:] = [a - times * b for a, b in zip(live[1], live[0], strict=True)]
        if live:
            times = rest[row] // live[0][row]
            rest = [a - times * b for a, b in zip(rest, live[0], strict=True)]
            columns.remove(live[0])
        if rest[row]:
            return False
    return True
