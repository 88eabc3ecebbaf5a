# Say whether two cells of an n by n board make a knight's move. Rows and columns count
# from 0.

n = 5
cell, to_cell = input().split()
row, column = n - int(cell[1:]), ord(cell[0]) - ord("a")
to_row, to_column = n - int(to_cell[1:]), ord(to_cell[0]) - ord("a")
# A knight goes two cells one way, and one cell the other.
is_an_l = abs(to_row - row) * abs(to_column - column) == 2
# It must land on the board.
answer = is_an_l and 0 <= to_row < n and 0 <= to_column < n
print("Yes" if answer else "No")
