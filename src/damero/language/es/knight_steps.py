WORDS = {
    "knight-step.offset": (
        "De {cell} a {other} la fila cambia en {down:+} y la columna en {right:+}."
    ),
    "knight-step.two_up": "Dos arriba y una a un lado: {value}.",
    "knight-step.two_down": "Dos abajo y una a un lado: {value}.",
    "knight-step.two_left": "Dos a la izquierda y una arriba o abajo: {value}.",
    "knight-step.two_right": "Dos a la derecha y una arriba o abajo: {value}.",
    "knight-step.on_the_board": "Ambas casillas están en el tablero: {value}.",
    "knight-step.legal": (
        "(Dos arriba, o dos abajo, o dos a la izquierda, o dos a la derecha) y en el tablero:"
        " {value}."
    ),
    "knight-step.source": "El caballo está en {cell}, a 0 movimientos.",
    "knight-step.wave": (
        "Toda casilla nueva a un movimiento de un {n} está a {wave:# movimiento/# "
        "movimientos}: un camino más corto ya la habría alcanzado."
    ),
    "knight-step.back": "Se retrocede: a {other} se llega desde {cell}, que lleva un {n}.",
    "knight-step.route": "Esa es una ruta mínima, de {moves:# movimiento/# movimientos}.",
    "knight-step.by-construction": (
        "Un tablero pequeño se cubre con ciclos, que luego se funden; uno mayor se compone de"
        " bloques así, unidos cambiando dos movimientos. Ahora se sigue el resultado."
    ),
    "knight-step.by-merge": (
        "Cada casilla recibe dos movimientos, lo que cubre el tablero con ciclos, y los "
        "ciclos vecinos se funden cambiando dos movimientos. Ahora se sigue el resultado."
    ),
    "knight-step.by-search": (
        "Una búsqueda probó los movimientos por turno, retrocediendo cuando una casilla "
        "quedaba aislada. Ahora se sigue el resultado."
    ),
    "knight-step.by-cp-sat": (
        "El resolutor exacto eligió una entrada y una salida para cada casilla. Ahora se "
        "sigue el resultado."
    ),
    "knight-step.by-warnsdorff": (
        "La regla de Warnsdorff: ir siempre a la casilla con menos salidas, y no retroceder nunca."
    ),
    "knight-step.first": "El caballo empieza en {cell}, con {onward:# salida/# salidas}.",
    "knight-step.move": "Paso {number}: a {cell}, que deja {onward:# salida/# salidas}.",
    "knight-step.fewest": (
        "Paso {number}: a {cell}, pues ninguna opción tiene menos salidas que ella, con {onward}."
    ),
    "knight-step.last": (
        "Paso {number}: a {cell}, la última casilla libre. El recorrido está completo."
    ),
}
