WORDS = {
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
    "subject.pins": "{subject}, {count:# fijada/# fijadas}",
    "subject.blocked": "{subject}, {count:# casilla bloqueada/# casillas bloqueadas}",
    "what.limit": "El límite",
    "what.diagonals": "El número de diagonales",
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
    "listed.all": "{count:# colocación/# colocaciones} en total: {subject}.",
    "listed.first": "{count:# colocación/# colocaciones}, y la lista sigue: {subject}.",
    "no-diagonals": (
        "--diagonals necesita como tablero un archivo de CSPLib de diagonales excluidas."
    ),
    "too-many-diagonals": "{file} solo tiene {most:# diagonal/# diagonales}.",
    "what.column": "Una columna",
    "checked-list": "El archivo enumera {count} colocaciones, y se comprobó cada una.",
}
