WORDS = {
    "read-as": "Se ha leído así: {notes}.",
    "read-answers": "{count} respuestas",
    "read-base": "filas y columnas contadas desde {first}",
    "read-words": "{count:# línea de texto omitida/# líneas de texto omitidas}",
    "read-aside": "lo que empieza en la línea {line} no es una respuesta, y se omite",
    "read-retold": "la lista de la línea {line} es otra vez la misma respuesta",
    "read-labels": "las filas y las columnas llevan rótulos",
    "read-row-labels": "la primera columna son rótulos de las filas",
    "read-column-labels": "una fila son rótulos de las columnas",
    "read-sums": "los números del margen son sumas",
    "read-queen": "{sign} es una reina",
    "read-blocked": "{sign} es una casilla bloqueada",
    "read-extent": "el tablero es de {rows}×{cols}, por lo que muestra el archivo",
    "read-fen": "una posición en FEN",
    "read-field": "el campo «{name}»",
    "read-digits": "cada cifra es un número",
    "read-by-number": "las casillas se toman en el orden de sus números",
    "read-hidden-sheet": "la hoja oculta «{name}» no se lee",
    "read-formulas": (
        "{count:# fórmula del margen omitida/# fórmulas del margen omitidas}, sin calcular"
    ),
    "form.cells": "una lista de casillas",
    "form.pairs": "una fila y una columna por línea",
    "form.columns": "una columna por cada fila",
    "form.drawing": "un tablero dibujado",
    "form.grid": "una cuadrícula de números",
    "form.counts": "una tabla de tamaños y recuentos",
    "form.line": "un cuadrado en una línea",
    "form.digits": "un cuadrado con una cifra por casilla",
    "form.one-board": "un tablero de {rows}×{cols}",
    "form.boards": "{count} tableros de {rows}×{cols}",
    "file.two-readings": "esto puede ser {one}, o bien {another}; {option} indica cuál",
    "file.several": "contiene {count} tableros, cuadrículas o listas, y aquí se necesita solo uno",
    "file.broken-cell": "no se entiende una casilla de «{given}»",
    "file.other-piece": "{given} no es una reina, y no se leen otras piezas",
    "file.bits": (
        "{given} puede ser una casilla libre, una bloqueada o una reina; escriba . si está "
        "libre, # si está bloqueada y Q para una reina"
    ),
    "file.board-extent": (
        "no queda claro dónde acaba el tablero; escriba un punto en cada casilla libre, o "
        "póngales bordes"
    ),
    "file.hidden-sheet": (
        "no se ha entregado nada en sus hojas visibles, y la hoja oculta «{name}» no se lee"
    ),
    "file.formula": (
        "la fórmula de {name} no se ha calculado nunca; abra el archivo en una hoja de cálculo y "
        "guárdelo, o escriba el número"
    ),
    "file.not-exact": (
        "la casilla ({row},{col}) contiene «{given}», que no es un número exacto; una casilla "
        "vacía lleva un punto o ?"
    ),
    "bad-base": "--base debe ser 0 o 1, no «{given}».",
    "limit.denominator-digits": "{most} cifras en el denominador común de una cuadrícula",
    "file.no-columns": "con --columns debe contener una lista de números por cada respuesta",
    "file.long-digits": (
        "«{given}» tiene demasiadas cifras para que cada una sea una columna; separe las "
        "columnas con espacios"
    ),
    "file.digit-strings": "escriba cada cadena de cifras en una línea propia",
    "read-square-extent": "el cuadrado es de {order}×{order}, por lo que muestra el archivo",
    "file.two-sums": "indica dos sumas distintas; deje solo la que corresponde",
    "form.one-placement": "una colocación en varias líneas",
    "form.placements": "{count} colocaciones",
    "form.from-0": "columnas contadas desde 0, con una demasiado grande",
    "form.slip-of-0": "columnas contadas desde 1, con un 0 entre ellas",
    "what.column": "Una columna",
    "option.all-solutions": "El archivo debe contener todas las soluciones, una vez cada una.",
    "option.all-timeout": "Con --all, abandona sin decidir pasado este tiempo.",
    "read-question": "la pregunta es la que se guardó con la respuesta",
    "read-sizes": "las listas son de tableros de {count} tamaños",
    "file.one-cell": (
        "solo contiene un número o una casilla; si es la respuesta para un tablero de 1×1, añada "
        "{option} 1"
    ),
    "file.counts": (
        "tiene un número para cada uno de varios tamaños, y una tabla de recuentos no es una "
        "respuesta que comprobar"
    ),
    "file.bad-steps": "los números de «{name}» no van de uno en uno",
    "read-size": "el archivo indica que el lado del tablero es {side}",
    "file.program": (
        "es un programa, y check recibe lo que un programa imprime; judge lo ejecuta y lo califica"
    ),
    "file.other-regions": "las regiones escritas aquí no son las del problema",
    "read-line-numbers": "una columna numera las respuestas",
    "read-flat": "cada línea es un tablero entero, fila a fila",
    "read-model": (
        "el modelo de un resolutor SAT, cuyas primeras variables son las casillas de un tablero "
        "de {board}"
    ),
    "file.model-board": (
        "es el modelo de un resolutor SAT, que no muestra el tamaño de su tablero; añada --board"
    ),
    "on-page.file.model-board": (
        "es el modelo de un resolutor SAT, que no muestra el tamaño de su tablero"
    ),
    "file.bad-model": "no es un modelo SAT, pues tiene una variable verdadera y falsa a la vez",
    "file.unsatisfiable": (
        "el resolutor no encontró ningún modelo, así que no hay respuesta que comprobar"
    ),
    "file.ragged-table": "{length:# entrada/# entradas}, pero la cabecera tiene {others}",
    "file.empty-entry": "no hay nada bajo «{name}»",
    "file.bad-entry": "«{given}», bajo «{name}», no es un número entero exacto",
    "file.answer-column": (
        "puede que la columna «{name}» distinga varias respuestas; si es así, llámela «solución»,"
        " y si no, quítela"
    ),
    "file.figures": (
        "«{given}» encabeza una tabla de recuentos o tiempos, que no es una respuesta que comprobar"
    ),
    "file.other-format": (
        "está en formato {name}, que aquí no se lee; guárdelo como texto, CSV, JSON, xlsx o .npy"
    ),
    "file.hidden-cell": (
        "{name} no está vacía, pero está en una fila o columna oculta; muéstrela o bórrela"
    ),
    "file.hidden-part": "una parte de esta tabla está oculta; muéstrela o bórrela",
}
