"""Give every cell its two links, whatever cycles that makes: a flow problem, by push and relabel.

Each link joins a light cell to a dark one. A light cell that lacks a link takes one from the dark
neighbour that is nearest to a dark cell in want, and that neighbour drops another if it must.
"""

from typing import TypeAlias

from damero.core.cell import Array
from damero.core.widths import MOST_INT32
from damero.engines.bits import lowest, size
from damero.engines.chance import below
from damero.engines.kernels import helper, stopped
from damero.puzzles.knight.graph import flip

# Each cell's possible moves, those that it must keep, its number of links, and the strides.
Graph: TypeAlias = tuple[Array, Array, Array, Array]
FAR = MOST_INT32 - 1


@helper
def _relabel(graph: Graph, links: Array, light: Array, height: Array, queue: Array) -> None:
    """Each cell's distance from a dark cell in want, by moves that are unused and used in turn."""
    moves, fixed, demand, stride = graph
    head = tail = 0
    for cell in range(len(moves)):
        height[cell] = FAR
        if not light[cell] and size(links[cell]) < demand[cell]:
            height[cell], queue[tail], tail = 0, cell, tail + 1
    while head < tail:
        cell, head = queue[head], head + 1
        ways = links[cell] & ~fixed[cell] if light[cell] else moves[cell] & ~links[cell]
        while ways:
            other, ways = cell + stride[lowest(ways)], ways & (ways - 1)
            if height[other] == FAR:
                height[other], queue[tail], tail = height[cell] + 1, other, tail + 1


@helper
def _lowest(height: Array, stride: Array, cell: int, ways: int, dice: Array) -> int:
    """Lift the cell just above its lowest neighbour, and return the way to it; -1 if none."""
    best, least, turn = -1, FAR - 1, below(dice, 8)
    ways = (ways | ways << 8) >> turn & 255  # ties go a random way
    while ways:
        direction, ways = (lowest(ways) + turn) % 8, ways & (ways - 1)
        if height[cell + stride[direction]] < least:
            best, least = direction, height[cell + stride[direction]]
    height[cell] = least + 1
    return best


@helper
def cover(
    graph: Graph, links: Array, light: Array, height: Array, queue: Array, dice: Array, stop: Array
) -> int:
    """Add links until no more fit, and return how many there are."""
    moves, fixed, demand, stride = graph
    while not stopped(stop):
        _relabel(graph, links, light, height, queue)
        waiting = total = 0
        for cell in range(len(moves)):
            total += size(links[cell])
            if light[cell] and size(links[cell]) < demand[cell] and height[cell] < FAR:
                queue[waiting], waiting = cell, waiting + 1
        if not waiting:
            return total // 2
        head, pushes = 0, len(moves)  # after so many, the heights are worth measuring afresh
        while waiting and pushes:
            cell, head, waiting = queue[head], (head + 1) % len(moves), waiting - 1
            pushes -= 1
            direction = _lowest(height, stride, cell, moves[cell] & ~links[cell], dice)
            if direction < 0:
                continue
            dark, dropped = cell + stride[direction], -1
            if size(links[dark]) >= demand[dark]:
                dropped = _lowest(height, stride, dark, links[dark] & ~fixed[dark], dice)
                if dropped < 0 or height[dark] >= height[cell]:  # no longer downhill: look again
                    queue[(head + waiting) % len(moves)], waiting = cell, waiting + 1
                    continue
                flip(links, stride, dark, dropped)
                loser = dark + stride[dropped]
                if size(links[loser]) == demand[loser] - 1:
                    queue[(head + waiting) % len(moves)], waiting = loser, waiting + 1
            flip(links, stride, cell, direction)
            if size(links[cell]) < demand[cell]:
                queue[(head + waiting) % len(moves)], waiting = cell, waiting + 1
    return 0
