# Say whether a square is magic: whether its rows, its columns and its two long
# diagonals all have the same sum.


def lines_agree(grid):
    n = len(grid)
    lines = [*grid, *zip(*grid)]
    lines.append([grid[k][k] for k in range(n)])
    lines.append([grid[k][n - 1 - k] for k in range(n)])
    return len({sum(line) for line in lines}) == 1


def es_magico(n, grid):
    numbers = sorted(number for line in grid for number in line)
    answer = lines_agree(grid) and numbers == list(range(1, len(grid) ** 2 + 1))
    return answer
