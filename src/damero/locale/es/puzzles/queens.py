WORDS = {
    # Its names, commands and options
    "name.queens": "reinas",
    "welcome.queens": "damero reinas place          ocho reinas en un tablero de ajedrez",
    "option.queens.queens": "Cuántas reinas; por defecto, el lado más corto del tablero.",
    "option.queens.ask-steps": "Muestra cada paso de la vuelta atrás.",
    "option.queens.expected": "Cuántas reinas debe haber; por defecto, el lado menor del tablero.",
    "option.queens.partial": "Vale cualquier número de reinas, de una en adelante.",
    "help.queens": "Reinas que no se atacan entre sí.",
    "help.queens.ask": "Pregunta N y dice si caben N reinas en el tablero de ajedrez.",
    "help.queens.place": (
        "Coloca reinas en un tablero.\nEl tablero es un tamaño o un archivo; si se omite, es "
        "el de ajedrez."
    ),
    "help.queens.count": "Cuenta las colocaciones.",
    "help.queens.check": "Comprueba una respuesta: que tenga todas sus reinas y que no se ataquen.",
    "metavar.address": "DIRECCIÓN",
    "option.queens.pin": "Una reina que debe quedarse. Se puede repetir.",
    "option.queens.pin-file": "Un archivo de reinas que deben quedarse.",
    "option.queens.block": "Una casilla en la que no puede haber reina. Se puede repetir.",
    "option.queens.diagonals": "Excluye solo las N primeras diagonales de un archivo de CSPLib.",
    "option.queens.checkpoint": "Guarda aquí el trabajo según avanza, y lo retoma de aquí.",
    "option.queens.cluster": "Trabaja en este planificador de Dask; local arranca uno.",
    "help.queens.list": "Enumera todas las colocaciones, una por línea.",
    # Answers, reasons, faults and refusals
    "method.pins": "ya fijadas",
    "limit.queens": "{most} reinas",
    "limit.counting-side": "{most} casillas por lado para contar",
    "limit.listing-side": "{most} casillas de lado para enumerar",
    "subject.queens": "{queens:# reina/# reinas} en el tablero de {board}",
    "subject.queens.any": "cualquier número de reinas en el tablero de {board}",
    "what.queens": "El número de reinas",
    "too-many-queens.rows": ("{wanted} reinas necesitan {wanted} filas; el tablero tiene {lines}."),
    "too-many-queens.columns": (
        "{wanted} reinas necesitan {wanted} columnas; el tablero tiene {lines}."
    ),
    "try-queens": (
        "Para {queens} reinas en el tablero de ajedrez: damero queens place --queens {queens}"
    ),
    "try-board": ("Para un tablero en el que quepan {queens} reinas: damero queens place {queens}"),
    "same-diagonal": "Las reinas de {cell} y {other} comparten diagonal.",
    "wrong-number": "Hay {placed:# reina/# reinas}, no {wanted}.",
    "wrong-number.none": "No hay ninguna reina.",
    "wrong-number.few": (
        "Hay {placed:# reina/# reinas}, no {wanted}; si es a propósito, añada --queens {placed} o "
        "--partial, o indique el tablero con --board."
    ),
    "on-page.wrong-number.few": "Hay {placed:# reina/# reinas}, no {wanted}.",
    "queens-placed": "Reinas colocadas: {placed} de {wanted}",
    "left-empty": "Se deja sin reina lo sombreado: {lines}",
    "free-rows": "Siguen libres las filas {lines}",
    "free-rows.one": "Sigue libre la fila {lines}",
    "free-rows.none": "No queda ninguna fila libre",
    "free-columns": "Siguen libres las columnas {lines}",
    "free-columns.one": "Sigue libre la columna {lines}",
    "free-columns.none": "No queda ninguna columna libre",
    "free-descending": "Diagonales libres, fila−columna: {lines}",
    "free-descending.chess": "Diagonales libres, fila+columna (la a es 1): {lines}",
    "free-rising": "Diagonales libres, fila+columna: {lines}",
    "free-rising.chess": "Diagonales libres, fila−columna (la a es 1): {lines}",
    "too-many-pins": "Hay {pins} reinas fijadas, que son más de {wanted}.",
    "too-few-lines.rows": (
        "{wanted:Falta # reina/Faltan # reinas} por colocar, pero no hay ninguna casilla segura"
        " en {shut}, así que {lines:queda # fila/quedan # filas}."
    ),
    "too-few-lines.columns": (
        "{wanted:Falta # reina/Faltan # reinas} por colocar, pero no hay ninguna casilla segura"
        " en {shut}, así que {lines:queda # columna/quedan # columnas}."
    ),
    "too-few-lines.diagonals": (
        "{wanted:Falta # reina/Faltan # reinas} por colocar, pero las casillas seguras están en"
        " solo {lines:# diagonal/# diagonales} hacia {way}, por {through}."
    ),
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
    "queens-step.lowest": "Toca llenar la fila {row}, y su primera columna segura da {cell}.",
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
        "En la fila {row} ninguna casilla tiene libres la columna y la diagonal descendente, y el"
        " atajo no sabe retroceder."
    ),
    # The page
    "hint.queens": "Una reina en {cell} lleva a una solución.",
    "page.queens": "Reinas",
    "page.goal-queens": (
        "Coloque {total:# reina/# reinas} sin que ninguna ataque a otra. Los puntos marcan las "
        "casillas atacadas."
    ),
    "page.progress-queens": "Reinas colocadas: {done} de {total}.",
    "page.lit-queens": "atacada",
    "page.show-queens-greedy": "Lección: el atajo voraz",
    "not-full": "El tablero no está completo: tiene {placed} de {full} reinas.",
    "option.queens.pin-base": "Desde dónde se cuentan las casillas de --pin-file: {names}.",
    "base-without-file": (
        "Aquí --base se refiere a las casillas de --pin-file, y falta ese archivo."
    ),
    # The laboratory
    "help.queens.compare": (
        "Compara los métodos de libro.\nUn tamaño es como 8 o 5x8, o un intervalo como 4-12. "
        "Muestra una tabla de nodos y tiempo; con --out, una imagen es una gráfica en escala "
        "logarítmica."
    ),
    "compared.queens": "Reinas: el trabajo de cada método hasta su primera solución",
    "method.forward-checking": "forward-checking",
    "method.fewest-first": "fewest-first",
    "method.min-conflicts": "min-conflicts",
    "method.annealing": "annealing",
    "method.genetic": "genetic",
    "safe-cells": "Casillas seguras que quedan: {counts}",
    "safe-cells.row": "{count} en la fila {row}",
    "queens-step.foreseen": (
        "Callejón sin salida, visto de antemano: a la fila {row} no le queda ninguna casilla "
        "segura."
    ),
    "queens-step.fewest": (
        "De las filas por llenar, ninguna tenía menos casillas seguras que la {row}, y la primera"
        " de ellas es {cell}."
    ),
    "conflicts": "Conflictos, o parejas de reinas en una misma línea: {count}",
    "local-step.min-conflicts": (
        "Mínimos conflictos: una y otra vez, se lleva una reina atacada a la casilla de su fila"
        " con menos ataques."
    ),
    "local-step.annealing": (
        "Recocido simulado: se prueban movimientos al azar. Se acepta el que no empeora, y el "
        "que empeora, con una probabilidad que baja con la temperatura."
    ),
    "local-step.genetic": (
        "Algoritmo genético: cada tablero nuevo toma las filas de arriba de un buen tablero y "
        "las de abajo de otro, y puede llevar una reina movida."
    ),
    "local-step.restart": "Eso no ha llevado a nada, así que se empieza de nuevo.",
    "local-step.greedy-start": (
        "Para empezar, cada reina ocupa por turno una casilla de su fila con el mínimo de ataques."
    ),
    "local-step.random-start": "Para empezar, cada reina ocupa una casilla de su fila al azar.",
    "local-step.least-attacked": (
        "La reina de {cell} está en conflicto y pasa a {other}: ninguna casilla de su fila "
        "tiene menos ataques."
    ),
    "local-step.stays": (
        "La reina de {cell} está en conflicto, pero se queda: ninguna casilla de su fila tiene "
        "menos ataques."
    ),
    "local-step.no-worse": (
        "La reina de {cell} pasa a {other}, lo que no empeora nada. La temperatura es "
        "{temperature}."
    ),
    "local-step.worse": (
        "La reina de {cell} pasa a {other}. Es peor, pero el azar lo permite a una temperatura "
        "de {temperature}."
    ),
    "local-step.generation": (
        "Generación {generation}: este es el mejor de sus {population} tableros."
    ),
    # The classroom
    "help.queens.judge": (
        "Corrige el programa de un estudiante, o una carpeta de ellos.\nEl programa lee N, y dice "
        "si caben N reinas en el tablero de ajedrez, y dónde. Puede ser un fuente en Python, C, "
        "C++ o Java, o un ejecutable.\nCada programa queda confinado en una carpeta propia, salvo "
        "que añada --trust."
    ),
    "help.queens.example": (
        "Muestra un programa modelo para el diálogo de ask.\nEl lenguaje es uno de {names}; por "
        "defecto Python, o el de --out."
    ),
    "option.queens.all": "Prueba cada N diez veces más.",
    "group.few-queens": "De 1 a 3 reinas",
    "group.more-queens": "De 4 a 7 reinas",
    "group.eight-queens": "8 reinas",
    "group.too-many-queens": "9 y 10 reinas",
    "expected.queens": "las reinas, como casillas del tipo (1,3) o c8, o en un tablero dibujado",
    "wrong-yes.queens": (
        "Eso es un sí, pero {wanted} reinas no caben: cada una necesita su propia fila, y hay 8."
    ),
    "wrong-no.queens": (
        "Eso es un no, pero {wanted:# reina cabe/# reinas caben} en el tablero de 8×8."
    ),
    "mistake.always-no": "dice que no a cualquier número, y eso no puntúa.",
    "mistake.board-of-n": (
        "usa un tablero de N×N, pero el tablero es siempre de 8×8, valga lo que valga N."
    ),
    "mistake.refuses-eight": (
        "nunca coloca 8 reinas. O su límite tiene < en vez de <=, o no retrocede en los "
        "callejones sin salida."
    ),
    "mistake.no-going-back": (
        "se rinde en una fila sin casillas seguras. Debe retirar la última reina, liberar sus "
        "líneas y probar su siguiente columna."
    ),
    "mistake.allows-nine": "el límite se pasa en uno: caben 8 reinas como mucho.",
    "mistake.no-limit": "no comprueba que N sea como mucho 8, el lado del tablero.",
    "mistake.one-short": (
        "escribe una reina de menos. Revise dónde empieza y dónde acaba el bucle que las escribe."
    ),
    "mistake.always-eight": "escribe 8 reinas valga lo que valga N.",
    "mistake.queen-off-board": (
        "filas y columnas deben ir las dos de 1 a 8, o las dos de 0 a 7. Revise los límites de "
        "los bucles y de los números al azar."
    ),
    "mistake.one-diagonal": (
        "solo se comprueba una familia de diagonales. Dos reinas se atacan si coinciden en fila"
        " − columna, y también si coinciden en fila + columna."
    ),
    "mistake.shared-column": "no comprueba que la columna esté libre.",
    "mistake.shared-row": "no comprueba que la fila esté libre.",
    "mistake.first-queen": (
        "no se marcan como ocupadas todas las líneas de la primera reina: ella está en todos "
        "los ataques."
    ),
    "mistake.previous-row": (
        "cada reina solo se compara con la de la fila anterior. Hay que compararla con todas."
    ),
    "mistake.no-diagonals": (
        "las diagonales no se comprueban, o no bien. Dos reinas se atacan si coinciden en fila "
        "− columna, o en fila + columna."
    ),
    "example.queens.about": (
        "Lee N y coloca N reinas en el tablero de ajedrez sin que ninguna ataque a otra. Las "
        "filas y las columnas van de 1 a 8."
    ),
    "example.queens.lists": (
        "Las líneas que todavía no tienen reina. Todas las casillas de una diagonal descendente"
        " tienen igual fila - columna, y las de una ascendente, igual fila + columna."
    ),
    "example.queens.flags": (
        "Cada lista tiene true en las líneas libres. A fila - columna se le suma SIDE, porque "
        "un índice no puede ser negativo."
    ),
    "example.queens.safe": "Una casilla es segura si sus cuatro líneas están libres.",
    "example.queens.rest": (
        "Prueba cada casilla segura de la primera fila libre, y luego coloca las demás reinas. "
        "Dice si caben todas."
    ),
    "example.queens.back": "Las demás no cabían: se retrocede y se prueba la siguiente columna.",
    "example.queens.limit": "Cada reina necesita su propia fila, así que no caben más de 8.",
    "example.queens.all-free": "Al principio, todas las líneas están libres.",
    "example.queens.first": (
        "La primera reina va en una casilla al azar. Sea cual sea, las demás caben."
    ),
    "shown-from-one": "El programa cuenta filas y columnas desde 0. Aquí se cuentan desde 1.",
    "mistake.attacks": (
        "su comprobación de casilla segura deja pasar ataques. La fila, la columna y las dos "
        "diagonales de una reina deben estar libres."
    ),
    # Reasons and proofs
    "help.queens.export": (
        "Escribe la posición en DIMACS, para resolutores SAT.\nLos modelos de la fórmula son "
        "exactamente las colocaciones."
    ),
    "way.descending": "abajo y a la derecha",
    "way.rising": "arriba y a la derecha",
    "no-placement.confined": (
        "Cada una de {lines} necesita una reina, lo que suma {count}. Pero todas sus casillas "
        "seguras están en {within}, donde solo hay sitio para {most}."
    ),
    "no-placement.confined.spare": (
        "Todas las casillas seguras de {lines} están en {within}, donde solo hay sitio para "
        "{most}. Las demás líneas libres como ellas admiten {others} más, y eso no llega a las "
        "{wanted} reinas por colocar."
    ),
    "why-queens.safe.needed": (
        "Ya no pueden quedar vacías más líneas así, de modo que {lines} necesita una reina. "
        "Tiene {count:# casilla segura/# casillas seguras}: {names}."
    ),
    "why-queens.safe.or-empty": (
        "En {lines} hay {count:# casilla segura/# casillas seguras}: {names}. También podría "
        "quedar vacía."
    ),
    "why-queens.shut.spare": (
        "No hay ninguna casilla segura en {lines}, y así no quedan bastantes para las reinas: "
        "callejón sin salida."
    ),
    "why-queens.empty": "Supongamos que {line} queda vacía.",
    "cnf.counter": (
        "Las variables desde {first} cuentan las filas con reina, que deben ser {wanted}. La "
        'primera es falsa. Luego cada fila tiene una para "tiene reina", y otra para cada '
        '"hasta aquí al menos j filas la tienen". Las casillas las determinan todas.'
    ),
    "cnf.shut": (
        "Una línea que necesita reina está bloqueada entera. Las cláusulas 1 y -1 sustituyen a "
        "la suya, que sería vacía."
    ),
    "cnf.rivals": (
        "Las últimas cláusulas prohíben cada pareja de casillas libres de una misma fila, "
        "columna o diagonal."
    ),
    "no-proof.spare-rows": (
        "las demostraciones son para posiciones en las que cada fila necesita una reina, y aquí"
        " algunas pueden quedar vacías."
    ),
    "why-queens.shut": "No hay ninguna casilla segura en {lines}: callejón sin salida.",
    "why-queens.safe": (
        "En {lines} {count:solo hay # casilla segura/hay # casillas seguras}: {names}."
    ),
    "cnf.units": (
        "Primero van las casillas bloqueadas, como falsas, y luego las reinas fijadas, como "
        "verdaderas."
    ),
    "no-safe-cell": "Todas las casillas que quedan están atacadas, así que no caben más reinas.",
    "page.show-forward-checking": "Comprobación hacia delante",
    "page.show-fewest-first": "Comprobación hacia delante, primero la fila más justa",
    "page.show-min-conflicts": "Mínimos conflictos",
    "page.show-annealing": "Recocido simulado",
    "page.show-genetic": "Un algoritmo genético",
}
