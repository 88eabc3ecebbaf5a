WORDS = {
    # Its names, commands and options
    "name.magic": "magico; mágico",
    "welcome.magic": "damero magico make 5         un cuadrado mágico de orden 5",
    "metavar.order": "N",
    "help.magic": "Cuadrados mágicos de cualquier orden.",
    "help.magic.ask": "Pregunta un orden y muestra un cuadrado mágico.",
    "help.magic.make": "Construye un cuadrado mágico de orden N.",
    "help.magic.baizi": "Muestra el cuadrado Baizi de Macao y su inscripción.",
    "help.magic.check": "Comprueba un cuadrado y señala cada línea que falla.",
    "metavar.order-or-file": "N_O_ARCHIVO",
    "metavar.pin": "FILA,COL=N",
    "option.magic.method": "La construcción: {names}.",
    "option.magic.direction": "Hacia dónde avanza el método siamés: {names}.",
    "option.magic.pandiagonal": "Las diagonales quebradas también dan la misma suma.",
    "option.magic.associative": "Las casillas opuestas respecto al centro suman siempre lo mismo.",
    "option.magic.first": "El primer número, en vez de 1.",
    "option.magic.increment": "El paso de cada número al siguiente, en vez de 1.",
    "option.magic.sum": "La suma de cada línea; los números son enteros distintos.",
    "option.magic.pin": "Un número que debe ir en una casilla. Se puede repetir.",
    "option.magic.clues": "Cuántos números se muestran; con pocos, puede haber que tantear.",
    "option.magic.require": "Una propiedad que el cuadrado debe tener: {names}.",
    "option.magic.given": (
        "La ficha. Hay que conservar sus pistas; si obligan a repetir un número, no es un fallo."
    ),
    "option.magic.repeats": "Los números pueden repetirse.",
    "help.magic.complete": (
        "Completa un cuadrado con los números del 1 a N², o con otros elegidos.\nEn un archivo, "
        "una casilla vacía va en blanco o lleva un punto, _ o ?; o un 0, salvo que sea uno de "
        "los números."
    ),
    "help.magic.count": "Cuenta los cuadrados que respetan los números dados.",
    "help.magic.puzzle": "Crea una ficha de orden 3 a 8 con solución única.",
    "help.magic.methods": "Enumera las construcciones, o las que sirven para el orden N.",
    # Answers, reasons, faults and refusals
    "method.forced": "deducción",
    "file.clue-count": "anuncia {stated} pistas, pero tiene {found}",
    "subject.square": "un cuadrado mágico de orden {order}",
    "subject.baizi": "el cuadrado Baizi (百子回归图) de Macao, un cuadrado mágico de orden 10",
    "what.order": "El orden",
    "constant": "Cada fila, columna y diagonal suma {constant}.",
    "order-two": (
        "En el orden 2, la fila de arriba y la columna izquierda comparten una casilla, así "
        "que sus otros dos números tendrían que ser iguales."
    ),
    "row-sum": "La fila {line} suma {sum}, no {wanted} ({off}).",
    "column-sum": "La columna {line} suma {sum}, no {wanted} ({off}).",
    "diagonal-sum.descending": (
        "La diagonal desde arriba a la izquierda suma {sum}, no {wanted} ({off})."
    ),
    "diagonal-sum.rising": (
        "La diagonal desde arriba a la derecha suma {sum}, no {wanted} ({off})."
    ),
    "not-normal": "Los números no son los de 1 a {last}, una vez cada uno.",
    "property.normal": "normal",
    "baizi-date": (
        "En el centro, 19·99·12·20 es la fecha de la transferencia de Macao: el 20 de "
        "diciembre de 1999."
    ),
    "baizi-area": "Abajo, 23·50 es la superficie de Macao: 23,50 km².",
    "baizi-design": (
        "Ninguna fórmula da este cuadrado: se fijan los números elegidos y se buscan los "
        "demás. «damero magic make 10» construye uno corriente añadiendo un borde."
    ),
    "subject.square.pinned": (
        "un cuadrado mágico de orden {order} con {pins:# número dado/# números dados}"
    ),
    "subject.baizi.random": "un nuevo cuadrado mágico de orden 10 con la inscripción Baizi",
    "subject.puzzle": "una ficha de orden {order} con solución única",
    "subject.key": "la solución de una ficha de orden {order}",
    "puzzle-task": (
        "Use los números del 1 al {last}, una vez cada uno, de modo que cada fila, columna y "
        "diagonal sume {constant}."
    ),
    "what.first": "El primer número",
    "what.increment": "El incremento",
    "what.sum": "La suma",
    "what.clues": "El número de pistas",
    "what.pin": "El número fijado en {cell}",
    "bad-order": "«{given}» no es un orden, como 5, ni un archivo.",
    "bad-pin": "«{given}» no fija un número: escriba FILA,COL=NÚMERO, como 1,2=15.",
    "bad-puzzle-order": "El orden de un pasatiempo nuevo debe ir de 3 a 8, y no {order}.",
    "too-many-clues": "En un cuadrado de orden {order} caben como mucho {cells} pistas.",
    "too-few-clues": (
        "Una sola pista nunca basta: siempre hay una reordenación del cuadrado que la conserva."
    ),
    "bad-choice.method": "No existe el método «{given}»; {advice}",
    "bad-choice.direction": "No existe la dirección «{given}»; {advice}",
    "bad-choice.property": "No existe la propiedad «{given}»; {advice}",
    "not-covered": "El método {method} no sirve para el orden {order}; estos sí: {names}.",
    "zero-increment": "Un incremento de 0 haría iguales todos los números; elija otro.",
    "conflict.sum": (
        "Con un método o una propiedad, la suma debe ser {constant} más o menos un múltiplo "
        "de {order}."
    ),
    "conflict.method": "El cuadrado del método {method} no es {name}; quite --method.",
    "no-pandiagonal": (
        "Ningún cuadrado de orden {order} en progresión es pandiagonal: en los órdenes 4m+2, "
        "una cuarta parte de sus casillas necesitaría una suma no entera (Planck, 1919)."
    ),
    "no-associative": (
        "Ningún cuadrado de orden {order} en progresión es asociativo: en los órdenes 4m+2, "
        "un cuadrante necesitaría una suma no entera (Planck, 1919)."
    ),
    "no-pandiagonal.three": (
        "En el orden 3 el centro es un tercio de la suma; en un cuadrado pandiagonal "
        "cualquier casilla puede llevarse al centro, así que todas serían iguales."
    ),
    "no-pandiagonal.associative": (
        "En un cuadrado pandiagonal de orden 4 el complemento de cada número está a dos "
        "casillas por su diagonal, así que no puede estar también opuesto respecto al centro."
    ),
    "sum-not-thrice": (
        "En el orden 3 la suma es el triple del centro, y {total} no es múltiplo de 3."
    ),
    "out-of-range": "El {number} de {cell} no está entre 1 y {last}.",
    "cell-twice": "{cell} no puede llevar a la vez {first} y {second}.",
    "number-twice": "El {number} aparece dos veces, en {cell} y en {other}.",
    "line.row": "La fila {n}",
    "line.column": "La columna {n}",
    "line.descending": "La diagonal desde arriba a la izquierda",
    "line.rising": "La diagonal desde arriba a la derecha",
    "line-sum.full": "{line} está llena y suma {n}, no {constant}.",
    "line-sum.used": (
        "{line} necesita el {n} para llegar a {constant}, y ese número ya está usado."
    ),
    "line-sum.high": ("{line} suma al menos {n} con los números que quedan, y pasa de {constant}."),
    "line-sum.low": (
        "{line} suma como mucho {n} con los números que quedan, y no llega a {constant}."
    ),
    "line-sum.forced": (
        "Las sumas fuerzan {n:# número más/# números más}, y entonces hay una contradicción. {why}"
    ),
    "no-completion": (
        "Una búsqueda completa no encontró ningún cuadrado que respete estos números."
    ),
    "hopeless.squares": (
        "Hay demasiados cuadrados de orden {order} para que este recuento termine; fije más "
        "números o cuente un orden de 5 o menos."
    ),
    "repeats": "Un número aparece dos veces.",
    "missing-property": "El cuadrado no es {name}.",
    "changed-clue": "La pista de {cell} es {clue}, pero el cuadrado tiene {number}.",
    "wrong-order": "El cuadrado es de orden {order}, pero la ficha es de orden {wanted}.",
    "property.magic": "mágico",
    "property.associative": "asociativo",
    "property.pandiagonal": "pandiagonal",
    "property.most-perfect": "más-perfecto",
    "property.bordered": "orlado",
    "property.concentric": "concéntrico",
    "property.bimagic": "bimágico",
    "orders.odd": "impares",
    "orders.4m": "4, 8, 12, …",
    "orders.4m+2": "6, 10, 14, …",
    "orders.even": "pares, desde 6",
    "orders.all": "todos salvo 2",
    "orders.not-4": "todos salvo 2 y 4",
    "orders.product": "a×b, ambos desde 3",
    "orders.3-4": "3 y 4",
    "column.name": "método",
    "column.orders": "órdenes",
    "column.spanish": "en español",
    "column.chinese": "en chino",
    "direction.up-right": "hacia arriba y a la derecha",
    "direction.up-left": "hacia arriba y a la izquierda",
    "direction.down-right": "hacia abajo y a la derecha",
    "direction.down-left": "hacia abajo y a la izquierda",
    "direction.above": "encima",
    "direction.below": "debajo",
    # Each method's name, and then others that people search by
    "filler-words": "método; de; para",
    "construction.siamese": "siamés; péndulo continuo",
    "construction.staircase": (
        "terrazas de Bachet; terrazas; Bachet; trapezoide; pasos; trapezoide (método de pasos)"
    ),
    "construction.lozenge": "losange; rombos; rombos separados pares e impares",
    "construction.symmetry": "simetría",
    "construction.diagonal": "diagonal; emparejamiento",
    "construction.enlargement": "ampliación; ampliación proporcional",
    "construction.strachey": "Strachey; Strech",
    "construction.lux": "LUX",
    "construction.de-la-hire": (
        "de la Hire; Laeroy; base cuadrada y raíz; Laeroy (base cuadrada y raíz)"
    ),
    "construction.concentric": "concéntrico; incrustación",
    "construction.product": "producto; multiplicación",
    "construction.pattern": "patrones; patrones de cuadrados mágicos",
    "construction.border": "orlado; agregar aristas",
    # Steps
    "magic-step.siamese-start": "Se pone el 1 en el centro de la fila exterior, en {cell}.",
    "magic-step.siamese-move": "Se avanza una casilla {way}: el {number} va en {cell}.",
    "magic-step.siamese-wrap": (
        "Al avanzar {way} se sale del cuadrado, así que se entra por el lado opuesto: el "
        "{number} va en {cell}."
    ),
    "magic-step.siamese-drop": (
        "La casilla {way}, {taken}, está ocupada, así que el {number} va justo {back} del último "
        "número, en {cell}."
    ),
    "magic-step.natural": (
        "Se escriben del 1 al {last} en orden de lectura. Las diagonales ya están bien; las "
        "filas de arriba se quedan cortas y las de abajo se pasan."
    ),
    "magic-step.diagonal-mark": (
        "Se sombrean las dos diagonales de cada bloque de 4×4. Esas casillas, la mitad de cada "
        "fila y columna, se quedan como están."
    ),
    "magic-step.exchange": (
        "El {low} no está sombreado, así que se intercambia con el {high}, su opuesto respecto al"
        " centro."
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
    "magic-step.ring-row": (
        "El {low} va en {cell} y el {high} enfrente, y añaden {pair} a su fila."
    ),
    "magic-step.staircase-run": (
        "Se escriben del {first} al {last} en diagonal, hacia arriba y a la derecha. Lo que "
        "sobresale del cuadrado espera en una terraza."
    ),
    "magic-step.staircase-run.inside": (
        "Se escriben del {first} al {last} en diagonal, hacia arriba y a la derecha. Esta cabe "
        "entera en el cuadrado."
    ),
    "magic-step.staircase-top": (
        "La terraza de arriba ({numbers}) baja {order} casillas, hasta los huecos."
    ),
    "magic-step.staircase-bottom": "La terraza de abajo ({numbers}) sube {order} casillas.",
    "magic-step.staircase-left": (
        "La terraza de la izquierda ({numbers}) se desliza {order} casillas a la derecha."
    ),
    "magic-step.staircase-right": (
        "La terraza de la derecha ({numbers}) se desliza {order} casillas a la izquierda."
    ),
    "magic-step.lozenge-mark": (
        "Se sombrea el rombo que une los centros de los lados: en él caben justo los impares."
    ),
    "magic-step.lozenge-odd": "Se escribe {numbers} en el rombo, hacia arriba y a la derecha.",
    "magic-step.lozenge-even": (
        "La diagonal de {odd} sigue, dando la vuelta por los bordes, en las esquinas, con "
        "{numbers}."
    ),
    "magic-step.symmetry-mark": (
        "En el cuadrante superior izquierdo se sombrea la mitad de las casillas de cada fila y "
        "columna."
    ),
    "magic-step.symmetry-mirror": (
        "Se refleja el sombreado en los otros cuadrantes, para que cada línea reciba tantos "
        "números bajos como altos."
    ),
    "magic-step.symmetry-forwards": (
        "Contando hacia delante desde la primera casilla, se llenan las casillas sin sombrear de "
        "la fila {row}."
    ),
    "magic-step.symmetry-backwards": (
        "Contando hacia atrás desde la última casilla, se llenan las casillas sombreadas de la "
        "fila {row}."
    ),
    "magic-step.lux-letters": (
        "Cada bloque de 2×2 recibe una letra: {rows} filas de bloques llevan L, una lleva U y el "
        "resto, X."
    ),
    "magic-step.lux-letters.no-x": (
        "Cada bloque de 2×2 recibe una letra: {rows} filas de bloques llevan L y la última lleva U."
    ),
    "magic-step.lux-exchange": (
        "Se cambia la L central por la U de debajo, lo que equilibra las diagonales."
    ),
    "magic-step.lux-block": (
        "El siguiente bloque en orden siamés recibe del {first} al {last}, en el orden en que"
        " se traza la {letter}."
    ),
    "magic-step.small-square": (
        "Se empieza con un cuadrado mágico de orden {order} arriba a la izquierda."
    ),
    "magic-step.enlargement-copy": (
        "Cada número se amplía a un bloque de 2×2. Las sumas son iguales, pero cada número "
        "sale cuatro veces."
    ),
    "magic-step.enlargement-digits": (
        "Para distinguirlos, se reparten del 0 al 3 en cada bloque de modo que todas las líneas "
        "sumen lo mismo. El número de cada bloque queda en su esquina."
    ),
    "magic-step.enlargement-add": (
        "En el bloque del {number}, cada casilla pasa a ser {number} más {factor} por su dígito."
    ),
    "magic-step.strachey-quadrant": (
        "Se copia el cuadrado de orden {order} en el siguiente cuadrante, sumando {raised}."
    ),
    "magic-step.strachey-left": (
        "Las filas de arriba se quedan cortas por la izquierda: se intercambian las primeras "
        "casillas de las filas {row} y {lower}."
    ),
    "magic-step.strachey-middle": (
        "En las filas {row} y {lower} el intercambio empieza una columna más adentro, lo que "
        "corrige las diagonales."
    ),
    "magic-step.strachey-right": (
        "Eso fue algo excesivo: se intercambian las últimas casillas de las filas {row} y "
        "{lower} para compensarlo."
    ),
    "magic-step.hire-primary": (
        "El cuadrado primario lleva del 1 al {order}, con la misma suma en cada línea."
    ),
    "magic-step.hire-root.odd": (
        "El cuadrado raíz es su reflejo, menos 1 y por {order}. Los números del primario quedan "
        "en las esquinas."
    ),
    "magic-step.hire-root.even": (
        "El cuadrado raíz es su traspuesto, menos 1 y por {order}. Los números del primario "
        "quedan en las esquinas."
    ),
    "magic-step.hire-pairs": (
        "Se pone uno sobre otro. Ninguna pareja se repite, así que tampoco se repetirá "
        "ninguna suma."
    ),
    "magic-step.hire-add": "Se suman las parejas de la fila {row}.",
    "magic-step.product-outer": (
        "Se corta el cuadrado en bloques de {inner}×{inner}, numerados como un cuadrado "
        "mágico de orden {outer}."
    ),
    "magic-step.product-inner": "El bloque 1 recibe un cuadrado mágico de orden {inner}.",
    "magic-step.product-copy": "El bloque {turn} recibe el mismo cuadrado, sumando {raised}.",
    "magic-step.pattern-template": (
        "En la plantilla de {author} cada línea suma {total}, valgan lo que valgan las letras."
    ),
    "magic-step.pattern-values": "Se eligen valores que den números consecutivos: {values}.",
    "magic-step.pattern-cell": "En {cell}, {formula} = {number}.",
    "magic-step.progression": (
        "Se pone {first} en lugar del 1 y se sigue de {increment} en {increment}. Todas las "
        "líneas cambian igual, así que el cuadrado sigue siendo mágico."
    ),
    "magic-step.sums": "Hecho: cada fila, columna y diagonal suma {constant}.",
    "reckoning": "Es decir: {sums}",
    "magic-step.whole-pandiagonal": (
        "Cada número se forma con dos dígitos, y cada dígito se reparte de modo que equilibre"
        " también las diagonales quebradas."
    ),
    "magic-step.whole-random": (
        "Este cuadrado se eligió al azar, así que ninguna regla lo da casilla a casilla."
    ),
    "magic-step.whole-remainder": (
        "Todos los números se desplazan por igual, y una casilla de cada línea recibe lo que "
        "falta de la suma."
    ),
    "magic-step.long-diagonals": (
        "El atajo: se sombrean solo las dos diagonales largas, que se quedan como están."
    ),
    # Lessons
    "lesson.magic-two-diagonals": (
        "El error: conservar solo las dos diagonales largas e intercambiar el resto. Funciona"
        " en el orden 4 y falla en el 8."
    ),
    "moral.magic-two-diagonals": (
        "El método correcto conserva las diagonales de cada bloque de 4×4, que son la mitad "
        "de cada fila y columna."
    ),
    "lesson-step.four-works": (
        "En el orden 4 el comprobador lo da por bueno, pues las diagonales largas son la "
        "mitad de cada línea. Ahora, lo mismo en el orden 8."
    ),
    # The page
    "show-direction": "{method}, {direction}",
    "bad-date": "Elija primero una fecha.",
    "designed": "Un cuadrado mágico de orden 10 con {date} en el centro.",
    "hint.magic": "El {number} en {cell} lleva a un cuadrado mágico.",
    "page.magic": "Cuadrados mágicos",
    "page.order": "Orden",
    "page.new-puzzle": "Nuevo reto",
    "page.baizi": "El cuadrado Baizi de Macao",
    "page.date": "Una fecha",
    "page.design": "En el centro",
    "page.goal-magic": (
        "Escriba {to_type} de modo que cada fila, columna y diagonal sume {constant}."
    ),
    "page.progress-magic": "Números escritos: {done} de {total}.",
    "page.row-sum": "Suma de la fila {n}",
    "page.col-sum": "Suma de la columna {n}",
    "page.diagonal-sum": "Suma de la diagonal",
    "page.show-magic-two-diagonals": "Lección: solo dos diagonales",
    "option.magic.order": "El orden que debe tener el cuadrado.",
    "wrong-order.asked": "El cuadrado es de orden {order}, no {wanted}.",
    "empty-cells": (
        "El cuadrado no está terminado: {count:# casilla está vacía/# casillas están vacías}, en "
        "{named}."
    ),
    "repeats.number": "El {number} aparece {times} veces, en {named}.",
    "repeats.more": "Hay más números repetidos.",
    "repeats.only": "{fault} Si pueden repetirse, añada --repeats.",
    "on-page.repeats.only": "{fault}",
    "written-sum": "La suma escrita es errónea: es {sum}, no {written}.",
    "written-sum.line": (
        "La suma escrita en la línea {line} es errónea: debe ser {sum}, no {written}."
    ),
    "other-sum": "Las líneas suman {sum}, pero la ficha pide {wanted}.",
    "read-one-line": "los números de una línea son los del cuadrado, fila a fila",
    "read-of-worksheet": "en la ficha, {note}",
    "limit.repeats-order": (
        "orden {most}, para saber si una ficha obliga a las repeticiones de un cuadrado"
    ),
    "in-line.row": "la fila {n}",
    "in-line.column": "la columna {n}",
    "in-line.descending": "la diagonal desde arriba a la izquierda",
    "in-line.rising": "la diagonal desde arriba a la derecha",
    "line.broken": "La diagonal quebrada que pasa por {cell} y {other}",
    "in-line.broken": "la diagonal quebrada que pasa por {cell} y {other}",
    "line.pair": "La pareja de {cell} y {other}",
    "in-line.pair": "la pareja de {cell} y {other}",
    "line.centre": "La casilla central",
    "in-line.centre": "la casilla central",
    "line-times": "{line} ({times} veces)",
    "metavar.date": "FECHA",
    "metavar.numbers": "A,B,…",
    "help.magic.solve": (
        "Resuelve un ejercicio con cualesquiera números.\nPueden ser enteros, negativos, "
        "decimales o fracciones. En un archivo, una casilla vacía va en blanco o lleva un punto, "
        "_ o ?; el 0 es un número."
    ),
    "help.magic.sheet": (
        "Crea una hoja de ejercicios para imprimir, con sus soluciones.\nSon de orden N, de 3 a "
        "8; por omisión, 3."
    ),
    "help.magic.birthday": (
        "Construye un cuadrado mágico que contiene una fecha.\nEscriba la fecha como 22/12/1887 o "
        "1887-12-22."
    ),
    "help.magic.list": (
        "Enumera los cuadrados que respetan los números dados.\nCon --out, x.pdf, x.svg, x.png o "
        "x.tex es una galería."
    ),
    "option.magic.numbers": "Los números que se usan, o un archivo con ellos. Pueden repetirse.",
    "option.magic.known-sum": "La suma de cada línea, si se conoce.",
    "option.magic.kind": "Los números: {names}. El último es del 1 a N².",
    "option.magic.working": "Añade la resolución a las soluciones; sin --key, la muestra.",
    "option.magic.birthday-order": (
        "4, con la fecha en la fila de arriba; o 6, 8, 10, …, con ella en el centro."
    ),
    "method.algebra": "álgebra",
    "method.relabelling": "reetiquetado",
    "condition.numbers": "usando {numbers}",
    "condition.sum": "de suma {sum}",
    "condition.any": "admitiendo cualquier número",
    "condition.different": "de números enteros distintos",
    "condition.clues": "con {clues:# pista/# pistas}",
    "condition.given": "con las pistas dadas",
    "condition.repeats": "en el que pueden repetirse números",
    "numbers.one": "el número {least}",
    "numbers.run": "los números del {least} al {largest}",
    "numbers.progression": "los números del {least} al {largest}, de {step} en {step}",
    "numbers.many": "{count} números elegidos, del {least} al {largest}",
    "numbers.listed": "los números {numbers}",
    "subject.sheet": "una hoja con {count:# ejercicio/# ejercicios} de orden {order}",
    "subject.birthday.top": "un cuadrado mágico con la fecha {date} en la fila de arriba",
    "subject.birthday": "un cuadrado mágico de orden {order} con la fecha {date} en el centro",
    "solutions.one": "Es la única solución.",
    "solutions.many": "Hay infinitas soluciones, y esta es una de ellas.",
    "try-solve": "Con otros números sí se puede: {command}",
    "try-solve.file": (
        "Con otros números sí se puede: escriba un punto en cada casilla vacía y pase el archivo "
        "a «damero magic solve»."
    ),
    "contradiction": (
        "Estas líneas se contradicen. Tome por un lado {one}; por otro, {another}. Ambos lados "
        "tienen las mismas casillas vacías, así que sus números dados deberían sumar lo mismo; "
        "pero suman {first} y {second}."
    ),
    "contradiction.full": (
        "Dos líneas completas se contradicen: {one} suma {first}, pero {another} suma {second}."
    ),
    "contradiction.sum": "{line} está completa y suma {n}, no {sum}.",
    "contradiction.lacking": (
        "Estas líneas se contradicen. Tome por un lado {one}; por otro, {another}. Ambos lados "
        "tienen las mismas casillas vacías; pero para que cada línea sume {sum}, esas casillas "
        "deben sumar {first} por un lado y {second} por el otro."
    ),
    "contradiction.pairs": (
        "Se llenen como se llenen las casillas vacías, no pueden dar todas su suma: {lines}."
    ),
    "uneven-total": (
        "Los números suman {total}, así que cada fila tendría que sumar {share}; y no hay "
        "{order} de ellos que lo hagan."
    ),
    "unpaired": (
        "Las casillas opuestas deben sumar siempre lo mismo, así que el número menor va con el "
        "mayor, y así hacia dentro; pero {least} y {largest} no suman lo mismo que {one} y "
        "{partner}."
    ),
    "out-of-range.set": "El {number} de {cell} no es uno de los números.",
    "number-twice.more": (
        "El {number} aparece en {cells}, pero entre los números solo está {times} veces."
    ),
    "line-sum.absent": (
        "{line} necesita {n} para llegar a {constant}, y ese no es uno de los números."
    ),
    "other-numbers": "Los números no son los que se pidieron.",
    "beyond-the-searches": (
        "Ninguna búsqueda admite un cuadrado pandiagonal de esos números con más de {most} "
        "casillas vacías."
    ),
    "too-few-clues.level": (
        "Una línea con un solo hueco llena una sola casilla, así que en este nivel hacen falta "
        "{least} pistas o más."
    ),
    "no-such-worksheet": (
        "Ninguno de {tries} intentos dio ese nivel con esa cantidad de pistas; cambie --clues u "
        "omítalo."
    ),
    "puzzle-task.no-sum": (
        "Use los números del 1 al {last}, una vez cada uno, de modo que todas las filas, "
        "columnas y diagonales sumen lo mismo."
    ),
    "what.numbers": "Cada uno de los números",
    "bad-numbers": "«{given}» no es una lista de números, como 2,3,5, ni un archivo.",
    "number-count": "Un cuadrado de orden {order} lleva {cells:# número/# números}, no {given}.",
    "conflict.numbers": (
        "Un método necesita números en progresión aritmética; omita --method y --direction."
    ),
    "file.no-numbers": "no contiene una lista de números",
    "file.zeros": (
        "tiene {count} ceros y ninguna casilla vacía, y aquí el 0 es un número; escriba un punto "
        "(None en Python) en cada casilla vacía"
    ),
    "read-zeros-empty": "cada 0 es una casilla vacía",
    "read-day-first": "la fecha lleva primero el día: día {day} del mes {month}",
    "bad-date.form": (
        "«{given}» no se puede leer como fecha; escríbala en cifras y con el año entero, como "
        "22/12/1887 o 1887-12-22."
    ),
    "bad-date.day": "La fecha «{given}» no existe en el calendario.",
    "bad-birthday-order": "El cuadrado de una fecha debe tener orden par, desde 4, no {order}.",
    "birthday.quarters": "También cada uno de los cuatro cuadrantes.",
    "birthday.not-positive": (
        "Esta fecha no deja sitio para números distintos y todos mayores que 0."
    ),
    "birthday.centre": (
        "En el centro se leen las centenas del año, el resto del año, el mes y el día, como en "
        "el monumento de Macao."
    ),
    "birthday.normal": "Contiene los números del 1 al {last}, una vez cada uno.",
    "birthday.changed": (
        "Con esta fecha no puede contener justo del 1 al {last}: lleva {added} en lugar de "
        "{dropped}."
    ),
    "birthday.changed.many": (
        "Con esta fecha no puede contener justo del 1 al {last}: sus números van del {least} al "
        "{largest}."
    ),
    "bad-choice.number-kind": "No existe el tipo de número «{given}»; {advice}",
    "number-kind.whole": "enteros",
    "number-kind.negative": "negativos",
    "number-kind.decimal": "decimales",
    "number-kind.fraction": "fracciones",
    "number-kind.normal": "normal",
    "sheet.title": "Cuadrados mágicos",
    "sheet.sum": "Suma",
    "sheet.rule.whole": (
        "Completa las casillas vacías para que cada fila, cada columna y las dos diagonales "
        "sumen lo mismo."
    ),
    "sheet.rule.negative": (
        "Completa las casillas vacías para que cada fila, cada columna y las dos diagonales "
        "sumen lo mismo. Los números pueden ser positivos, negativos o cero."
    ),
    "sheet.rule.decimal": (
        "Completa las casillas vacías con números decimales para que cada fila, cada columna y "
        "las dos diagonales sumen lo mismo."
    ),
    "sheet.rule.fraction": (
        "Completa las casillas vacías con fracciones para que cada fila, cada columna y las dos "
        "diagonales sumen lo mismo. Simplifica los resultados."
    ),
    "sheet.rule.normal": (
        "Usa cada número del 1 al {last} una sola vez, para que cada fila, cada columna y las "
        "dos diagonales sumen lo mismo."
    ),
    "sheet.find-the-sum": "Si falta la suma, calcúlala también.",
    "working.start": "Se parte de los números dados.",
    "working.start.empty": "No se da ningún número.",
    "working.sum": "La suma es {sum}.",
    "working.full": "{line} está completa: {sum}. Así que cada línea debe sumar {number}.",
    "working.full.pair": (
        "{line} se conoce: {sum}. Todas las parejas suman lo mismo, así que cada línea debe "
        "sumar {number}."
    ),
    "working.gap": "{line} tiene un solo hueco, así que {cell} es {sum}.",
    "working.two": (
        "{line} y {second} suman lo mismo y comparten {other}, así que sus demás casillas suman "
        "igual: {cell} es {sum}."
    ),
    "working.three": (
        "{line} necesita {lack} más, y {second}, {its}. Comparten {cell}, y sus otros huecos son "
        "los dos de {third}, que necesita {last}. Así que el doble de {cell} es {sum}, y vale "
        "{number}."
    ),
    "working.unused": (
        "{line} necesita {lack} más, y con los números sin usar solo sale como {ways}. Y "
        "{second} necesita {its}: {its_ways}. Comparten {cell}, y solo el {number} sirve para "
        "las dos."
    ),
    "working.centre": (
        "En un cuadrado de 3×3 el centro es un tercio de la suma: {sum} ÷ 3 = {number}."
    ),
    "working.centre.sum": (
        "En un cuadrado de 3×3 el centro es un tercio de la suma, así que la suma es 3 × "
        "{centre} = {number}."
    ),
    "working.centre.ends": (
        "En un cuadrado de 3×3 el centro es un tercio de la suma, así que los extremos de {line} "
        "suman el doble del centro: {sum}. El centro es {number}."
    ),
    "working.elimination": (
        "Ninguna regla sencilla sirve, así que se comparan muchas líneas: {one} frente a "
        "{another}. Las demás casillas vacías se cancelan, y {cell} vale {number}."
    ),
    "working.elimination.sum": (
        "Ninguna regla sencilla sirve, así que se comparan muchas líneas: {one} frente a "
        "{another}. Todas las casillas vacías se cancelan, y la suma es {number}."
    ),
    "working.choose": "Los datos no determinan {cell}, así que se elige un número: {number}.",
    "working.choose.many": (
        "Los datos no determinan estas {count} casillas, así que se eligen sus números."
    ),
    "working.try": (
        "Aquí no sirve ninguna regla, así que se prueba cada número sin usar en {cell}. Solo el "
        "{number} lleva a un cuadrado."
    ),
    "working.wrong": "Pero ahora {line} suma {total}, no {target}. Así que no hay solución.",
    "magic-step.whole-search": (
        "Ningún método sirve para estos números, así que este cuadrado se halló con una búsqueda."
    ),
    "limit.listed-numbers": "{most} números en un conjunto",
    "limit.number-spread": "{most} pasos entre el menor número de un conjunto y el mayor",
    "limit.property-order": "orden {most}, para completar un cuadrado con una propiedad",
    "limit.solving-order": "orden {most}, para un cuadrado de cualesquiera números",
    "limit.solving-pandiagonal": (
        "orden {most}, para un cuadrado pandiagonal de cualesquiera números"
    ),
    "limit.listing-empty": (
        "{most} casillas vacías, para recorrer todos los cuadrados; fije más números"
    ),
    "read-sum": "el archivo da la suma, {sum}",
    "solutions.repeats": "Algunos números se repiten, y aquí no puede ser de otro modo.",
    "contradiction.centre": (
        "{line} suma {sum}. Pero la fila central, la columna central y las dos diagonales "
        "obligan a que la suma de un cuadrado de 3×3 sea el triple de su centro, y el triple de "
        "{centre} es {thrice}."
    ),
    "contradiction.centre.sum": (
        "La fila central, la columna central y las dos diagonales obligan a que la suma de un "
        "cuadrado de 3×3 sea el triple de su centro; y el triple de {centre} es {thrice}, no "
        "{sum}."
    ),
    "working.gap.pair": (
        "Las casillas opuestas suman el doble de la media de una línea, 2 × {constant} ÷ "
        "{order}, así que {cell} es {sum}."
    ),
    "working.gap.centre": (
        "El centro es su propia casilla opuesta, así que es la media de una línea: {constant} ÷ "
        "{order} = {sum}."
    ),
    # The classroom
    "help.magic.judge": (
        "Corrige el programa de un estudiante, o una carpeta de ellos.\nEl programa lee un orden "
        "N, y escribe un cuadrado mágico con los números del 1 a N², o que no existe. Puede ser un "
        "fuente en Python, C, C++ o Java, o un ejecutable.\nCada programa queda confinado en una "
        "carpeta propia, salvo que añada --trust."
    ),
    "help.magic.example": (
        "Muestra un programa modelo para el diálogo de ask.\nEl lenguaje es uno de {names}; por "
        "defecto Python, o el de --out."
    ),
    "option.magic.all": "Prueba cada orden cinco veces, por si el programa usa el azar.",
    "group.order-1": "Orden 1",
    "group.order-2": "Orden 2",
    "group.odd": "Órdenes impares",
    "group.doubly-even": "Órdenes 4, 8, 12, 16 y 20",
    "group.singly-even": "Órdenes 6, 10, 14 y 18",
    "expected.square": (
        "un cuadrado de orden {order}, con una fila por línea y espacios entre los números"
    ),
    "wrong-yes.square": "Eso es un sí, pero no existe ningún cuadrado mágico de orden 2.",
    "wrong-no.square": "Eso es un no, pero sí existe un cuadrado mágico de orden {order}.",
    "not-normal.lacks": (
        "Un cuadrado de orden {order} debe contener el número {number}, y este no lo tiene."
    ),
    "mistake.no-square-at-all": (
        "dice que no a cualquier orden, y eso no puntúa. Solo el orden 2 carece de cuadrado."
    ),
    "mistake.from-zero": "sus números empiezan en 0. Sume 1 a cada uno, para que vayan del 1 a N².",
    "mistake.run-together": (
        "sus números se juntan, o alguna casilla quedó sin rellenar. Escriba un espacio tras "
        "cada uno, pues llegan a tener tres cifras."
    ),
    "mistake.too-small": (
        "solo funciona hasta cierto orden. Busque una matriz o un límite demasiado pequeños "
        "para el orden 20."
    ),
    "mistake.order-one": (
        "rechaza el orden 1, pero el número 1 solo ya es un cuadrado mágico. Únicamente el "
        "orden 2 carece de él."
    ),
    "mistake.order-two": "el orden 2 necesita un caso propio, que diga que no hay cuadrado.",
    "mistake.only-odd": (
        "solo construye órdenes impares. Todo orden par desde 4 también tiene cuadrado: los "
        "múltiplos de 4 por un método, y los demás por otro."
    ),
    "mistake.odd-for-even": (
        "su método solo vale para órdenes impares. Los múltiplos de 4 necesitan un segundo "
        "método, y los demás pares, un tercero."
    ),
    "mistake.two-diagonals": (
        "solo trata aparte las dos diagonales largas, lo que funciona únicamente en el orden 4."
        " Desde el orden 8 hacen falta las diagonales de cada bloque de 4×4."
    ),
    "mistake.diagonals-off": (
        "sus filas y columnas están bien, pero las diagonales también deben dar la suma. Revise"
        " dónde empieza el método, y qué hace en la fila central."
    ),
    "mistake.family.odd": "su método para los órdenes impares falta o está mal.",
    "mistake.family.doubly-even": "su método para los múltiplos de 4 falta o está mal.",
    "mistake.family.singly-even": (
        "su método para órdenes como 6 y 10 falta o está mal. Son pares pero no múltiplos de 4,"
        " y necesitan uno propio."
    ),
    "example.magic.about": (
        "Lee un orden n y escribe un cuadrado mágico: los números del 1 a n * n, con la misma "
        "suma en cada fila, columna y diagonal larga. Las filas y las columnas se cuentan desde"
        " 0."
    ),
    "example.magic.odd": (
        "Orden impar. Se empieza en el centro de la fila de arriba y se avanza hacia arriba y a"
        " la derecha, volviendo a entrar por el borde opuesto. Cada n números esa casilla ya "
        "está ocupada, y entonces se baja."
    ),
    "example.magic.fours": (
        "Múltiplo de 4. Se escriben los números en orden de lectura y se conservan los de las "
        "diagonales de cada bloque de 4 por 4. Cada uno de los demás se cambia por su "
        "complemento, n * n + 1 - number."
    ),
    "example.magic.core": (
        "Para caber dentro de una orla, puede dejar un margen alrededor y llevar todos sus "
        "números aumentados."
    ),
    "example.magic.border": (
        "La orla, para los órdenes 6, 10, 14, etc. Lleva los números más bajos y los más altos,"
        " en parejas que suman n * n + 1 y quedan enfrentadas a través del cuadrado."
    ),
    "example.magic.letters": (
        "Una letra dice dónde va cada número bajo: P y Q son las dos esquinas de arriba, y T, "
        "B, L y R, los lados de arriba, abajo, izquierda y derecha. Diez letras forman la orla "
        "del orden 6. Cada ocho más suman lo mismo a un lado que al opuesto."
    ),
    "example.magic.two": "El orden 2 es el único sin cuadrado mágico.",
    "example.magic.inside": (
        "Dentro va un cuadrado de orden n - 2, por encima de los números bajos de la orla."
    ),
    "mistake.every-family": (
        "fallan todas las familias de órdenes, así que revise primero lo que comparten: cómo se"
        " crea, se rellena y se escribe la matriz."
    ),
    # Reasons
    "too-few-clues.two": (
        "Dos pistas nunca bastan en este orden: entre sus {count} cuadrados, dos números "
        "cualesquiera que uno tenga en dos casillas los tiene ahí también otro."
    ),
    "no-completion.low": (
        "En conjunto, a {lines} aún les falta {need}. Con los mayores números que quedan, sus "
        "casillas vacías solo dan {reach}{shared}."
    ),
    "no-completion.high": (
        "En conjunto, a {lines} solo les falta {need}. Aun con los menores números que quedan, "
        "sus casillas vacías dan {reach}{shared}."
    ),
    "shared-cells": ", contando cada casilla una vez por cada una de esas líneas en que está",
    "no-completion.forced": (
        "Las sumas obligan a poner {n:# número más/# números más}, y entonces hay una "
        "contradicción. {why}"
    ),
    "why-magic.lack": (
        "{line} necesita {need} en {gaps:# casilla vacía/# casillas vacías} para sumar {sum}."
    ),
    "why-magic.stuck": "{lacks} Los números que quedan no pueden dar eso: callejón sin salida.",
    "why-magic.no-number": (
        "{lacks} Ninguno de los números que quedan sirve para todo eso en {cell}: callejón sin "
        "salida."
    ),
    "why-magic.one-number": (
        "{lacks} De los números que quedan, en {cell} solo puede ir el {names}."
    ),
    "why-magic.numbers": (
        "{lacks} De los números que quedan, en {cell} solo puede ir uno de estos: {names}."
    ),
    "why-magic.forced": "Así que en {cell} va el {n}.",
    "why-magic.tried": "Supongamos que en {cell} va el {n}.",
    "why-magic.full": "{lacks} Es un callejón sin salida.",
    "page.method-siamese": "El método siamés",
    "page.method-staircase": "Las terrazas de Bachet",
    "page.method-lozenge": "El método del losange",
    "page.method-symmetry": "El método de simetría",
    "page.method-diagonal": "El método de las diagonales",
    "page.method-enlargement": "La ampliación",
    "page.method-strachey": "El método de Strachey",
    "page.method-lux": "El método LUX de Conway",
    "page.method-de-la-hire": "El método de De la Hire",
    "page.method-concentric": "Cuadrados concéntricos",
    "page.method-product": "El producto de dos cuadrados",
    "page.method-pattern": "El método de los patrones",
    "page.method-border": "Añadir un borde",
    "page.square-mode": "Rellenar uno",
    "page.exercise-mode": "Mi ejercicio",
    "page.goal-exercise": (
        "Escriba los números que da su ejercicio (como 7; -2; 0,5; 3/4). «Terminar» calcula los"
        " demás."
    ),
    "page.progress-exercise": "Números escritos: {done} de {total}.",
    "page.known-sum": "La suma, si la dan",
    "page.show-working": "El razonamiento de un alumno",
    "page.keys-typing": (
        "Escriba un número en una casilla. Tab o Intro pasa a la siguiente, las flechas se "
        "mueven por el cuadrado y Esc sale de él."
    ),
    "page.birthday-title": "Cuadrados de cumpleaños",
    "page.birthday": "En la primera fila",
    "page.number-kind": "Números",
    "page.choice-whole": "Naturales",
    "page.choice-negative": "También negativos",
    "page.choice-decimal": "Decimales",
    "page.choice-fraction": "Fracciones",
    "page.choice-normal": "De 1 a N²",
    "designed.top-row": (
        "Un cuadrado mágico con {date} en la primera fila. Cada línea suma {constant}."
    ),
    "line-sum.over": "{line} ya suma {n}, así que se pasará de {constant}.",
    "too-many-digits": "Eso necesita un número de más de nueve cifras, que no cabe en la página.",
    "on-page.no-such-worksheet": "Ninguno de los {tries} intentos dio ese nivel.",
    "what.pin.typed": "El número de {cell}",
    "page.with-repeats": "Algunos números salen más de una vez.",
}
