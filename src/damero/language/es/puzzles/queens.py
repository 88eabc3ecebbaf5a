WORDS = {
    # Its names, commands and options
    "name.queens": "reinas",
    "welcome.queens": "damero reinas place          ocho reinas en un tablero de ajedrez",
    "metavar.cell-or-file": "CASILLA_O_ARCHIVO",
    "option.queens.queens": "Cuántas reinas; por defecto, el lado más corto del tablero.",
    "option.queens.expected": "Cuántas reinas debe haber.",
    "help.queens": "Reinas que no se atacan entre sí.",
    "help.queens.ask": "Pregunta N y dice si caben N reinas en el tablero de ajedrez.",
    "help.queens.place": (
        "Coloca reinas en un tablero.\nEl tablero es un tamaño o un archivo; si se omite, es "
        "el de ajedrez."
    ),
    "help.queens.count": "Cuenta las colocaciones.",
    "help.queens.check": "Encuentra cada par de reinas que se atacan.",
    "metavar.address": "DIRECCIÓN",
    "option.queens.pin": "Una reina que debe quedarse. Se puede repetir.",
    "option.queens.pin-file": "Un archivo de reinas que deben quedarse.",
    "option.queens.block": "Una casilla en la que no puede haber reina. Se puede repetir.",
    "option.queens.diagonals": "Excluye solo las N primeras diagonales de un archivo de CSPLib.",
    "option.queens.checkpoint": "Guarda aquí el trabajo según avanza, y lo retoma de aquí.",
    "option.queens.cluster": "Trabaja en este planificador de Dask; local arranca uno.",
    "help.queens.list": "Enumera todas las colocaciones, una por línea.",
    "option.queens.columns": "Los números son una columna por cada fila, desde arriba.",
    # Answers, reasons, faults and refusals
    "method.pins": "ya fijadas",
    "limit.queens": "{most} reinas",
    "limit.counting-side": "{most} casillas por lado para contar",
    "limit.listing-side": "{most} casillas de lado para enumerar",
    "subject.queens": "{queens:# reina/# reinas} en el tablero de {board}",
    "what.queens": "El número de reinas",
    "too-many-queens.rows": ("{wanted} reinas necesitan {wanted} filas; el tablero tiene {lines}."),
    "too-many-queens.columns": (
        "{wanted} reinas necesitan {wanted} columnas; el tablero tiene {lines}."
    ),
    "no-placement": "Una búsqueda completa no encontró forma de colocarlas.",
    "try-queens": (
        "Para {queens} reinas en el tablero de ajedrez: damero queens place --queens {queens}"
    ),
    "try-board": ("Para un tablero en el que quepan {queens} reinas: damero queens place {queens}"),
    "same-row": "Las reinas de {cell} y {other} comparten fila.",
    "same-column": "Las reinas de {cell} y {other} comparten columna.",
    "same-diagonal": "Las reinas de {cell} y {other} comparten diagonal.",
    "same-cell": "Hay más de una reina en {cell}.",
    "missing-pin": "Falta la reina fijada en {cell}.",
    "wrong-number": "Hay {placed:# reina/# reinas}, no {wanted}.",
    "queens-placed": "Reinas colocadas: {placed} de {wanted}",
    "free-rows": "Filas libres: {lines}",
    "free-columns": "Columnas libres: {lines}",
    "free-descending": "Diagonales libres, fila−columna: {lines}",
    "free-rising": "Diagonales libres, fila+columna: {lines}",
    "too-many-pins": "Hay {pins} reinas fijadas, que son más de {wanted}.",
    "too-few-lines.rows": (
        "{wanted:Falta # reina/Faltan # reinas} por colocar, pero solo {lines:# fila tiene/# "
        "filas tienen} una casilla segura."
    ),
    "too-few-lines.columns": (
        "{wanted:Falta # reina/Faltan # reinas} por colocar, pero solo {lines:# columna "
        "tiene/# columnas tienen} una casilla segura."
    ),
    "too-few-lines.diagonals": (
        "{wanted:Falta # reina/Faltan # reinas} por colocar, pero las casillas seguras están "
        "en solo {lines:# diagonal/# diagonales paralelas}."
    ),
    "what.column": "Una columna",
    # Steps
    "queens-step.start": (
        "Para colocar {wanted:# reina/# reinas} en el tablero de {board}, se empieza con "
        "todas las líneas libres."
    ),
    "queens-step.pinned": (
        "La reina de {cell} está fijada; su fila, su columna y sus dos diagonales dejan de "
        "estar libres."
    ),
    "queens-step.random": (
        "La primera reina va en una casilla al azar, {cell}; su fila, su columna y sus dos "
        "diagonales dejan de estar libres."
    ),
    "queens-step.lowest": (
        "La fila {row} es la primera libre, y su primera columna segura da {cell}."
    ),
    "queens-step.next": "Se prueba la siguiente columna segura de la fila {row}: {cell}.",
    "queens-step.back": (
        "Paso atrás: se quita la reina de {cell}, y sus líneas vuelven a quedar libres."
    ),
    "queens-step.dead-end": "Callejón sin salida: ninguna casilla de la fila {row} es segura.",
    "queens-step.spent": (
        "Callejón sin salida: ya se han probado todas las casillas seguras de la fila {row}."
    ),
    "queens-step.skip": (
        "En la fila {row} no queda nada por probar, pero sobran filas, así que queda vacía."
    ),
    "queens-step.done": (
        "Hecho: hay {wanted:# reina/# reinas} en el tablero, y ninguna ataca a otra."
    ),
    "queens-step.exhausted": (
        "Se han probado todas las opciones, así que no hay forma de colocar {wanted:# reina/#"
        " reinas}."
    ),
    "queens-step.spare-rows": (
        "No todas las primeras filas libres admiten una reina. Se busca de nuevo, ahora "
        "dejando filas vacías."
    ),
    # Lessons
    "lesson.queens-greedy": (
        "El error: dar a cada reina la primera columna libre, vigilar solo las diagonales "
        "descendentes y no retroceder nunca."
    ),
    "moral.queens-greedy": (
        "El método correcto vigila las dos familias de diagonales y retrocede en los "
        "callejones sin salida."
    ),
    "lesson-step.greedy-first": "La primera reina va a una casilla al azar, {cell}.",
    "lesson-step.greedy-next": (
        "En la fila {row}, {cell} es la primera casilla con la columna y la diagonal "
        "descendente libres. Nadie mira la ascendente."
    ),
    "lesson-step.greedy-stuck": (
        "La fila {row} no tiene ninguna casilla así, y el atajo no sabe retroceder."
    ),
    # The page
    "hint.queens": "Una reina en {cell} lleva a una solución.",
    "page.queens": "Reinas",
    "page.goal-queens": (
        "Coloque {total} reinas sin que ninguna ataque a otra. Los puntos marcan las casillas"
        " atacadas."
    ),
    "page.progress-queens": "Reinas colocadas: {done} de {total}.",
    "page.a-queen": "reina",
    "page.lit-queens": "atacada",
    "page.show-backtracking": "Vuelta atrás",
    "page.show-queens-greedy": "Lección: el atajo voraz",
    "not-full": (
        "El tablero no está completo: tiene {placed} de {full} reinas. Para que eso sea un "
        "fallo, añada --queens {full}."
    ),
    "option.queens.pin-base": "Desde dónde se cuentan las casillas de --pin-file: {names}.",
    "base-without-file": (
        "Aquí --base se refiere a las casillas de --pin-file, y falta ese archivo."
    ),
    "form.one-placement": "una colocación en varias líneas",
    "form.placements": "{count} colocaciones",
    "form.from-0": "columnas contadas desde 0, con una demasiado grande",
    "form.slip-of-0": "columnas contadas desde 1, con un 0 entre ellas",
}
