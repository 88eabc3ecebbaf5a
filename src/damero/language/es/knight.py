WORDS = {
    "subject.move": "un salto de caballo de {cell} a {other} en el tablero de {board}",
    "what.row": "La fila",
    "bad-file-letter": "La columna debe ser una letra, como e, no «{given}».",
    "not-a-move": (
        "De {cell} a {other} hay {rows:# fila/# filas} y {cols:# columna/# columnas}; el "
        "caballo avanza 2 en un sentido y 1 en el otro."
    ),
    "not-a-move.still": "El caballo debe salir de {cell}: quedarse quieto no es un salto.",
}
