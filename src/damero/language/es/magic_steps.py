WORDS = {
    "direction.up-right": "hacia arriba y a la derecha",
    "direction.up-left": "hacia arriba y a la izquierda",
    "direction.down-right": "hacia abajo y a la derecha",
    "direction.down-left": "hacia abajo y a la izquierda",
    "direction.above": "encima",
    "direction.below": "debajo",
    "magic-step.siamese-start": "Se pone el 1 en el centro de la fila exterior, en {cell}.",
    "magic-step.siamese-move": "Se avanza una casilla {way}: el {number} va en {cell}.",
    "magic-step.siamese-wrap": (
        "Al avanzar {way} se sale del cuadrado, así que se entra por el lado opuesto: el "
        "{number} va en {cell}."
    ),
    "magic-step.siamese-drop": (
        "La casilla {way} está ocupada, así que el {number} va justo {back} del último "
        "número, en {cell}."
    ),
    "magic-step.natural": (
        "Se escriben del 1 al {last} en orden de lectura. Las diagonales ya están bien; las "
        "filas de arriba se quedan cortas y las de abajo se pasan."
    ),
    "magic-step.diagonal-mark": (
        "Se marcan las dos diagonales de cada bloque de 4×4. Esas casillas, la mitad de cada "
        "fila y columna, se quedan como están."
    ),
    "magic-step.exchange": (
        "El {low} no está marcado, así que se intercambia con el {high}, su opuesto respecto "
        "al centro."
    ),
    "magic-step.core": "Se empieza con un cuadrado mágico de orden {order} en el centro.",
    "magic-step.raise": (
        "Se suma {raised} a cada número: sigue siendo mágico y quedan libres los {raised} "
        "menores y los {raised} mayores para el borde."
    ),
    "magic-step.ring-corner": (
        "El {low} y el {high} van en esquinas opuestas, y añaden {pair} a su diagonal."
    ),
    "magic-step.ring-column": (
        "El {low} va en {cell} y el {high} enfrente, y añaden {pair} a su columna."
    ),
    "magic-step.ring-row": "El {low} va en {cell} y el {high} enfrente, y añaden {pair} a su fila.",
}
