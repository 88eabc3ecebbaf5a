# Coloca n reinas en un tablero de n por n sin que se ataquen, con vuelta atrás. Las
# filas y las columnas se cuentan desde 0.


# Cada fila tiene una reina, así que basta guardar su columna. Una reina nueva está a
# salvo si ninguna anterior comparte su columna o una diagonal.
def is_safe(columns, column):
    row = len(columns)
    for other_row, other_column in enumerate(columns):
        if column == other_column or abs(column - other_column) == row - other_row:
            return False
    return True


# Prueba cada columna segura de la fila siguiente, y luego las filas de abajo. Si no se
# pueden llenar, retrocede y prueba la columna siguiente.
def finish(columns, n, allowed):
    if len(columns) == n:
        return columns
    for column in allowed[len(columns)]:
        if is_safe(columns, column):
            solution = finish(columns + [column], n, allowed)
            if solution is not None:
                return solution
    return None


def draw(columns):
    for queen in columns:
        print(*["Q" if column == queen else "." for column in range(len(columns))])


n = int(input())
row, column = map(int, input().split())
# Las columnas en las que puede estar la reina de cada fila.
allowed = [list(range(n)) for _ in range(n)]
allowed[row] = [column]
answer = finish([], n, allowed)
if answer is None:
    print("No hay solución")
else:
    draw(answer)
