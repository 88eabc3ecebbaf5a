WORDS = {
    "nothing": "ninguna",
    "compiling": (
        "Compilando el código rápido de este trabajo, lo que solo se hace una vez; "
        "«damero preparar» compila el de todos."
    ),
    "uncached": (
        "Compilando el código rápido; indique en DAMERO_CACHE una carpeta con permiso de "
        "escritura para conservarlo."
    ),
    "timeout": (
        "Sin respuesta en {seconds:g} s, lo que no demuestra nada; --timeout permite más tiempo."
    ),
    "cancelled": "Cancelado antes de tener una respuesta.",
    "off-board": "{cell} no está en el tablero de {board}.",
    "off-board.typed": "{given} no está en el tablero de {board}.",
    "on-blocked-cell": "{cell} está bloqueada.",
    "not-cells": "Las casillas deben ser pares de números enteros, como [(0, 1), (1, 3)].",
    "bad-size": "El lado de un tablero debe ser un número entero desde 1, no «{given}».",
    "bad-board": "«{given}» no es un tamaño, como 8 o 5x8, ni un archivo.",
    "bad-cell": (
        "«{given}» no es una casilla: escriba FILA,COLUMNA, como 3,5, o un nombre de ajedrez,"
        " como e4."
    ),
    "bad-cell.or-file": "«{given}» no es una casilla, como 3,5 o e4, ni un archivo.",
    "bad-number": "{what} debe ser un número entero desde {least}, no «{given}».",
    "bad-number.any": "{what} debe ser un número entero, no «{given}».",
    "bad-timeout": (
        "El límite de tiempo debe ser un número de segundos mayor que 0, no «{given}»."
    ),
    "what.seed": "La semilla",
    "what.threads": "El número de hilos",
    "limit": "{given} supera el límite de {limit}.",
    "limit.side": "{most} casillas por lado",
    "limit.cells": "{most} casillas en un cuadrado o un recorrido",
    "limit.digits": "{most} cifras en un número",
    "limit.threads": "{most} hilos",
    "headline.found": "Resultado: {subject}.",
    "headline.impossible": "Imposible: {subject}.",
    "headline.unknown": "Sin decidir: {subject}.",
    "headline.valid": "Correcto: {subject}.",
    "headline.invalid": "Incorrecto: {subject}.",
    "headline.counted": "{count:# forma/# formas}: {subject}.",
    "seed": "Semilla: {seed}",
    "more-faults": "Estos son los primeros {shown} fallos de {total}.",
    "properties": "Propiedades: {names}.",
    "column.code": "código",
    "column.fault": "fallo",
    "too-big-to-print": (
        "El tablero es demasiado grande para mostrarlo aquí; --out ARCHIVO lo guarda entero."
    ),
    "did-you-mean": "¿quiso decir {name}?",
    "choices": "las opciones son {names}.",
    "conflict": "{one} y {other} no pueden ir juntas; quite una.",
    "subject.up-to-symmetry": "{subject}, salvo simetrías",
    "limit.steps-side": "{most} casillas de lado para los pasos explicados",
    "limit.blocked": "{most} casillas bloqueadas",
    "torn-checkpoint": (
        "{file} estaba dañado, así que el recuento sigue desde su copia de reserva."
    ),
    "torn-checkpoint.lost": (
        "{file} estaba dañado y no tiene copia de reserva, así que el recuento empieza de nuevo."
    ),
    "other-checkpoint": (
        "{file} es el punto de control de otro problema; indique un archivo nuevo para este."
    ),
    "other-checkpoint.version": (
        "{file} procede de un damero más reciente; actualícelo o indique un archivo nuevo."
    ),
    "not-a-checkpoint": ("{file} ya existe y no es un punto de control; indique un archivo nuevo."),
    "cluster.missing": (
        '--cluster necesita Dask: en la carpeta de damero, ejecute pip install ".[cluster]".'
    ),
    "cluster.unreachable": (
        "Ningún planificador de Dask responde en «{address}»; indique uno como "
        "tcp://127.0.0.1:8786, o local."
    ),
    "cluster.lost": (
        "Se perdió el planificador de Dask de «{address}»; con --checkpoint, la misma orden "
        "continúa."
    ),
    "cluster.failing": (
        "Los trabajadores fallan una y otra vez ({cause}); todos necesitan esta misma versión"
        " de damero."
    ),
    "no-workers": "El clúster aún no tiene trabajadores; se espera a que llegue alguno.",
    "memory": (
        "Esto necesita unos {needed} MB de memoria y solo hay {free} MB libres; pruebe con un"
        " tamaño menor."
    ),
    "limit.sheet-rows": "{most} filas en una hoja de cálculo; use .csv o .npy",
    "limit.sheet-columns": "{most} columnas en una hoja de cálculo; use .csv o .npy",
    "limit.sheet-cells": "{most} celdas en una hoja de cálculo; use .csv o .npy",
    "limit.page-side": "{most} casillas de lado en la página",
    "limit.page-cells": "{most} casillas en una lista de la página",
    "limit.page-seconds": "{most} segundos para una búsqueda en la página",
    "limit.page-body": "La petición supera el límite de {most} bytes.",
    "shading": "Cuanto mayor es el número, más oscuro es el tono.",
    "limit.text-bytes": "{most} bytes para texto que no esté dispuesto como lo escribe --out",
    "limit.stream-bytes": "{most} bytes por una tubería; indique un archivo",
    "limit.sheet-bytes": "{most} bytes en una hoja de cálculo descomprimida",
    "limit.saved-digits": "{most} cifras en un número de una cuadrícula",
    "internal": (
        "damero ha fallado de forma imprevista ({cause}), lo que no dice nada de la respuesta."
    ),
    "internal.package": (
        "Esto necesita un paquete que falta; «python -m pip install {name}» lo instala."
    ),
    "internal.start": (
        "damero no puede arrancar ({cause}); en su carpeta, «python -m pip install .» quizá lo "
        "arregle."
    ),
    "internal.no-room": (
        "damero no puede arrancar con la memoria que se permite a este proceso; aumente ese límite."
    ),
    "property.semi-magic": "semimágico",
    "subject.pins": "{subject}, {count:# fijada/# fijadas}",
    "subject.blocked": "{subject}, {count:# casilla bloqueada/# casillas bloqueadas}",
    "what.limit": "El límite",
    "listed.so-far": "La lista se detiene tras {count:# solución/# soluciones}.",
    "listed.all.placements": "{count:# colocación/# colocaciones} en total: {subject}.",
    "listed.first.placements": "{count:# colocación/# colocaciones}, y la lista sigue: {subject}.",
    "in-answer": "Respuesta {answer}: {sentence}",
    "likewise": "Ocurre algo semejante en {count:# respuesta/# respuestas} más.",
    "repeated-answer": "La respuesta {number} repite la {first}.",
    "repeated-answer.all": "En total, {count} respuestas repiten una anterior.",
    "condition.all": "con todas las soluciones, una vez cada una",
    "missing-answer": "Falta esta solución: {solution}.",
    "limit.answers": "{most} respuestas en una lista para comprobar",
    "checked-list": "Se ha comprobado cada una de las {count} respuestas, y ninguna tiene fallos.",
    "checked-list.wrong": (
        "De las {count} respuestas, {wrong:# no es válida/# no son válidas}; se muestra la {shown}."
    ),
    "listed.all.squares": "{count:# cuadrado/# cuadrados} en total: {subject}.",
    "listed.first.squares": "{count:# cuadrado/# cuadrados}, y la lista sigue: {subject}.",
    "bad-number.exact": "{what} debe ser un número como 7, -2, 0,5 o 3/4, no «{given}».",
    "bad-number.thousand": (
        "«{given}» puede ser un decimal o indicar millares; añada un 0 al decimal, o escriba los "
        "millares sin separador."
    ),
    "subject.with": "{subject}, {conditions}",
    "and": "{some} y {last}",
    "limit.picture-pixels": "{most} píxeles en una imagen",
}
