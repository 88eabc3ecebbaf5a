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
    "magic-step.ring-row": (
        "El {low} va en {cell} y el {high} enfrente, y añaden {pair} a su fila."
    ),
    "magic-step.staircase-run": (
        "Se escriben del {first} al {last} en diagonal, hacia arriba y a la derecha. Lo que "
        "sobresale del cuadrado espera en una terraza."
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
        "Se marca el rombo que une los centros de los lados: en él caben justo los impares."
    ),
    "magic-step.lozenge-odd": "Se escribe {numbers} en el rombo, hacia arriba y a la derecha.",
    "magic-step.lozenge-even": (
        "Esa diagonal sigue, dando la vuelta por los bordes, en las esquinas, con {numbers}."
    ),
    "magic-step.symmetry-mark": (
        "En el cuadrante superior izquierdo se marca la mitad de las casillas de cada fila y "
        "columna."
    ),
    "magic-step.symmetry-mirror": (
        "Se reflejan las marcas en los otros cuadrantes, para que cada línea reciba tantos "
        "números bajos como altos."
    ),
    "magic-step.symmetry-forwards": (
        "Contando hacia delante desde la primera casilla, se llenan las casillas sin marcar "
        "de la fila {row}."
    ),
    "magic-step.symmetry-backwards": (
        "Contando hacia atrás desde la última casilla, se llenan las casillas marcadas de la "
        "fila {row}."
    ),
    "magic-step.lux-letters": (
        "Cada bloque de 2×2 recibe una letra: {rows} filas de L, una de U y el resto de X."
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
        "Para distinguirlos, se reparten del 0 al 3 en cada bloque de modo que todas las "
        "líneas sumen lo mismo."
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
    "magic-step.hire-root.odd": "El cuadrado raíz es su reflejo, menos 1 y por {order}.",
    "magic-step.hire-root.even": "El cuadrado raíz es su traspuesto, menos 1 y por {order}.",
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
        "El atajo: se marcan solo las dos diagonales largas, que se quedan como están."
    ),
}
