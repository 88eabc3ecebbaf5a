WORDS = {
    # What every puzzle with queens can say
    "same-row": "Las reinas de {cell} y {other} comparten fila.",
    "same-column": "Las reinas de {cell} y {other} comparten columna.",
    "same-cell": "Hay más de una reina en {cell}.",
    "missing-pin": "Falta la reina fijada en {cell}.",
    "no-placement": "Una búsqueda completa no encontró forma de colocarlas.",
    "why-queens.tried": "Supongamos que la reina de {line} está en {cell}.",
    "why-queens.forced": "Así que la reina de {line} está en {cell}.",
    "cnf.cells": (
        "La variable (fila - 1) * {cols} + columna es una reina en esa casilla. Filas y "
        "columnas se cuentan desde 1 arriba a la izquierda, así que van de 1 a {last}."
    ),
    "cnf.rows": "Una cláusula por fila le exige una reina.",
    "cnf.columns": "Una cláusula por columna le exige una reina.",
    "page.a-queen": "reina",
}
