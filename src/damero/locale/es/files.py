WORDS = {
    "cannot-read": "No se puede leer {file}: {cause}.",
    "cannot-write": "No se puede escribir {file}: {cause}.",
    "cause.missing": "no existe ese archivo o carpeta",
    "cause.folder": "es una carpeta",
    "cause.denied": "no hay permiso, u otro programa lo tiene abierto",
    "cause.full": "el disco está lleno",
    "cause.name": "ese nombre no está permitido",
    "cause.other": "el sistema informa de {name}",
    "bad-format": "La extensión de {file} debe ser una de estas: {formats}.",
    "nothing-to-write": "No hay solución que guardar, así que no se ha escrito {file}.",
    "too-wide-for-npy": "Estos números no caben en los 64 bits de .npy; use .txt, .csv o .json.",
    "not-an-array": "Este resultado no es una matriz de números; use .txt, .csv o .json.",
    "saved": "Guardado en {file}.",
    "the-grid": "La cuadrícula",
    "bad-file": "{file}: {problem}.",
    "bad-file.line": "{file}, línea {line}: {problem}.",
    "file.empty": "está vacío",
    "file.damaged": "está dañado, o no es texto, CSV, JSON, xlsx ni .npy",
    "file.garbled": (
        "«{garbled}» es un «{sign}» estropeado por una consola de Windows, como hace el > de "
        "PowerShell 5.1; vuelva a guardar la respuesta en UTF-8, o con --out"
    ),
    "file.no-grid": "no contiene una cuadrícula de números",
    "file.no-board": (
        "no contiene un tablero: una línea por fila, con . libre, # bloqueada y Q una reina"
    ),
    "file.no-cells": (
        "no contiene casillas: una fila y una columna por línea, o un tablero con Q para cada reina"
    ),
    "file.ragged": (
        "la fila {row} tiene {length:# número/# números}, pero las demás tienen {others}"
    ),
    "file.ragged-board": "{length:# casilla/# casillas}, pero las demás filas tienen {others}",
    "file.not-a-number": (
        "la casilla ({row},{col}) contiene «{given}», que no es un número entero exacto"
    ),
    "file.not-a-symbol": "«{given}» no es . (libre), # (bloqueada) ni Q (una reina)",
    "file.not-square": (
        "no es un cuadrado: tiene {rows:# fila/# filas} de {cols:# número/# números}"
    ),
    "not-a-result": (
        "Solo se puede escribir un resultado de damero, un Board o filas de números, no «{given}»."
    ),
    "bad-file.because": "{file}: {why}",
    "file.bad-param": "«{name}» no es como en los archivos de reinas de CSPLib",
    "file.bad-json": "el JSON está roto aquí",
    "file.nested": "sus corchetes se anidan más allá del límite de {most} niveles",
    "file.unclosed": "un corchete no se cierra",
    "file.stray": "«{given}» no encaja con el resto; quítelo o corríjalo",
    "file.several-sheets": "varias hojas tienen datos; guarde por separado la que quiera usar",
    "file.no-sheet": "está dañado o vacío, o no es un libro xlsx",
    "file.extent": (
        "no queda claro qué casillas vacías son del cuadrado; escriba un punto en cada una que "
        "lo sea"
    ),
    "file.empty-cell": "la casilla ({row},{col}) está vacía",
    "file.thousand": (
        "«{given}», en la casilla ({row},{col}), puede ser un decimal o indicar miles; añada un "
        "0 si es decimal, o quite el separador si son miles"
    ),
    "file.maybe-columns": (
        "no son parejas de fila y columna; si son una columna por cada fila, añada --columns"
    ),
    "file.x-for-queens": (
        "no tiene reinas, pues {given} es una casilla bloqueada; escriba Q para una reina"
    ),
    "file.counted-from": (
        "{given} no puede ser una fila ni una columna, pues aquí se cuentan desde {first}"
    ),
    "bad-choice.kind": "No existe el tipo de archivo «{given}»; {advice}",
    "bad-path": "«{given}» no es el nombre de un archivo.",
    "too-wide": "Estos números no caben en {kind}; pida un tipo más ancho.",
    "no-temporary-folder": (
        "Guardar un .xlsx necesita una carpeta temporal, pero todas están llenas o no admiten "
        "escritura; haga sitio, o use .csv."
    ),
    "file.not-a-step": (
        "{given} no es un paso; escriba 0 en una casilla que no se visita, y # en un hueco"
    ),
    "what.diagonals": "El número de diagonales",
    "no-diagonals": (
        "--diagonals necesita como tablero un archivo de CSPLib de diagonales excluidas."
    ),
    "too-many-diagonals": "{file} solo tiene {most:# diagonal/# diagonales}.",
    "not-whole-for-npy": (
        "Un archivo .npy solo guarda con exactitud números enteros; use .txt, .csv o .json."
    ),
    "gaps-in-npy": (
        "Un archivo .npy no distingue el 0 de esta cuadrícula de sus casillas vacías; use .txt, "
        ".csv o .json."
    ),
    "plain.board": "Un tablero de {rows}×{cols}",
    "plain.grid": "Una cuadrícula de {rows}×{cols}",
    "lost-letters": (
        "Este formato solo tiene letras latinas, así que al título le falta «{letters}»; .svg, "
        ".xlsx y .txt las tienen todas."
    ),
    "gallery-too-long": (
        "En una galería caben como mucho {most} de estos tableros, y hay más; añada --limit "
        "{most} o use .txt."
    ),
    "limit.gallery": "{most} tableros en una galería",
    "limit.gallery-cells": "{most} casillas en una galería",
    "limit.title": "{most} letras en un título",
    "limit.exercises": "{most} ejercicios en una hoja",
    "paper.name": "Nombre:",
    "paper.date": "Fecha:",
    "paper.key": "{title}: soluciones",
    "paper.working": "Resolución",
    "paper.cells": (
        "Cada casilla se nombra por su fila y su columna: (1,2) está en la fila 1, columna 2."
    ),
    "paper.heading": "Ejercicio {number} · {level}",
    "level.easy": "fácil",
    "level.medium": "medio",
    "level.hard": "difícil",
    "bad-choice.level": "No existe el nivel «{given}»; {advice}",
    "decimal-mark": ",",
    "several-pages": (
        "Esta imagen lleva sus {count} páginas una junto a otra; para imprimirlas, use .pdf."
    ),
    "saved-key": "Las soluciones se guardaron en {file}.",
    "file.thousand.any": (
        "«{given}» puede ser un decimal o indicar millares; añada un 0 al decimal, o escriba los "
        "millares sin separador"
    ),
    "what.count": "El número de ejercicios",
    "condition.level": "de nivel {level}",
}
