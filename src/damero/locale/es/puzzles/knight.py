WORDS = {
    # Its names, commands and options
    "name.knight": "caballo",
    "welcome.knight": "damero caballo move f1 e3    ¿es legal este salto?",
    "metavar.from": "ORIGEN",
    "metavar.to": "DESTINO",
    "help.knight": "El caballo: su salto, rutas y recorridos.",
    "help.knight.ask": "Pregunta dos casillas y dice si forman un salto de caballo.",
    "help.knight.move": "Dice si un salto es legal y, si no, por qué.",
    "option.knight.closed": "El recorrido debe acabar a un movimiento de su inicio.",
    "option.knight.closed-count": "Cuenta los recorridos cerrados, cada ciclo una vez.",
    "option.knight.closed-list": "Enumera los recorridos cerrados, cada ciclo una vez.",
    "option.knight.block": "Un hueco, donde el caballo no puede caer. Se puede repetir.",
    "option.knight.start": "La primera casilla.",
    "option.knight.end": "La última casilla.",
    "help.knight.path": "Busca una ruta mínima, o la distancia a cada casilla.",
    "help.knight.tour": "Recorre cada casilla libre una sola vez.",
    "help.knight.count": (
        "Cuenta los recorridos.\nUn recorrido y su inverso son dos, salvo con --closed."
    ),
    "help.knight.list": (
        "Enumera los recorridos, uno por línea, según los encuentra.\n"
        "Son los mismos que cuenta la orden contar."
    ),
    "help.knight.check": (
        "Comprueba una cuadrícula numerada o una lista de casillas, y señala cada paso erróneo."
    ),
    # Answers, reasons, faults and refusals
    "method.merge": "fusión",
    "method.cover": "recubrimiento",
    "limit.counting-cells": "{most} casillas para contar recorridos",
    "limit.listing-cells": "{most} casillas para enumerar recorridos",
    "limit.route": "{most} movimientos en una ruta",
    "subject.move": "un salto de caballo de {cell} a {other} en el tablero de {board}",
    "what.row": "La fila",
    "bad-file-letter": "La columna debe ser una letra, como e, no «{given}».",
    "not-a-move": (
        "De {cell} a {other} hay {rows:# fila/# filas} y {cols:# columna/# columnas}; el "
        "caballo avanza 2 en un sentido y 1 en el otro."
    ),
    "not-a-move.still": "El caballo debe salir de {cell}: quedarse quieto no es un salto.",
    "subject.route": "una ruta mínima de {cell} a {other} en el tablero de {board}",
    "subject.distances": (
        "los movimientos mínimos desde {cell} hasta cada casilla del tablero de {board}"
    ),
    "subject.tour": "un recorrido del caballo por el tablero de {board}",
    "subject.closed-tour": "un recorrido cerrado del caballo por el tablero de {board}",
    "subject.from": "{subject}, desde {cell}",
    "subject.to": "{subject}, hasta {cell}",
    "subject.cycles": "recorridos cerrados del tablero de {board}, contando cada ciclo una vez",
    "subject.numbered-tours": "recorridos numerados del tablero de {board}",
    "route-length": "{moves:# movimiento/# movimientos}.",
    "farthest": "La casilla alcanzable más lejana está a {moves:# movimiento/# movimientos}.",
    "tour-ends": "Empieza en {cell} y acaba en {other}.",
    "tour-ends.closed": (
        "Empieza en {cell} y acaba en {other}, a un movimiento, así que es cerrado."
    ),
    "queen-on-board": (
        "El tablero tiene una reina en {cell}; para el caballo, marque los huecos con #."
    ),
    "other-board": "La cuadrícula es de {grid}, pero el tablero es de {board}.",
    "unreachable": "Ninguna sucesión de movimientos lleva de {cell} a {other}.",
    "illegal-step": (
        "Del paso {step} en {cell} al paso {next} en {other} no hay un movimiento de caballo."
    ),
    "repeated-cell": "{cell} se visita otra vez.",
    "repeated-number": "El paso {number} está en {cell} y también en {other}.",
    "missing-number": "Falta el paso {number}.",
    "missing-cell": "{cell} no se visita nunca.",
    "bad-step-number": "El {number} de {cell} no es un paso del 1 al {last}.",
    "not-closed": (
        "El final, en {cell}, no está a un movimiento de caballo del inicio, en {other}."
    ),
    "wrong-end": "No empieza o no acaba donde debe.",
    "wrong-end.first": "Empieza en {cell}, no en {other}.",
    "wrong-end.last": "Acaba en {cell}, no en {other}.",
    "wrong-distance": "La distancia hasta {cell} es errónea.",
    "property.closed": "cerrado",
    "too-few-cells": "Con {cells:# casilla libre/# casillas libres} no hay tal recorrido.",
    "same-ends": (
        "Un recorrido visita {cell} una vez, así que no puede empezar y acabar ahí; --closed "
        "con solo --start vuelve a ella."
    ),
    "too-narrow": (
        "En un tablero de {width:# casilla/# casillas} de ancho el caballo no alcanza todas "
        "las casillas."
    ),
    "schwenk": (
        "Por el teorema de Schwenk (1991), un tablero de 3 por {length} no tiene recorrido cerrado."
    ),
    "four-wide.closed": (
        "En un tablero de 4 de ancho, las líneas exteriores solo llevan a las interiores, así"
        " que un recorrido cerrado las alternaría; como también alterna colores, solo pisaría"
        " casillas exteriores de un color (teorema de Schwenk)."
    ),
    "four-wide.end": (
        "En un tablero de 4 de ancho, las líneas exteriores solo llevan a las interiores. Un "
        "recorrido necesita un movimiento entre casillas interiores para pisar las exteriores"
        " de ambos colores, así que sus dos extremos son exteriores, y {cell} no lo es."
    ),
    "colours": (
        "Cada movimiento cambia de color, pero hay {more} casillas libres de un color y solo "
        "{fewer} del otro."
    ),
    "colours.closed": (
        "Cada movimiento cambia de color, así que un recorrido cerrado necesita tantas "
        "casillas de uno como de otro; aquí son {more} y {fewer}."
    ),
    "colours.end": (
        "Cada movimiento cambia de color, así que con {more} casillas de un color y {fewer} "
        "del otro ambos extremos son del primero, y {cell} no lo es."
    ),
    "colours.same": (
        "Cada movimiento cambia de color, así que un recorrido de {cells} casillas tiene "
        "extremos de distinto color, pero {cell} y {other} son del mismo."
    ),
    "dead-end": (
        "Una casilla con una sola vecina tiene que ser un extremo, y al recorrido no le "
        "quedan extremos suficientes para {cells}."
    ),
    "dead-end.alone": "Ningún movimiento llega a {cell}.",
    "dead-end.closed": (
        "{cell} tiene una sola vecina, y un recorrido cerrado necesita dos para pasar por ella."
    ),
    "in-pieces": "El tablero está partido: ningún camino lleva de {cell} a {other}.",
    "cut-cell": (
        "Toda ruta entre dos partes del tablero pasa por {cell}, así que un recorrido cerrado"
        " la necesitaría dos veces."
    ),
    "forced-moves": (
        "Las casillas sin vecinas de sobra fuerzan unos movimientos, que descartan otros. {why}"
    ),
    "forced-moves.crowded": (
        "Las casillas sin vecinas de sobra fuerzan en {cell} más movimientos de los que un "
        "recorrido hace ahí."
    ),
    "no-cover": (
        "En un recorrido cerrado cada casilla tiene dos vecinas, la anterior y la siguiente. "
        "Aquí no se les pueden dar dos a todas a la vez, ni siquiera formando varios circuitos "
        "separados."
    ),
    "no-cover.open": (
        "En un recorrido cada casilla tiene dos vecinas, la anterior y la siguiente, y un "
        "extremo tiene una. Aquí no se les pueden dar a todas a la vez, ni siquiera si algunas "
        "formasen circuitos separados."
    ),
    "no-tour": "Una búsqueda completa no encontró tal recorrido.",
    "read-extent.blocks": "los huecos están en un tablero de {rows}×{cols}, que --board cambia",
    "hopeless.tours": (
        "El tablero de {board} es demasiado ancho para contar sus recorridos en la memoria de "
        "ningún ordenador."
    ),
    "hopeless.memory.about": (
        "Este recuento necesita unos {needed} {unit} de memoria y solo hay {free} {unit} "
        "libres; {advice}"
    ),
    "hopeless.memory.roughly": (
        "Este recuento necesita del orden de {needed} {unit} de memoria y solo hay {free} {unit} "
        "libres; {advice}"
    ),
    "hopeless.smaller": "pruebe un tablero más estrecho.",
    "hopeless.smaller-or-closed": (
        "pruebe un tablero más estrecho, o --closed, que necesita mucha menos."
    ),
    "long-count": "Este recuento tarda minutos, o más. Ctrl-C lo detiene.",
    "long-count.open": (
        "Este recuento tarda minutos, o más. Contar solo los recorridos cerrados, con --closed, es "
        "unas diez veces más rápido."
    ),
    "listed.all.tours": "{count:# recorrido/# recorridos} en total: {subject}.",
    "listed.first.tours": "{count:# recorrido/# recorridos}, y la lista sigue: {subject}.",
    "wrong-tour-in-list": "Uno de los caminos de la lista no es un recorrido como el que se pidió.",
    "bad-move": (
        "«{given}» no es un movimiento: indique dos casillas, como en f1 e3, f1e3 o Cf1-e3."
    ),
    "from-one": "Si esa casilla tiene un 0 como primer paso, añada --base 0.",
    # Steps
    "true": "verdadero",
    "false": "falso",
    "knight-step.offset": (
        "De {cell} a {other} la fila cambia en {down:+} y la columna en {right:+}."
    ),
    "knight-step.two_up": "Desde {cell}, {other} está dos arriba y una a un lado: {value}.",
    "knight-step.two_down": "Desde {cell}, {other} está dos abajo y una a un lado: {value}.",
    "knight-step.two_left": (
        "Desde {cell}, {other} está dos a la izquierda y una arriba o abajo: {value}."
    ),
    "knight-step.two_right": (
        "Desde {cell}, {other} está dos a la derecha y una arriba o abajo: {value}."
    ),
    "knight-step.on_the_board": "Tanto {cell} como {other} están en el tablero: {value}.",
    "knight-step.legal": (
        "(Dos arriba, o dos abajo, o dos a la izquierda, o dos a la derecha) y en el tablero:"
        " {value}."
    ),
    "knight-step.allowed": "Así que el movimiento de {cell} a {other} es legal.",
    "knight-step.refused": "Así que el movimiento de {cell} a {other} no es legal. {why}",
    "leads-to": "Eso llevaría a lo sombreado: {cells}",
    "leads-to.nowhere": "Eso llevaría fuera del tablero",
    "knight-step.source": "El caballo está en {cell}, a 0 movimientos.",
    "goal": "La meta está sombreada: {cell}",
    "knight-step.wave": (
        "Toda casilla nueva a un movimiento de un {n} está a {wave:# movimiento/# "
        "movimientos}: un camino más corto ya la habría alcanzado."
    ),
    "knight-step.back": "Se retrocede: a {other} se llega desde {cell}, que lleva un {n}.",
    "knight-step.route": "Esa es una ruta mínima, de {moves:# movimiento/# movimientos}.",
    "knight-step.by-construction": (
        "Un tablero pequeño se cubre con ciclos, que luego se funden; uno mayor se compone de"
        " bloques así, unidos cambiando dos movimientos. Ahora se sigue el resultado."
    ),
    "knight-step.by-merge": (
        "Cada casilla recibe dos movimientos, lo que cubre el tablero con ciclos, y los "
        "ciclos vecinos se funden cambiando dos movimientos. Ahora se sigue el resultado."
    ),
    "knight-step.by-search": (
        "Una búsqueda probó los movimientos por turno, retrocediendo cuando una casilla "
        "quedaba aislada. Ahora se sigue el resultado."
    ),
    "knight-step.by-cp-sat": (
        "El resolutor exacto eligió una entrada y una salida para cada casilla. Ahora se "
        "sigue el resultado."
    ),
    "knight-step.by-warnsdorff": (
        "La regla de Warnsdorff: ir siempre a la casilla con menos salidas, y no retroceder nunca."
    ),
    "knight-step.first": "El caballo empieza en {cell}, con {onward:# salida/# salidas}.",
    "knight-step.move": "Paso {number}: a {cell}, que deja {onward:# salida/# salidas}.",
    "knight-step.fewest": (
        "Paso {number}: a {cell}, pues ninguna opción tiene menos salidas que ella, con {onward}."
    ),
    "ways": "Salidas de cada opción, con las demás sombreadas: {counts}",
    "ways.cell": "{count} desde {cell}",
    "knight-step.last": (
        "Paso {number}: a {cell}, la última casilla libre. El recorrido está completo."
    ),
    "knight-step.last.closed": (
        "Paso {number}: a {cell}, la última casilla libre. Un salto más lleva de vuelta a "
        "{other}, así que el recorrido es cerrado."
    ),
    # Lessons
    "lesson.knight-warnsdorff": (
        "El error: seguir la regla de Warnsdorff y afirmar que no hay recorrido cuando se atasca."
    ),
    "moral.knight-warnsdorff": (
        "Que una regla práctica se atasque no demuestra nada: desde el mismo inicio hay un "
        "recorrido."
    ),
    "lesson-step.stuck": (
        "El caballo se atasca en {cell}: ya ha visitado todas las casillas que están a un salto, "
        "y aún {left:queda # casilla/quedan # casillas}."
    ),
    # The page
    "hint.knight": "Ir a {cell} lleva a un recorrido.",
    "page.knight": "Caballo",
    "page.closed": "Cerrado",
    "page.goal-knight": (
        "Elija un inicio y visite cada casilla una vez. Los aros marcan los movimientos válidos."
    ),
    "page.progress-knight": "Casillas visitadas: {done} de {total}.",
    "page.a-knight": "caballo",
    "page.lit-knight": "movimiento válido",
    "page.show-tour": "Un recorrido",
    "page.show-path": "Una ruta mínima",
    "page.show-move": "La regla del movimiento",
    "page.show-knight-warnsdorff": "Lección: Warnsdorff se atasca",
    "read-steps-from-0": "pasos contados desde 0, que aquí se muestran desde 1",
    "read-returns": "la salida se repite al final, así que el recorrido debe ser cerrado",
    "file.no-tour": (
        "no contiene un recorrido: una cuadrícula con los pasos, o las casillas en orden"
    ),
    "file.one-line": (
        "«{given}» empieza una sola línea o columna de números, que puede significar muchas "
        "cosas; escriba los pasos en las filas del tablero, o enumere sus casillas en orden"
    ),
    # The laboratory
    "help.knight.compare": (
        "Compara los métodos de libro para recorridos.\nUn tamaño es como 6 o 5x6, o un "
        "intervalo como 5-8. Muestra una tabla de nodos y tiempo; con --out, una imagen es una "
        "gráfica en escala logarítmica."
    ),
    "compared.tours": "Recorridos del caballo: el trabajo de cada método hasta el primero",
    "compared.closed-tours": "Recorridos cerrados: el trabajo de cada método hasta el primero",
    "method.warnsdorff": "warnsdorff",
    "method.warnsdorff-backtracking": "warnsdorff-backtracking",
    "stuck": (
        "La regla de Warnsdorff se atasca en {cell}, tras {visited} de las {total} casillas. "
        "Eso no demuestra nada: aún puede haber un recorrido."
    ),
    "stuck.unclosed": (
        "La regla de Warnsdorff visita todas las casillas, pero acaba en {cell}, que no está a "
        "un salto de la salida. Eso no demuestra nada: aún puede haber un recorrido cerrado."
    ),
    "knight-step.ranks": "De {cell} a {other} la fila cambia en {up:+} y la columna en {right:+}.",
    "knight-step.by-backtracking": (
        "Vuelta atrás: se prueba cada salto por turno, desde arriba y desde la izquierda, y se "
        "retrocede en los callejones sin salida."
    ),
    "knight-step.by-warnsdorff-backtracking": (
        "Vuelta atrás en el orden de Warnsdorff: se prueba primero la casilla con menos "
        "salidas, y se retrocede en los callejones sin salida."
    ),
    "knight-step.dead-end": (
        "Callejón sin salida: desde {cell} no hay adónde ir. Se vuelve a {other}."
    ),
    "knight-step.spent": "Ya se han probado todos los saltos desde {cell}. Se vuelve a {other}.",
    "knight-step.unclosed": (
        "Se han visitado todas las casillas, pero {cell} no está a un salto de la salida. Se "
        "vuelve a {other}."
    ),
    "knight-step.no-start": (
        "Ya se han probado todos los saltos desde la salida, así que ningún recorrido así "
        "empieza en {cell}."
    ),
    # The classroom
    "help.knight.judge": (
        "Corrige el programa de un estudiante, o una carpeta de ellos.\nEl programa lee la columna "
        "y la fila de origen, luego las de destino, y dice si eso es un salto de caballo. Puede "
        "ser un fuente en Python, C, C++ o Java, o un ejecutable.\nCada programa queda confinado "
        "en una carpeta propia, salvo que añada --trust."
    ),
    "help.knight.example": (
        "Muestra un programa modelo para el diálogo de ask.\nEl lenguaje es uno de {names}; por "
        "defecto Python, o el de --out."
    ),
    "option.knight.all": (
        "Prueba cada origen con cada destino del tablero o justo fuera de él: 6400 casos."
    ),
    "group.moves": "Los ocho saltos",
    "group.edges": "Saltos en los bordes",
    "group.near-misses": "Saltos que casi lo son",
    "group.staying": "Quedarse en el sitio",
    "group.off-board": "Fuera del tablero",
    "expected.yes-or-no": "un sí o un no, como «RESULT: 1», «falso» o «Movimiento no válido»",
    "wrong-no.move": (
        "Eso es un no, pero desde {source} hasta {destination} sí es un salto de caballo."
    ),
    "wrong-yes.move": "Eso es un sí, pero el movimiento no es válido.",
    "wrong-yes.off-board": (
        "Eso es un sí, pero {destination} queda fuera del tablero, que va de a1 a h8."
    ),
    "mistake.no-move-at-all": (
        "rechaza todos los movimientos, y eso no puntúa. Escriba en pantalla lo que ha leído: "
        'en C, scanf("%c") recoge el Intro de la línea anterior, salvo que se escriba scanf(" '
        '%c").'
    ),
    "mistake.any-move": (
        "acepta todos los movimientos, y eso no puntúa. Busque un or (||) que deba ser and "
        "(&&), o un = en lugar de ==."
    ),
    "mistake.move-missing": (
        "falta uno de los ocho saltos: el que se muestra. Busque un signo equivocado en su "
        "condición."
    ),
    "mistake.moves-missing": (
        "faltan varios de los ocho saltos. El caballo avanza 2 en una dirección y 1 en la otra,"
        " y cada uno puede ser negativo."
    ),
    "mistake.edge-refused": (
        "una casilla del borde se toma como si estuviera fuera. Busque un < en lugar de <=: a, "
        "h, 1 y 8 están dentro."
    ),
    "mistake.off-board": (
        "acepta un destino fuera del tablero. La columna debe estar entre «a» y «h», y la fila,"
        " entre 1 y 8."
    ),
    "mistake.past-top": (
        "acepta un destino fuera del tablero, en la fila 9. La última fila es la 8."
    ),
    "mistake.past-bottom": (
        "acepta un destino fuera del tablero, en la fila 0. La primera fila es la 1."
    ),
    "mistake.past-left": (
        "acepta un destino fuera del tablero, a la izquierda de la columna a. El carácter "
        "anterior a «a» es `."
    ),
    "mistake.past-right": (
        "acepta un destino fuera del tablero, en la columna i. La última columna es la h."
    ),
    "mistake.three-straight": (
        "acepta tres casillas en línea recta. Las dos distancias suman 3, pero ninguna puede ser 0."
    ),
    "mistake.other-shapes": (
        "acepta movimientos que no son de caballo. Una distancia debe ser exactamente 2, y la "
        "otra, exactamente 1."
    ),
    "mistake.stays-put": "acepta quedarse en la misma casilla, donde las dos distancias son 0.",
    "mistake.no-answer-off-board": (
        "no responde cuando el destino está fuera del tablero. Ahí la respuesta es simplemente no."
    ),
    "example.knight.about": (
        "Lee dos casillas del tablero de ajedrez y dice si forman un salto de caballo: 1 es que"
        ' vale, y 0, que no. Las columnas van desde "a" hasta "h", y las filas, del 1 al 8.'
    ),
    "example.knight.scanf": 'El espacio de " %c" se salta el Intro que terminó la línea anterior.',
    "example.knight.change": (
        "Cuánto avanza el caballo en cada dirección. Cada letra tiene un código, y b menos a es 1."
    ),
    "example.knight.shape": "El caballo avanza dos casillas en una dirección y una en la otra.",
    "example.knight.board": "Tiene que caer dentro del tablero.",
    "example.knight.digit": "Comparado con false, true da 1 y false da 0.",
    # Reasons
    "metavar.cells": "CASILLAS",
    "option.knight.played": (
        "Las casillas con las que debe empezar el recorrido, en orden y entre comillas."
    ),
    "subject.played": "{subject}, con el caballo en {cell} tras {count:# salto/# saltos}",
    "end-too-soon": "El recorrido debe acabar en {cell}, pero el caballo ya ha pasado por ahí.",
    "no-tour.played": (
        "Ninguna continuación desde {cell} termina este recorrido, al que {left:le queda # "
        "casilla/le quedan # casillas} por visitar."
    ),
    "no-tour.played.closed": (
        "Ninguna continuación desde {cell} visita {left:la casilla que queda (#)/las # casillas"
        " que quedan} y vuelve luego a la salida."
    ),
    "no-tour.confined": (
        "Las {count} casillas {names} solo alcanzan otras {others}: {reached}. Un recorrido "
        "cerrado entra y sale de cada una de las primeras, lo que gasta todos los saltos de las"
        " otras, así que nunca podría pasar al resto del tablero."
    ),
    "no-tour.confined.open": (
        "Las {count} casillas {names} solo alcanzan otras {others}: {reached}. Entrar y salir "
        "de cada una de las primeras gasta todos los saltos de las otras, acabe donde acabe "
        "este recorrido, así que nunca podría pasar al resto del tablero."
    ),
    "why-knight.key.short": (
        "Un recorrido enlaza cada casilla con la anterior y con la siguiente; un extremo tiene "
        "un solo enlace."
    ),
    "why-knight.key": (
        "Un recorrido enlaza cada casilla con la anterior y con la siguiente; un extremo tiene "
        "un solo enlace. En adelante, una letra marca las dos puntas de un tramo ya decidido, y"
        " × una casilla de su interior. Ningún enlace puede unir las dos puntas de un mismo "
        "tramo."
    ),
    "why-knight.options": "tiene {count:# casilla/# casillas} con que enlazar: {names}",
    "why-knight.no-options": "no le queda ninguna casilla con que enlazar",
    "why-knight.needs": "{cell} necesita {needs:# enlace más/# enlaces más}, y {has}.",
    "why-knight.needs.or-end": (
        "Si no es un extremo, {cell} necesita {needs:# enlace más/# enlaces más}, y {has}."
    ),
    "why-knight.stranded": (
        "{cell} queda aislada: el recorrido necesita otro salto hacia o desde ella, y no queda "
        "ninguno."
    ),
    "why-knight.stuck": "Al caballo de {cell} no le queda ningún salto.",
    "why-knight.cut-off": "Ningún salto de los que quedan une {names} con el resto del tablero.",
    "why-knight.forced.link": "Así que {cell} enlaza con {names}.",
    "why-knight.tried.link": "Supongamos que {cell} enlaza con {names}.",
    "why-knight.forced.end": "Así que {cell} es un extremo.",
    "why-knight.tried.end": "Supongamos que {cell} es un extremo.",
    "too-long.board": (
        "Un razonamiento sería demasiado largo para leerlo en un tablero de más de {most} "
        "casillas de lado."
    ),
    "blame.move": (
        "Aún se podía terminar un recorrido tras el paso {number}, en {cell}. El salto de ahí a"
        " {other} lo estropeó."
    ),
    "blame.move.start": "La culpa es de la salida: ningún recorrido así empieza en {cell}.",
    "blame.move.none": (
        "Ningún salto tiene la culpa: el tablero no tiene un recorrido así desde ninguna salida."
    ),
    "blame.move.unfinished": (
        "Ya era imposible en el paso {number}, en {cell}. No hubo tiempo de ver si lo era antes."
    ),
    "of-the-whole-board": "Contemos como libres las casillas ya visitadas. {why}",
    "why-knight.stranded.one-way": (
        "{cell} queda aislada: el recorrido debe entrar y salir de ella, y para ambas cosas "
        "solo queda {names}."
    ),
    "why-knight.no-end.same": (
        "No puede ser un extremo: cada salto cambia de color, así que los extremos de este "
        "recorrido son de distinto color, y ella es del color del otro."
    ),
    "why-knight.no-end.commoner": (
        "No puede ser un extremo: cada salto cambia de color, así que ambos extremos son del "
        "color que más abunda en el tablero, y ella es del otro."
    ),
    "dead-end.played": "En {names} quedan demasiado pocos saltos para terminar el recorrido.",
    "page.move-mode": "¿Vale este salto?",
    "page.tour-mode": "Un recorrido",
    "page.goal-question": (
        "Elija dos casillas para ver si un caballo puede ir de una a otra, y cómo."
    ),
    "page.from": "Desde",
    "page.to": "Hasta",
    "page.numbered": "Nombrar las casillas con números",
    "page.pick-from": "Elija o escriba la casilla en la que está el caballo, como f1.",
    "page.pick-to": "Ahora elija la casilla a la que debe llegar. Los aros marcan sus saltos.",
    "page.legal": "De {cell} a {other} es un movimiento válido.",
    "page.route": "Una ruta mínima tiene {moves} movimientos: {cells}.",
    "no-move-left": "Al caballo de {cell} no le quedan movimientos, y faltan casillas por visitar.",
    "cannot-close": (
        "El recorrido solo puede volver a su inicio, {cell}, con un salto de caballo y después "
        "de todas las demás casillas."
    ),
    "misnumbered": "Sus pasos no están numerados en orden. {why}",
    "unfinished-tour": "No es un recorrido completo: visita {done} de las {total} casillas.",
    "page.show-warnsdorff": "La regla de Warnsdorff",
    "page.show-warnsdorff-backtracking": "La regla de Warnsdorff, con vuelta atrás",
    "on-page.from-one": "Los pasos se cuentan desde 1.",
    "page.illegal": "No es un movimiento válido. {why}",
}
